#pragma once

#include "Maze.hpp"

namespace pacman {

struct Player {
    Point pixel = playerStart;
    Direction heading = Direction::LEFT;
    /// The last direction pressed. It is buffered until a lane opens in that direction.
    Direction requestedHeading = Direction::LEFT;
    SpeedAccumulator speedAccumulator;
    /// The remaining ticks without movement after eating a dot.
    int stallTicks = 0;
    int pixelsMoved = 0;

    [[nodiscard]] Point getTile() const { return toTile(pixel); }

    /// Moves one pixel. A turn may start anywhere in a tile, and cuts the corner diagonally.
    void step() {
        if (canMove(requestedHeading)) {
            heading = requestedHeading;
        }
        if (!canMove(heading)) {
            return;
        }
        const Point centered = stepTowards(pixel, getTileCenter(getTile()));
        const Point ahead = getNextPixel(pixel, heading);
        pixel =
            arcade::step(heading).x != 0 ? Point{ahead.x, centered.y} : Point{centered.x, ahead.y};
        ++pixelsMoved;
    }

private:
    /// When facing a wall, the player can still move as far as the tile's centre.
    [[nodiscard]] bool canMove(Direction direction) const {
        const Point delta = getTileCenter(getTile()) - pixel;
        const Point unit = arcade::step(direction);
        const bool sameLane = direction == heading || direction == arcade::opposite(heading);
        return canLeave(getTile(), direction) ||
               (sameLane && delta.x * unit.x + delta.y * unit.y > 0);
    }
};

} // namespace pacman
