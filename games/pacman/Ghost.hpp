#pragma once

#include "Maze.hpp"
#include "Steering.hpp"

#include <cstdint>

namespace pacman {

struct Ghost {
    enum class State : std::uint8_t {
        Waiting, ///< Moves up and down in the house until released.
        Leaving,
        Roaming,
        Returning, ///< Eaten, and moving to the door.
        Entering,  ///< Eaten, and moving from the door to its home position.
    };

    /// Creates the ghost at its starting position.
    explicit Ghost(GhostId ghostId);

    /// Moves one pixel.
    void step(const TargetingContext& context, arcade::Random& rng);
    /// Starts lane movement from the current tile, which the ghost will leave in `direction`.
    void enterLane(Direction direction, const TargetingContext& context, arcade::Random& rng);

    [[nodiscard]] Point getTile() const { return toTile(pixel); }
    [[nodiscard]] bool isEyes() const { return state >= State::Returning; }

    GhostId id;
    State state;
    Point pixel;
    Direction heading;
    bool frightened = false;
    /// Reverse on entering the next tile. If set in the house, the ghost exits to the right.
    bool mustReverse = false;
    SpeedAccumulator speedAccumulator;

private:
    void moveInMaze(const TargetingContext& context, arcade::Random& rng);
    void planNextTurn(const TargetingContext& context, arcade::Random& rng);
    void moveInHouse(Point goal);

    /// The exit from the current tile, taken at its centre, and the exit from the next tile.
    Direction currentExit_ = Direction::LEFT;
    Direction nextExit_ = Direction::LEFT;
};

} // namespace pacman
