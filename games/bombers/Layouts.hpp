#pragma once

#include <arcade/Color.hpp>
#include <arcade/Point.hpp>

namespace bombers {

using arcade::Direction;
using arcade::Point;

inline constexpr int width = 15;
inline constexpr int height = 11;
inline constexpr int cellCount = width * height;
inline constexpr int playerCount = 4;

inline constexpr Point startCells[playerCount] = {
    {0, 0}, {width - 1, height - 1}, {width - 1, 0}, {0, height - 1}};

/// The top left quarter of an arena, including the middle row and column. It is mirrored to the
/// other three, so no corner has an advantage.
struct Layout {
    const char* name;
    arcade::Color wallColor;
    /// `#` is a wall, `~` water, `B` a barrel, `x` a crate, `.` a crate in 7 cases of 10, and a
    /// space is floor.
    const char* rows[height / 2 + 1];
};

// clang-format off
inline constexpr Layout layouts[] = {
    {"Warehouse", arcade::Color::Slate, {
        "  x.....",
        " #.#.#.#",
        "x.......",
        ".#.#.#.#",
        "........",
        ".#.#.#.#"}},
    {"Canals", arcade::Color::Slate, {
        "  x..~..",
        " #.#.~.#",
        "x.......",
        ".#.~~~.~",
        ".....~. ",
        "~~.#... "}},
    {"Fuel Depot", arcade::Color::Grey, {
        "  x....B",
        " #.#.#.#",
        "x.......",
        ".#.#B#.#",
        "....... ",
        "B#.#.# B"}},
    {"Courtyard", arcade::Color::Purple, {
        "  x.....",
        " #.###.#",
        "x...xxxx",
        ".#.#x   ",
        "...#x # ",
        ".#.xx   "}},
    {"Harbour", arcade::Color::Slate, {
        "  x....~",
        " #.#.#.~",
        "x.....B.",
        ".#.~~.#.",
        "...~~...",
        "~~....B~"}},
    {"Foundry", arcade::Color::Blue, {
        "  x..#..",
        " #.#...#",
        "x....#..",
        ".#.#B..#",
        "......B ",
        "#.#.#.  "}},
};
// clang-format on

} // namespace bombers
