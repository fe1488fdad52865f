#pragma once

#include <arcade/Point.hpp>

namespace snake {

using arcade::Direction;
using arcade::Point;

inline constexpr int width = 20;
inline constexpr int height = 15;

/// In the order of the option's choices.
enum class Mode { Walls, Wrap, Obstacles, Duel };

// clang-format off
inline constexpr char obstacles[height][width + 1] = {
    "                    ",
    "                    ",
    "  ####        ####  ",
    "  #              #  ",
    "  #     ####     #  ",
    "                    ",
    "                    ",
    "                    ",
    "                    ",
    "                    ",
    "  #     ####     #  ",
    "  #              #  ",
    "  ####        ####  ",
    "                    ",
    "                    ",
};
// clang-format on

/// Whether `cell` is outside the board or an obstacle in `mode`.
constexpr bool isSolid(Mode mode, Point cell) {
    return !cell.inside(width, height) ||
           (mode == Mode::Obstacles && obstacles[cell.y][cell.x] == '#');
}

constexpr Point getNextCell(Mode mode, Point cell, Direction direction) {
    const Point next = cell + arcade::step(direction);
    return mode == Mode::Wrap ? Point{(next.x + width) % width, (next.y + height) % height} : next;
}

} // namespace snake
