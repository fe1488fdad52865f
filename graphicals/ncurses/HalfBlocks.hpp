#pragma once

#include "graphicals/ncurses/Canvas.hpp"

namespace arcade::terminal {

/// Draws the board's cells as pixels of one column by half a row, from `corner`. A pixel stands
/// for `cells.x` by `cells.y` cells, and shows the one with the highest priority.
void drawHalfBlocks(Canvas& canvas, Point corner, const Board& board, Point cells);

/// Returns the size in characters that drawHalfBlocks() draws.
Point getHalfBlockSize(const Board& board, Point cells);

} // namespace arcade::terminal
