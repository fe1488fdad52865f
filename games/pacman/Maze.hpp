#pragma once

#include <arcade/Point.hpp>

#include <array>
#include <cstddef>
#include <cstdint>

// Actor positions are in pixels, eight to a tile. An actor occupies the tile that contains its
// centre.
namespace pacman {

using arcade::Direction;
using arcade::Point;

inline constexpr int width = 28;
inline constexpr int height = 31;
inline constexpr int tileSide = 8;
inline constexpr int dotCount = 244;

/// `.` dot, `o` energizer, `-` the house's door, `~` the tunnel, where ghosts slow down,
/// `_` unreachable.
// clang-format off
inline constexpr char layout[height][width + 1] = {
    "___######################___",
    "___#.........##.........#___",
    "___#.####.##.##.##.####.#___",
    "####.####.##.##.##.####.####",
    "#......##.##.##.##.##......#",
    "#.####.##.##....##.##.####.#",
    "#o####.##.########.##.####o#",
    "#.####.##.########.##.####.#",
    "#.........   ##   .........#",
    "#.##.####### ## #######.##.#",
    "#.##.####### ## #######.##.#",
    "#......##          ##......#",
    "###### ## ###--### ## ######",
    "###### ## #______# ## ######",
    "~~~~~     #______#     ~~~~~",
    "###### ## #______# ## ######",
    "###### ## ######## ## ######",
    "#......##          ##......#",
    "#.##.#### ######## ####.##.#",
    "#.##.#### ######## ####.##.#",
    "#.##.........##.........##.#",
    "#.####.#####.##.#####.####.#",
    "#.####.#####.##.#####.####.#",
    "#......##....  ....##......#",
    "###.##.##.########.##.##.###",
    "###.##.##.########.##.##.###",
    "#o..##.......##.......##..o#",
    "#.#######.##.##.##.#######.#",
    "#.#######.##.##.##.#######.#",
    "#.........##....##.........#",
    "############################",
};
// clang-format on

constexpr char getLayoutSymbol(Point tile) {
    return layout[tile.y][tile.x];
}

constexpr Point toTile(Point pixel) {
    return {pixel.x / tileSide, pixel.y / tileSide};
}

constexpr Point getTileCenter(Point tile) {
    return tile * tileSide + Point{3, 4};
}

/// Halfway between the maze's two middle columns.
constexpr Point getRowCenter(int row) {
    return getTileCenter({width / 2 - 1, row}) + Point{tileSide / 2, 0};
}

inline constexpr Point aboveDoor = getRowCenter(11);
inline constexpr Point insideHouse = getRowCenter(14);
inline constexpr Point fruitPosition = getRowCenter(17);
inline constexpr Point playerStart = getRowCenter(23);

/// The tile adjacent to `tile` in `direction`, wrapping horizontally through the tunnel.
constexpr Point getNextTile(Point tile, Direction direction) {
    const Point next = tile + arcade::step(direction);
    return {(next.x + width) % width, next.y};
}

/// The pixel adjacent to `pixel` in `direction`, wrapping horizontally through the tunnel.
constexpr Point getNextPixel(Point pixel, Direction direction) {
    const Point next = pixel + arcade::step(direction);
    return {(next.x + width * tileSide) % (width * tileSide), next.y};
}

constexpr bool isLane(Point tile) {
    return tile.inside(width, height) && getLayoutSymbol(tile) != '#' &&
           getLayoutSymbol(tile) != '-' && getLayoutSymbol(tile) != '_';
}

constexpr bool canLeave(Point tile, Direction direction) {
    return isLane(getNextTile(tile, direction));
}

/// Whether chasing and scattering ghosts may not turn up at `tile`. This applies to two junctions
/// above the house and two beside the player's start.
constexpr bool forbidsUpTurn(Point tile) {
    return (tile.x == 12 || tile.x == 15) && (tile.y == 11 || tile.y == 23);
}

/// Returns `pixel` moved by one towards `goal` on each axis.
constexpr Point stepTowards(Point pixel, Point goal) {
    const auto sign = [](int delta) { return (delta > 0 ? 1 : 0) - (delta < 0 ? 1 : 0); };
    return pixel + Point{sign(goal.x - pixel.x), sign(goal.y - pixel.y)};
}

/// Converts a speed, as a percentage of 1.25 pixels a tick, to whole pixels, carrying the
/// remainder.
class SpeedAccumulator {
public:
    /// Returns the number of pixels to move this tick at speed `percent`.
    int advanceTick(int percent) {
        constexpr int percentPerPixel = 80;
        const int total = remainder_ + percent;
        remainder_ = total % percentPerPixel;
        return total / percentPerPixel;
    }

private:
    int remainder_ = 0;
};

enum class Dot : std::uint8_t { None, Small, Energizer };

/// The dots that remain on a level.
class Dots {
public:
    Dots() {
        for (int index = 0; index < width * height; ++index) {
            const char symbol = getLayoutSymbol({index % width, index / width});
            dots_[index] = symbol == '.' ? Dot::Small : symbol == 'o' ? Dot::Energizer : Dot::None;
            remainingCount_ += dots_[index] == Dot::None ? 0 : 1;
        }
    }

    [[nodiscard]] Dot at(Point tile) const { return dots_[tile.y * width + tile.x]; }
    [[nodiscard]] int getRemainingCount() const { return remainingCount_; }
    [[nodiscard]] int getEatenCount() const { return dotCount - remainingCount_; }

    Dot removeDot(Point tile) {
        const Dot dot = at(tile);
        dots_[tile.y * width + tile.x] = Dot::None;
        remainingCount_ -= dot == Dot::None ? 0 : 1;
        return dot;
    }

private:
    std::array<Dot, std::size_t{width} * height> dots_{};
    int remainingCount_ = 0;
};

} // namespace pacman
