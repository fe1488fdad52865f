#include "graphicals/ncurses/ImageCompositor.hpp"

#include <algorithm>
#include <cstddef>
#include <functional>
#include <span>
#include <string_view>

namespace arcade::terminal {
namespace {

constexpr Point blockSize{128, 128};
/// kitty searches a list for each placement, and draws each with a call of its own.
constexpr std::size_t maxPlacedCommandCount = 2500;
constexpr std::int64_t maxPlacedPixelCount = 32 << 20;

/// Calls `visit` with each tile of `tileSize` that the non-empty `rect` touches, row by row.
template <class Visitor> void forEachTile(PixelRect rect, Point tileSize, Visitor visit) {
    for (int y = rect.y / tileSize.y; y * tileSize.y < rect.getBottom(); ++y) {
        for (int x = rect.x / tileSize.x; x * tileSize.x < rect.getRight(); ++x) {
            visit(Point{x, y}, PixelRect{x * tileSize.x, y * tileSize.y, tileSize.x, tileSize.y});
        }
    }
}

bool isFill(const DisplayList::DrawCommand& command) {
    return command.key.kind == BitmapKey::Kind::Fill;
}

bool isCover(const DisplayList::DrawCommand& command) {
    return isFill(command) && command.key.detail == ImageCompositor::coverColor;
}

/// Splits a fill into pieces no larger than a few blocks, most of which share one image. Any other
/// command is passed on unchanged.
template <class Visitor> void forEachPiece(const DisplayList::DrawCommand& command, Visitor visit) {
    if (!isFill(command)) {
        return visit(command);
    }
    const PixelRect rect = command.visibleRect;
    forEachTile({0, 0, rect.width, rect.height}, blockSize * 2, [&](Point, PixelRect tile) {
        DisplayList::DrawCommand piece = command;
        piece.origin = {rect.x + tile.x, rect.y + tile.y};
        piece.visibleRect =
            rect.intersect({piece.origin.x, piece.origin.y, tile.width, tile.height});
        piece.key.width = static_cast<std::uint16_t>(piece.visibleRect.width);
        piece.key.height = static_cast<std::uint16_t>(piece.visibleRect.height);
        visit(piece);
    });
}

Bitmap rasterizePiece(DisplayList& displayList, const DisplayList::DrawCommand& piece) {
    if (!isFill(piece)) {
        return displayList.rasterizeCommand(piece);
    }
    Bitmap bitmap(piece.key.width, piece.key.height);
    std::ranges::fill(bitmap.pixels, alphaMask | static_cast<std::uint32_t>(piece.key.detail));
    return bitmap;
}

/// The background becomes transparent, so that the text's background shows.
Bitmap copyBlock(DisplayList& displayList, PixelRect block) {
    Bitmap bitmap(block.width, block.height);
    const int stride = displayList.getBounds().width;
    const std::uint32_t* first = displayList.getPixels() + block.y * stride + block.x;
    for (int y = 0; y < block.height; ++y) {
        std::transform(first + y * stride, first + y * stride + block.width,
                       bitmap.pixels.begin() + y * block.width, [](std::uint32_t pixel) {
                           return (pixel & ~alphaMask) == rgb(Color::Black) ? 0 : pixel | alphaMask;
                       });
    }
    return bitmap;
}

std::uint64_t hashBitmap(const Bitmap& bitmap) {
    const std::string_view bytes(reinterpret_cast<const char*>(bitmap.pixels.data()),
                                 bitmap.pixels.size() * sizeof(std::uint32_t));
    return hashCombine(std::hash<std::string_view>{}(bytes), bitmap.width) | 1;
}

} // namespace

void ImageCompositor::composeFrame(DisplayList& displayList, KittyEncoder& encoder) {
    const PixelRect bounds = displayList.getBounds();
    blockCount_ = {(bounds.width - 1) / blockSize.x + 1, (bounds.height - 1) / blockSize.y + 1};
    std::int64_t pixelCount = 0;
    for (const DrawCommand& command : displayList.getCommands()) {
        pixelCount += std::int64_t{command.key.width} * command.key.height;
    }
    if (displayList.getCommands().size() > maxPlacedCommandCount ||
        pixelCount > maxPlacedPixelCount) {
        placeBlocks(displayList, encoder);
    } else {
        placeCommands(displayList, encoder);
    }
}

void ImageCompositor::placeCommands(DisplayList& displayList, KittyEncoder& encoder) {
    const std::span<const DrawCommand> commands = displayList.getCommands();
    coverIndexes_.assign(size_.x * size_.y, -1);
    for (int index = 0; index < std::ssize(commands); ++index) {
        if (isCover(commands[index])) {
            forEachTile(commands[index].visibleRect, cellSize_, [&](Point cell, PixelRect) {
                coverIndexes_[cell.y * size_.x + cell.x] = index;
            });
        }
    }
    rectsByBlock_.resize(blockCount_.x * blockCount_.y);
    std::ranges::for_each(rectsByBlock_, [](auto& rects) { rects.clear(); });
    for (int index = 0; index < std::ssize(commands); ++index) {
        if (isCover(commands[index])) {
            continue;
        }
        forEachPiece(commands[index], [&](const DrawCommand& piece) {
            const std::uint32_t imageId = encoder.loadImage(
                piece.key.getHash(), [&] { return rasterizePiece(displayList, piece); });
            if (imageId == 0) {
                return;
            }
            const int depth = assignDepth(piece.visibleRect);
            for (const PixelRect part : findUncoveredParts(piece.visibleRect, index)) {
                encoder.addPlacement({imageId, part.y, part.x, part.x - piece.origin.x,
                                      part.y - piece.origin.y, part.width, part.height, depth});
            }
        });
    }
    displayList.clear();
}

void ImageCompositor::placeBlocks(DisplayList& displayList, KittyEncoder& encoder) {
    blockHashes_.resize(blockCount_.x * blockCount_.y);
    for (const PixelRect changed : displayList.render()) {
        forEachTile(changed, blockSize, [&](Point block, PixelRect) {
            blockHashes_[block.y * blockCount_.x + block.x] = 0;
        });
    }
    forEachTile(displayList.getBounds(), blockSize, [&](Point block, PixelRect tile) {
        const PixelRect rect = tile.intersect(displayList.getBounds());
        const auto rasterize = [&] { return copyBlock(displayList, rect); };
        std::uint64_t& hash = blockHashes_[block.y * blockCount_.x + block.x];
        hash = hash != 0 ? hash : hashBitmap(rasterize());
        if (const std::uint32_t imageId = encoder.loadImage(hash, rasterize); imageId != 0) {
            encoder.addPlacement({imageId, rect.y, rect.x, 0, 0, rect.width, rect.height, 0});
        }
    });
}

/// The lowest depth above every earlier rectangle that `rect` overlaps. Unlike a command's index,
/// it does not change when a command elsewhere appears or disappears.
int ImageCompositor::assignDepth(PixelRect rect) {
    int depth = 0;
    forEachTile(rect, blockSize, [&](Point block, PixelRect) {
        for (const LayeredRect& other : rectsByBlock_[block.y * blockCount_.x + block.x]) {
            if (other.depth >= depth && !other.rect.intersect(rect).empty()) {
                depth = other.depth + 1;
            }
        }
    });
    forEachTile(rect, blockSize, [&](Point block, PixelRect) {
        rectsByBlock_[block.y * blockCount_.x + block.x].push_back({rect, depth});
    });
    return depth;
}

/// The parts of `rect` that no command after `commandIndex` covers. Valid until the next call.
const std::vector<PixelRect>& ImageCompositor::findUncoveredParts(PixelRect rect,
                                                                  int commandIndex) {
    parts_.clear();
    PixelRect run;
    const auto finishRun = [&] {
        const auto above = std::ranges::find_if(parts_, [&](PixelRect part) {
            return part.getBottom() == run.y && part.x == run.x && part.width == run.width;
        });
        if (above != parts_.end()) {
            above->height += run.height;
        } else if (!run.empty()) {
            parts_.push_back(run);
        }
    };
    forEachTile(rect, cellSize_, [&](Point cell, PixelRect cellRect) {
        if (coverIndexes_[cell.y * size_.x + cell.x] > commandIndex) {
            return;
        }
        const PixelRect part = cellRect.intersect(rect);
        if (!run.empty() && part.y == run.y && part.x == run.getRight()) {
            run.width += part.width;
        } else {
            finishRun();
            run = part;
        }
    });
    finishRun();
    return parts_;
}

} // namespace arcade::terminal
