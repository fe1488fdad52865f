#include "graphicals/raster/DisplayList.hpp"

#include "graphicals/raster/Bitmap.hpp"

#include <algorithm>
#include <cstdint>
#include <functional>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

namespace arcade {
namespace {

PixelRect makeBounds(int width, int height) {
    constexpr int maxSide = 16384;
    return {0, 0, std::clamp(width, 1, maxSide), std::clamp(height, 1, maxSide)};
}

constexpr std::uint64_t packPair(int high, int low) {
    return static_cast<std::uint64_t>(high) << 32 | static_cast<std::uint32_t>(low);
}

} // namespace

DisplayList::DisplayList(int width, int height)
    : bounds_(makeBounds(width, height)), clip_(bounds_), damage_(bounds_) {}

void DisplayList::resize(int width, int height) {
    bounds_ = makeBounds(width, height);
    pixels_ = std::vector<std::uint32_t>();
    clip_ = bounds_;
    damage_ = DamageTracker(bounds_);
    clear();
    cache_.clear();
}

void DisplayList::fillRect(PixelRect rect, std::uint32_t color) {
    addCommand({{.detail = color}, rect.intersect(clip_), {}, -1});
}

void DisplayList::drawBitmap(PixelRect rect, PixelRect clip, BitmapKey key, int imageIndex) {
    key.width = static_cast<std::uint16_t>(rect.width);
    key.height = static_cast<std::uint16_t>(rect.height);
    addCommand({key, rect.intersect(clip).intersect(clip_), {rect.x, rect.y}, imageIndex});
}

void DisplayList::drawScaledBitmap(PixelRect rect, Bitmap bitmap, bool isOpaque) {
    const std::string_view bytes(reinterpret_cast<const char*>(bitmap.pixels.data()),
                                 bitmap.pixels.size() * sizeof(std::uint32_t));
    drawBitmap(rect, rect,
               {.kind = BitmapKey::Kind::Scaled, .detail = std::hash<std::string_view>{}(bytes)},
               static_cast<int>(scaledBitmaps_.size()));
    scaledBitmaps_.push_back({std::move(bitmap), rect, isOpaque});
    if (isOpaque) {
        opaqueRect_ = rect.intersect(clip_);
    }
}

void DisplayList::drawGlyph(PixelRect rect, PixelRect clip, CodePointInfo codePoint, Color color) {
    if (codePoint.isVisible) {
        drawBitmap(rect, clip,
                   {.kind = BitmapKey::Kind::Glyph, .color = color, .detail = codePoint.code});
    }
}

void DisplayList::drawOutline(PixelRect rect, Color color, int thickness, int radius) {
    radius = std::min({radius, rect.width / 2, rect.height / 2});
    const int diameter = 2 * radius;
    const BitmapKey ring{BitmapKey::Kind::Ring,           color, {}, 0, 0, 0,
                         static_cast<unsigned>(thickness)};
    // Edge 0 is the top and left sides, and edge 1 the bottom and right.
    for (const int edge : {0, 1}) {
        fillRect({rect.x + radius, rect.y + edge * (rect.height - thickness), rect.width - diameter,
                  thickness},
                 rgb(color));
        fillRect({rect.x + edge * (rect.width - thickness), rect.y + radius, thickness,
                  rect.height - diameter},
                 rgb(color));
        for (const int rowEdge : {0, 1}) {
            const PixelRect circle{rect.x + edge * (rect.width - diameter),
                                   rect.y + rowEdge * (rect.height - diameter), diameter, diameter};
            drawBitmap(circle,
                       {circle.x + edge * radius, circle.y + rowEdge * radius, radius, radius},
                       ring);
        }
    }
}

int DisplayList::addImages(std::span<const TileImage> images) {
    images_.append_range(images);
    return static_cast<int>(images_.size() - images.size());
}

const std::vector<PixelRect>& DisplayList::render() {
    pixels_.resize(bounds_.width * bounds_.height);
    const std::vector<PixelRect>& changedRects = damage_.endFrame();
    for (const PixelRect rect : changedRects) {
        paintBackground(rect);
    }
    if (!changedRects.empty()) {
        for (const DrawCommand& command : commands_) {
            damage_.forEachChangedRect(command.visibleRect,
                                       [&](PixelRect region) { executeCommand(command, region); });
        }
    }
    clear();
    return changedRects;
}

Bitmap DisplayList::rasterizeCommand(const DrawCommand& command) {
    if (command.key.kind != BitmapKey::Kind::Scaled) {
        return getCachedBitmap(command);
    }
    const Bitmap& source = scaledBitmaps_[command.imageIndex].bitmap;
    Bitmap scaled(command.key.width, command.key.height);
    for (int y = 0; y < scaled.height; ++y) {
        const std::uint32_t* row = &source.pixels[y * source.height / scaled.height * source.width];
        for (int x = 0; x < scaled.width; ++x) {
            scaled.pixels[y * scaled.width + x] = row[x * source.width / scaled.width];
        }
    }
    return scaled;
}

void DisplayList::clear() {
    damage_.discardFrame();
    commands_.clear();
    images_.clear();
    scaledBitmaps_.clear();
    opaqueRect_ = {};
}

const std::uint32_t* DisplayList::getPixels() {
    pixels_.resize(bounds_.width * bounds_.height);
    return pixels_.data();
}

const Bitmap& DisplayList::getCachedBitmap(const DrawCommand& command) {
    return cache_.getBitmap(command.key,
                            command.imageIndex < 0 ? nullptr : &images_[command.imageIndex]);
}

void DisplayList::addCommand(const DrawCommand& command) {
    const PixelRect rect = command.visibleRect;
    if (!rect.empty()) {
        const std::uint64_t packedRect =
            packPair(rect.x << 16 | rect.y, rect.width << 16 | rect.height);
        damage_.recordDraw(rect, hashCombine(hashCombine(command.key.getHash(), packedRect),
                                             packPair(command.origin.x, command.origin.y)));
        commands_.push_back(command);
    }
}

void DisplayList::executeCommand(const DrawCommand& command, PixelRect region) {
    if (command.key.kind == BitmapKey::Kind::Fill) {
        return paintFill(region, static_cast<std::uint32_t>(command.key.detail));
    }
    if (command.key.kind == BitmapKey::Kind::Scaled) {
        return paintScaled(scaledBitmaps_[command.imageIndex], region);
    }
    const Bitmap& bitmap = getCachedBitmap(command);
    for (int y = region.y; y < region.getBottom(); ++y) {
        const std::uint32_t* source =
            &bitmap.pixels[(y - command.origin.y) * bitmap.width + region.x - command.origin.x];
        std::uint32_t* destination = &pixels_[y * bounds_.width + region.x];
        for (int x = 0; x < region.width; ++x) {
            if (source[x] != 0) {
                destination[x] = blendOver(source[x], destination[x]) & ~alphaMask;
            }
        }
    }
}

void DisplayList::paintBackground(PixelRect region) {
    const PixelRect hole = region.intersect(opaqueRect_);
    if (hole.empty()) {
        return paintFill(region, rgb(Color::Black));
    }
    for (const PixelRect part : std::initializer_list<PixelRect>{
             {region.x, region.y, region.width, hole.y - region.y},
             {region.x, hole.y, hole.x - region.x, hole.height},
             {hole.getRight(), hole.y, region.getRight() - hole.getRight(), hole.height},
             {region.x, hole.getBottom(), region.width, region.getBottom() - hole.getBottom()}}) {
        if (!part.empty()) {
            paintFill(part, rgb(Color::Black));
        }
    }
}

void DisplayList::paintScaled(const ScaledBitmap& scaled, PixelRect region) {
    const auto& [bitmap, rect, isOpaque] = scaled;
    sourceColumns_.resize(region.width);
    for (int x = 0; x < region.width; ++x) {
        sourceColumns_[x] = (region.x + x - rect.x) * bitmap.width / rect.width;
    }
    const std::uint32_t* previousSource = nullptr;
    for (int y = region.y; y < region.getBottom(); ++y) {
        const std::uint32_t* source =
            &bitmap.pixels[(y - rect.y) * bitmap.height / rect.height * bitmap.width];
        std::uint32_t* destination = &pixels_[y * bounds_.width + region.x];
        if (!isOpaque) {
            for (const int column : sourceColumns_) {
                *destination = blendOver(source[column], *destination) & ~alphaMask;
                ++destination;
            }
        } else if (std::exchange(previousSource, source) == source) {
            std::copy_n(destination - bounds_.width, region.width, destination);
        } else {
            for (const int column : sourceColumns_) {
                *destination++ = source[column] & ~alphaMask;
            }
        }
    }
}

void DisplayList::paintFill(PixelRect region, std::uint32_t color) {
    std::uint32_t* firstRow = &pixels_[region.y * bounds_.width + region.x];
    std::fill_n(firstRow, region.width, color);
    for (int y = 1; y < region.height; ++y) {
        std::copy_n(firstRow, region.width, firstRow + y * bounds_.width);
    }
}

} // namespace arcade
