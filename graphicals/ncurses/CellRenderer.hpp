#pragma once

#include "graphicals/ncurses/Canvas.hpp"

#include <cstddef>
#include <span>

namespace arcade::terminal {

/// Draws `look`, which is at `cell` on the board, in the characters of `area`.
void drawCell(Canvas& canvas, Rect area, const Board& board, Point cell, Look look);

inline std::span<const Look> getCells(const Board& board) {
    return {board.cells, static_cast<std::size_t>(board.width * board.height)};
}

inline std::span<const Sprite> getSprites(const Board& board) {
    return {board.sprites, static_cast<std::size_t>(board.spriteCount)};
}

} // namespace arcade::terminal
