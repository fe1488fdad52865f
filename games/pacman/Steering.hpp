#pragma once

#include <arcade/Point.hpp>
#include <arcade/Random.hpp>

#include <cstdint>

// Ghost targeting and steering, independent of the maze layout.
namespace pacman {

using arcade::Direction;
using arcade::Point;

/// In the order in which they leave the house.
enum class GhostId : std::uint8_t { Blinky, Pinky, Inky, Clyde };

/// The inputs to target selection. Positions are in tiles.
struct TargetingContext {
    Point player;
    Direction playerHeading = Direction::LEFT;
    Point blinky;
    bool scatter = false;
    bool elroy = false;
};

/// The sides by which a tile can be left.
struct Exits {
    bool up = true, down = true, left = true, right = true;
    /// If true, scattering and chasing ghosts may not exit upward.
    bool upForbidden = false;
};

/// The target tile of ghost `id`, which is on `ghostTile`. It may be in a wall or off the board.
Point getTargetTile(GhostId id, Point ghostTile, const TargetingContext& context);

/// The exit from `tile` nearest to `target`. It is the reverse of `heading` only if there is no
/// other.
Direction steerTowards(Point tile, Direction heading, Exits exits, Point target);

/// The weighted random direction that a frightened ghost tries first.
Direction pickRandomDirection(arcade::Random& rng);

/// The first exit clockwise from `first`. It is the reverse of `heading` only if there is no other.
Direction steerFrightened(Direction heading, Exits exits, Direction first);

} // namespace pacman
