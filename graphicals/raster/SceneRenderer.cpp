#include "graphicals/raster/SceneRenderer.hpp"

#include "graphicals/raster/Bitmap.hpp"
#include "graphicals/raster/CodePointInfo.hpp"
#include "graphicals/raster/GlyphRenderer.hpp"
#include "graphicals/raster/ImageSource.hpp"

#include <arcade/detail/SceneTraversal.hpp>
#include <arcade/detail/TextLayout.hpp>

#include <algorithm>
#include <cstdint>
#include <string_view>
#include <utility>
#include <vector>

namespace arcade {
namespace {

PixelRect getItemRect(const detail::SceneItem& item) {
    return {item.position.x, item.position.y, item.size.x, item.size.y};
}

/// A part of the view, at the view's own resolution.
class SceneLayer {
public:
    SceneLayer(const abi::SceneView& scene, PixelRect bounds)
        : scene_(scene), bounds_(bounds), bitmap_(bounds.width, bounds.height) {}

    void clear(std::uint32_t color) { std::ranges::fill(bitmap_.pixels, alphaMask | color); }

    void drawItem(const detail::SceneItem& item) {
        const PixelRect rect = getItemRect(item);
        if (item.command->kind == abi::CommandKind::Panel) {
            fillRect(rect, item.command->color);
            drawBorder(rect, static_cast<Color>(item.command->style));
        } else if (const ImageSource source(scene_, item); !source.isValid()) {
            fillRect(rect, missingImageColor);
        } else if (const int scale = rect.width / source.getSize().x; scale == 1) {
            blendRect(rect, [=](int x, int y) { return source.getPixel(x, y); });
        } else {
            blendRect(rect, [=](int x, int y) { return source.getPixel(x / scale, y / scale); });
        }
    }

    Bitmap releaseBitmap() { return std::move(bitmap_); }

private:
    static constexpr std::uint32_t missingImageColor = 0xffff00ff;

    /// `getPixel(x, y)` is premultiplied, and relative to `rect`.
    template <class Source> void blendRect(PixelRect rect, Source getPixel) {
        const PixelRect visible = rect.intersect(bounds_);
        for (int y = visible.y; y < visible.getBottom(); ++y) {
            std::uint32_t* row = &bitmap_.pixels[(y - bounds_.y) * bounds_.width];
            for (int x = visible.x; x < visible.getRight(); ++x) {
                const std::uint32_t pixel = getPixel(x - rect.x, y - rect.y);
                std::uint32_t& target = row[x - bounds_.x];
                if (pixel >= alphaMask) {
                    target = pixel;
                } else if (pixel != 0) {
                    target = blendOver(pixel, target);
                }
            }
        }
    }

    void fillRect(PixelRect rect, std::uint32_t color) {
        const std::uint32_t pixel = scaleAlpha(alphaMask | color, (color >> 24) + 1);
        blendRect(rect, [=](int, int) { return pixel; });
    }

    void drawBorder(PixelRect rect, Color color) {
        if (color == Color::Default) {
            return;
        }
        const int thickness = std::max(scene_.frame.head.lineHeight / 8, 1);
        rect = rect.inflate(-thickness);
        for (const int edge : {0, 1}) {
            fillRect({rect.x + thickness, rect.y + edge * (rect.height - thickness),
                      rect.width - 2 * thickness, thickness},
                     alphaMask | rgb(color));
            fillRect({rect.x + edge * (rect.width - thickness), rect.y + thickness, thickness,
                      rect.height - 2 * thickness},
                     alphaMask | rgb(color));
        }
    }

    const abi::SceneView& scene_;
    PixelRect bounds_;
    Bitmap bitmap_;
};

/// Text is drawn at the display's resolution. Each run of other items between two texts is drawn
/// into one SceneLayer, which is then enlarged.
class SceneRenderer {
public:
    SceneRenderer(DisplayList& displayList, const abi::SceneView& scene, PixelRect viewRect)
        : displayList_(displayList), scene_(scene), head_(scene.frame.head), viewRect_(viewRect),
          layerPixelBudget_(maxLayerOverdraw * head_.width * head_.height) {}

    void render() {
        detail::forEachSceneItem(scene_, [this](const detail::SceneItem& item) {
            if (item.command->kind == abi::CommandKind::Text) {
                flushLayer();
                drawText(item);
            } else {
                pendingItems_.push_back(item);
            }
        });
        flushLayer();
    }

    void renderItem(const detail::SceneItem& item) {
        if (item.command->kind == abi::CommandKind::Text) {
            return drawText(item);
        }
        // Only a large item is cropped to the view, since cropping changes its bitmap.
        const PixelRect view{0, 0, head_.width, head_.height};
        const bool isLarge = item.size.x > view.width || item.size.y > view.height;
        const PixelRect bounds = isLarge ? getItemRect(item).intersect(view) : getItemRect(item);
        if (bounds.width * bounds.height <= itemPixelBudget_) {
            itemPixelBudget_ -= bounds.width * bounds.height;
            SceneLayer layer(scene_, bounds);
            layer.drawItem(item);
            displayList_.drawScaledBitmap(toDisplay(bounds), layer.releaseBitmap(), false);
        }
    }

private:
    /// Limits the total area of the layers, so that a frame cannot stall the host.
    static constexpr int maxLayerOverdraw = 8;

    [[nodiscard]] PixelRect toDisplay(PixelRect rect) const {
        const auto scaleValue = [&](std::int64_t value) {
            return static_cast<int>(value * viewRect_.width / head_.width);
        };
        // Scales edges rather than sizes, so that adjacent items stay adjacent in a reduced view.
        const int left = scaleValue(rect.x), top = scaleValue(rect.y);
        return {viewRect_.x + left, viewRect_.y + top, scaleValue(rect.getRight()) - left,
                scaleValue(rect.getBottom()) - top};
    }

    void flushLayer() {
        const bool isFirst = std::exchange(isFirstLayer_, false);
        PixelRect bounds{0, 0, head_.width, head_.height};
        if (!isFirst) {
            PixelRect united = pendingItems_.empty() ? PixelRect{} : getItemRect(pendingItems_[0]);
            for (const detail::SceneItem& item : pendingItems_) {
                united = united.unite(getItemRect(item));
            }
            bounds = bounds.intersect(united);
        }
        if (!bounds.empty() && bounds.width * bounds.height <= layerPixelBudget_) {
            layerPixelBudget_ -= bounds.width * bounds.height;
            SceneLayer layer(scene_, bounds);
            if (isFirst) {
                layer.clear(head_.background);
            }
            for (const detail::SceneItem& item : pendingItems_) {
                layer.drawItem(item);
            }
            displayList_.drawScaledBitmap(toDisplay(bounds), layer.releaseBitmap(), isFirst);
        }
        pendingItems_.clear();
    }

    void drawText(const detail::SceneItem& item) {
        const PixelRect box = toDisplay(getItemRect(item));
        const int rowHeight = toDisplay({0, 0, 0, head_.lineHeight}).height;
        const int glyphWidth = snapGlyphWidth(std::max(rowHeight / 2, 1));
        const auto color = static_cast<Color>(item.command->color);
        const auto drawLine = [&](std::u32string_view line, int row, int width) {
            const int offset = detail::getAlignOffset(static_cast<Align>(item.command->style),
                                                      width * glyphWidth, box.width);
            PixelRect rect{box.x + offset, box.y + row * rowHeight + rowHeight / 2 - glyphWidth, 0,
                           2 * glyphWidth};
            for (const char32_t code : line) {
                const CodePointInfo codePoint = getCodePointInfo(code);
                if (codePoint.columns > 0) {
                    rect = {rect.getRight(), rect.y, codePoint.columns * glyphWidth, rect.height};
                }
                displayList_.drawGlyph(rect, viewRect_, codePoint,
                                       color == Color::Default ? Color::White : color);
            }
        };
        detail::forEachTextLine(
            item.text, {2 * item.size.x / head_.lineHeight, item.size.y / head_.lineHeight},
            [](char32_t code) { return getCodePointInfo(code).columns; }, drawLine);
    }

    DisplayList& displayList_;
    const abi::SceneView& scene_;
    const abi::SceneHead& head_;
    PixelRect viewRect_;
    int layerPixelBudget_;
    /// Limits the memory of renderItem(), whose bitmaps include the parts outside the view.
    int itemPixelBudget_ = 16 << 20;
    bool isFirstLayer_ = true;
    std::vector<detail::SceneItem> pendingItems_;
};

} // namespace

PixelRect fitScene(const abi::SceneHead& head, PixelRect area) {
    if (const int scale = std::min(area.width / head.width, area.height / head.height); scale > 0) {
        return area.centerRect(head.width * scale, head.height * scale);
    }
    const int width = std::min(area.width, area.height * head.width / head.height);
    return area.centerRect(width, head.height * width / head.width);
}

void renderScene(DisplayList& displayList, const abi::SceneView& scene, PixelRect viewRect) {
    SceneRenderer(displayList, scene, viewRect).render();
}

void renderSceneItems(DisplayList& displayList, const abi::SceneView& scene, PixelRect viewRect) {
    displayList.fillRect(viewRect, scene.frame.head.background & ~alphaMask);
    SceneRenderer renderer(displayList, scene, viewRect);
    detail::forEachSceneItem(scene,
                             [&](const detail::SceneItem& item) { renderer.renderItem(item); });
}

} // namespace arcade
