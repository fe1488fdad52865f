#pragma once

#include "graphicals/raster/DisplayList.hpp"
#include "graphicals/raster/PixelRect.hpp"

#include <arcade/Board.hpp>

#include <algorithm>

namespace arcade {

struct BoardLayout {
    /// The whole board, and the part of it that is shown. Both are empty if it has no cells.
    PixelRect board, visible;
};

/// Whether `look` is drawn as its tile rather than its glyph. Games written for terminals set both,
/// so a glyph that is conventional for the tile does not replace it.
bool usesTileBitmap(Look look);

/// The thickness of a border beside text whose characters are `columnWidth` pixels wide.
constexpr int getLineWidth(int columnWidth) {
    return std::max((columnWidth + 4) / 7, 1);
}

/// Fits `board` in `area`, centred, with cells of a whole number of pixels unless they are smaller
/// than one. A board with a focus scrolls instead if it would be unreadable beside text whose
/// characters are `columnWidth` pixels wide.
BoardLayout layOutBoard(const Board& board, PixelRect area, int columnWidth);

/// Adds the cells, sprites and labels of `board` to `displayList`.
void drawBoard(DisplayList& displayList, const Board& board, BoardLayout layout);

/// Lays out and draws `board`, with the border that it requests.
BoardLayout drawFittedBoard(DisplayList& displayList, const Board& board, PixelRect area,
                            int columnWidth);

} // namespace arcade
