#include "graphicals/ncurses/EnlargedBoard.hpp"

#include "graphicals/ncurses/CellRenderer.hpp"
#include "graphicals/raster/BoardRenderer.hpp"
#include "graphicals/raster/CharacterScene.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>

namespace arcade::terminal {
namespace {

/// Whether `look` is more legible as characters than as a bitmap of `side` half blocks.
bool needsCharacters(const Board& board, Look look, int side) {
    if (!usesTileBitmap(look)) {
        return look.glyph != U'█' && look.glyph != U' ';
    }
    const TileImage* image = board.imageOf(look);
    if (image == nullptr) {
        return false;
    }
    // A silhouette survives a few pixels. A digit, or a symbol on a filled square, does not.
    constexpr int minSilhouetteSide = 4, minDetailSide = 12;
    const bool hasDetail = (image->ascii >= '0' && image->ascii <= '9') ||
                           (image->pixels[0][0] != TileImage::clear && image->ascii != '#');
    return image->width == 0 ||
           side < std::min<int>(hasDetail ? minDetailSide : minSilhouetteSide, image->width);
}

} // namespace

void EnlargedBoardRenderer::drawBoard(Canvas& canvas, Rect view, const Board& board) {
    const Point cellSize{view.width / board.width, view.height / board.height};
    const auto isText = [&](Look look) {
        return needsCharacters(board, look, std::min(cellSize.x, 2 * cellSize.y));
    };
    const auto removeText = [&](Look& look) {
        look = isText(look) ? Look{}.on(look.background) : look;
    };
    cells_.assign_range(getCells(board));
    sprites_.assign_range(getSprites(board));
    std::ranges::for_each(cells_, removeText);
    std::ranges::for_each(sprites_, removeText, &Sprite::look);
    Board bitmaps = board;
    bitmaps.cells = cells_.data();
    bitmaps.sprites = sprites_.data();
    bitmaps.labelCount = 0;
    drawBitmaps(canvas, view, bitmaps);

    // As with plain characters, a sprite replaces the text of the cell that it is in.
    cells_.assign_range(getCells(board));
    for (const Sprite& sprite : getSprites(board)) {
        const Point cell = cellOf(sprite);
        if (cell.inside(board.width, board.height) &&
            (sprite.look.tile != Tile::Empty || sprite.look.glyph != 0)) {
            cells_[cell.y * board.width + cell.x] = sprite.look;
        }
    }
    for (int index = 0; index < board.width * board.height; ++index) {
        if (const Point cell{index % board.width, index / board.width}; isText(cells_[index])) {
            drawCell(canvas,
                     {view.x + cell.x * cellSize.x, view.y + cell.y * cellSize.y, cellSize.x,
                      cellSize.y},
                     board, cell, cells_[index]);
        }
    }
}

void EnlargedBoardRenderer::drawBitmaps(Canvas& canvas, Rect view, const Board& board) {
    const PixelRect bounds{0, 0, view.width, 2 * view.height};
    if (!displayList_ || displayList_->getBounds() != bounds) {
        displayList_ = std::make_unique<DisplayList>(bounds.width, bounds.height);
    }
    arcade::drawBoard(*displayList_, board, {bounds, bounds});
    displayList_->render();
    canvas.fillRect(view, U' ', Color::White);
    const std::uint32_t* pixel = displayList_->getPixels();
    std::uint32_t previousPixel = rgb(Color::Black);
    Color nearest = Color::Black;
    for (int y = 0; y < displayList_->getBounds().height; ++y) {
        for (int x = 0; x < displayList_->getBounds().width; ++x, ++pixel) {
            if (*pixel == rgb(Color::Black)) {
                continue;
            }
            if (std::exchange(previousPixel, *pixel) != *pixel) {
                nearest = findNearestColor(*pixel);
            }
            canvas.drawHalfBlock({view.x + x, 2 * view.y + y}, *pixel, nearest);
        }
    }
}

} // namespace arcade::terminal
