#include "graphicals/raster/BoardRenderer.hpp"

#include "graphicals/raster/Bitmap.hpp"
#include "graphicals/raster/BitmapCache.hpp"
#include "graphicals/raster/CodePointInfo.hpp"
#include "graphicals/raster/GlyphRenderer.hpp"
#include "graphicals/raster/PixelRect.hpp"
#include "graphicals/raster/SceneryRenderer.hpp"

#include <arcade/Board.hpp>
#include <arcade/Color.hpp>
#include <arcade/Look.hpp>
#include <arcade/Point.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>
#include <string_view>
#include <vector>

namespace arcade {
namespace {

class BoardRenderer {
public:
    BoardRenderer(DisplayList& displayList, const Board& board, BoardLayout layout)
        : displayList_(displayList), board_(board), boardRect_(layout.board), clip_(layout.visible),
          firstImageIndex_(
              displayList.addImages({board.tiles, static_cast<std::size_t>(board.tileCount)})),
          cellWidth_(std::max(boardRect_.width / board.width, 1)),
          cellHeight_(std::max(boardRect_.height / board.height, 1)) {}

    void drawCells() {
        for (int y = 0; y < board_.height; ++y) {
            const int top = boardRect_.y + y * boardRect_.height / board_.height;
            for (int x = 0; x < board_.width; ++x) {
                const Look look = board_.cells[y * board_.width + x];
                if (look != Look{}) {
                    const int left = boardRect_.x + x * boardRect_.width / board_.width;
                    const bool joinsNeighbors =
                        look.tile == Tile::Wall && !isTiny(cellWidth_, cellHeight_);
                    drawLook({left, top, cellWidth_, cellHeight_}, look,
                             joinsNeighbors ? getWallNeighborMask({x, y}) : 0);
                }
            }
        }
    }

    void drawSprites() {
        // Limits the total sprite area, so that very large sprites cannot stall the host.
        constexpr std::int64_t maxOverdraw = 64;
        std::int64_t pixelBudget = maxOverdraw * clip_.width * clip_.height;
        const int maxSpriteSide = std::max(clip_.width, clip_.height);
        for (const Sprite& sprite : std::span(board_.sprites, board_.spriteCount)) {
            const auto toPixels = [&](std::int64_t side) {
                return static_cast<int>(
                    std::clamp<std::int64_t>(side * sprite.size / subcells, 1, maxSpriteSide));
            };
            const PixelRect rect = getCellRect(sprite.x, sprite.y)
                                       .centerRect(toPixels(cellWidth_), toPixels(cellHeight_));
            if (sprite.size > 0 && !rect.intersect(clip_).empty() &&
                rect.width * rect.height <= pixelBudget) {
                pixelBudget -= rect.width * rect.height;
                drawLook(rect, sprite.look, 0);
            }
        }
    }

    void drawLabel(const Label& label) {
        codePoints_.clear();
        for (std::string_view text(label.text, strnlen(label.text, sizeof label.text));
             !text.empty();) {
            codePoints_.push_back(consumeCodePoint(text));
        }
        const int columns = countTextColumns();
        int width = snapGlyphWidth(cellWidth_ / board_.cellColumns);
        if (width == fontWidth - 1 && columns * fontWidth <= boardRect_.width) {
            width = fontWidth;
        }
        // In a large cell, such as a numbered tile, a short label scales with the cell.
        if (board_.cellRows >= 3 && columns > 0 && columns < board_.cellColumns) {
            width = std::max(width,
                             snapGlyphWidth(std::min(cellHeight_ / 5, cellWidth_ / (columns + 1))));
        }
        const PixelRect cell = getCellRect(label.x, label.y);
        PixelRect textRect = cell.centerRect(columns * width, 2 * width);
        if (label.align != Align::Center) {
            textRect.x = label.align == Align::Left ? cell.x : cell.getRight() - textRect.width;
        }
        drawCodePoints(textRect, clip_, label.color == Color::Default ? Color::White : label.color);
    }

private:
    /// Whether `width` by `height` pixels is too small for a bitmap, so that a solid fill is used.
    static bool isTiny(int width, int height) { return std::max(width, height) < 3; }

    /// The cell-sized rectangle at (`x`, `y`), given in subcells.
    [[nodiscard]] PixelRect getCellRect(int x, int y) const {
        const auto toPixels = [](int position, int pixels, int cells) {
            return static_cast<int>(std::floor(1.0 * position * pixels / (cells * subcells) + 0.5));
        };
        return {boardRect_.x + toPixels(x, boardRect_.width, board_.width),
                boardRect_.y + toPixels(y, boardRect_.height, board_.height), cellWidth_,
                cellHeight_};
    }

    [[nodiscard]] std::uint32_t getWallNeighborMask(Point cell) const {
        std::uint32_t neighborMask = 0;
        for (int y = std::max(cell.y - 1, 0); y <= std::min(cell.y + 1, board_.height - 1); ++y) {
            for (int x = std::max(cell.x - 1, 0); x <= std::min(cell.x + 1, board_.width - 1);
                 ++x) {
                const Look& other = board_.cells[y * board_.width + x];
                if (other.tile == Tile::Wall && (other.glyph == 0 || usesTileBitmap(other))) {
                    neighborMask |= getNeighborBit(Point{x, y} - cell);
                }
            }
        }
        return neighborMask;
    }

    void drawLook(PixelRect rect, Look look, std::uint32_t neighborMask) {
        if (look.background != Color::Default) {
            displayList_.fillRect(rect.intersect(clip_), rgb(look.background));
        }
        const TileImage* image = board_.imageOf(look);
        const bool hasTile =
            image != nullptr || (look.tile != Tile::Empty && look.tile <= Tile::Block);
        if (look.glyph == 0 ? !hasTile : look.glyph == ' ') {
            return;
        }
        const Color color = board_.colorOf(look);
        BitmapKey key{BitmapKey::Kind::Tile, color, look.tile, look.pose, 0, 0, neighborMask};
        if (isTiny(rect.width, rect.height)) {
            displayList_.fillRect(rect.intersect(clip_), look.tile == Tile::Dot
                                                             ? lerpColor(rgb(color), 0, 65)
                                                             : rgb(color));
        } else if (!usesTileBitmap(look)) {
            drawGlyphs(rect, look.glyph, 0, color);
        } else if (image == nullptr) {
            displayList_.drawBitmap(rect, clip_, key);
        } else if (image->width == 0) {
            drawGlyphs(rect, image->glyph[0], image->glyph[1], color);
        } else {
            key.kind = BitmapKey::Kind::Image;
            key.detail = board_.tileSet;
            displayList_.drawBitmap(rect, clip_, key,
                                    firstImageIndex_ + static_cast<int>(image - board_.tiles));
        }
    }

    /// Draws `first` and `second` at the largest size that fits `rect`. `second` may be 0.
    void drawGlyphs(PixelRect rect, char32_t first, char32_t second, Color color) {
        if (first == U'█' && (second == 0 || second == first)) {
            return displayList_.fillRect(rect.intersect(clip_), rgb(color));
        }
        codePoints_.assign({getCodePointInfo(first), getCodePointInfo(second)});
        const int columns = std::max(countTextColumns(), 1);
        // The font's top and bottom rows are blank, so they may lie outside `rect`.
        const int width =
            snapGlyphWidth(std::max(std::min(rect.width / columns, rect.height * 5 / 9), 1));
        drawCodePoints(rect.centerRect(columns * width, 2 * width), rect.intersect(clip_), color);
    }

    [[nodiscard]] int countTextColumns() const {
        int columns = 0;
        for (const CodePointInfo codePoint : codePoints_) {
            columns += codePoint.columns;
        }
        return columns;
    }

    void drawCodePoints(PixelRect textRect, PixelRect clip, Color color) {
        PixelRect rect{textRect.x, textRect.y, 0, textRect.height};
        for (const CodePointInfo codePoint : codePoints_) {
            if (codePoint.columns > 0) {
                rect = {rect.getRight(), rect.y, codePoint.columns * textRect.height / 2,
                        textRect.height};
            }
            displayList_.drawGlyph(rect, clip, codePoint, color);
        }
    }

    DisplayList& displayList_;
    const Board& board_;
    PixelRect boardRect_, clip_;
    int firstImageIndex_;
    int cellWidth_, cellHeight_;
    std::vector<CodePointInfo> codePoints_;
};

/// The largest rectangle with the aspect ratio of `board` that fits `area`, centred.
PixelRect fitBoard(const Board& board, PixelRect area) {
    if (board.width <= 0 || board.height <= 0 || area.empty()) {
        return {};
    }
    const int fullWidth = board.width * board.cellColumns;
    const int fullHeight = board.height * board.cellRows * 2;
    int width = std::min(area.width, area.height * fullWidth / fullHeight);
    int height = std::min(area.height, area.width * fullHeight / fullWidth);
    if (width >= board.width && height >= board.height) {
        width -= width % board.width;
        height -= height % board.height;
    }
    return area.centerRect(std::max(width, 1), std::max(height, 1));
}

/// The start of a board of `size` pixels that puts its pixel `focus` as near to the centre of the
/// visible range as its ends allow.
int scrollAxis(int focus, int size, int visibleStart, int visibleSize) {
    return visibleStart - std::clamp(focus - visibleSize / 2, 0, size - visibleSize);
}

} // namespace

bool usesTileBitmap(Look look) {
    constexpr std::u32string_view conventionalGlyphs[] = {
        U"", U"#█", U".·", U"oO0*●", U"CcP@<>^v", U"MGgW&", U"@OH", U"oOs#*", U"*@Fo$", U"=#█"};
    return look.glyph == 0 || (look.tile <= Tile::Block &&
                               conventionalGlyphs[static_cast<int>(look.tile)].find(look.glyph) !=
                                   std::u32string_view::npos);
}

BoardLayout layOutBoard(const Board& board, PixelRect area, int columnWidth) {
    const PixelRect fitted = fitBoard(board, area);
    const Point size{board.width * board.cellColumns, board.height * board.cellRows * 2};
    // A board is readable at down to half the size that a terminal gives it.
    if (board.fit != Fit::Follow || fitted.empty() || 2 * fitted.width >= size.x * columnWidth) {
        return {fitted, fitted};
    }
    const int unit = std::clamp(std::max(area.width / size.x, area.height / size.y), columnWidth,
                                2 * columnWidth);
    const Point pixels = size * unit;
    const PixelRect visible =
        area.centerRect(std::min(area.width, pixels.x), std::min(area.height, pixels.y));
    const Point focus{(2 * board.focus.x + 1) * board.cellColumns * unit / 2,
                      (2 * board.focus.y + 1) * board.cellRows * unit};
    return {{scrollAxis(focus.x, pixels.x, visible.x, visible.width),
             scrollAxis(focus.y, pixels.y, visible.y, visible.height), pixels.x, pixels.y},
            visible};
}

void drawBoard(DisplayList& displayList, const Board& board, BoardLayout layout) {
    BoardRenderer renderer(displayList, board, layout);
    renderer.drawCells();
    renderer.drawSprites();
    for (const Label& label : std::span(board.labels, board.labelCount)) {
        renderer.drawLabel(label);
    }
}

BoardLayout drawFittedBoard(DisplayList& displayList, const Board& board, PixelRect area,
                            int columnWidth) {
    const int lineWidth = getLineWidth(columnWidth);
    const int margin = board.framed && area.height > 4 * columnWidth ? 2 * lineWidth : 0;
    const BoardLayout layout = layOutBoard(board, area.inflate(-margin), columnWidth);
    if (layout.visible.empty()) {
        return {};
    }
    if (margin > 0) {
        displayList.drawOutline(layout.visible.inflate(margin), Color::Slate, lineWidth,
                                2 * margin);
    }
    drawBoard(displayList, board, layout);
    return layout;
}

} // namespace arcade
