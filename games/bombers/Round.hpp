#pragma once

#include "Arena.hpp"

#include <arcade/abi/Query.hpp>

#include <array>

namespace bombers {

/// The tick of a round at which walls start to fill the arena, in a spiral from the edge.
inline constexpr int suddenDeathTick = 60 * arcade::abi::ticksPerSecond;
inline constexpr int ticksPerWall = 10;

/// The tick of a round at which `cell` becomes a wall.
int getWallTick(Point cell);

struct Bomber {
    /// A step goes from `origin` to `destination`. They are equal between steps.
    Point origin, destination;
    /// The ticks of the current step that have passed.
    int progress = 0;
    int ticksPerStep = 14;
    Direction facing = Direction::DOWN;
    int bombCapacity = 1;
    int range = 2;
    bool canKick = false;
    bool hasShield = false;
    /// Counts down after the shield has absorbed a flame.
    int invulnerableTicks = 0;
    /// The tick of the round at which it was knocked out, or -1.
    int knockoutTick = -1;

    [[nodiscard]] bool isAlive() const { return knockoutTick < 0; }
    [[nodiscard]] bool isMoving() const { return origin != destination; }
    /// The nearer end of the current step.
    [[nodiscard]] Point getCell() const {
        return 2 * progress < ticksPerStep ? origin : destination;
    }
};

/// What a person or the computer asks of a bomber in one tick.
struct Command {
    Direction direction = Direction::NONE;
    bool placesBomb = false;
};
using Commands = std::array<Command, playerCount>;

/// The rules of one round.
struct Round {
    /// What happened in one tick, for scoring and sound.
    struct Events : Arena::Events {
        std::array<int, playerCount> powerUpsCollected{};
        /// For each player, the opponents that its flames knocked out.
        std::array<int, playerCount> knockouts{};
        bool bombPlaced = false, bombKicked = false, shieldLost = false, playerLost = false,
             wallPlaced = false;
    };

    Round() = default;
    Round(const Layout& layout, arcade::Random& rng);

    Events update(const Commands& commands);
    [[nodiscard]] int countSurvivors() const;
    /// Whether `cell` is walkable and no living bomber is on it or stepping to it.
    [[nodiscard]] bool isVacant(Point cell) const;
    [[nodiscard]] bool canPlaceBomb(int player) const;

    Arena arena;
    std::array<Bomber, playerCount> bombers{};
    int tick = 0;

private:
    void moveBomber(Bomber& bomber, Direction direction, Events& events);
    void applySquare(int player, Events& events);
    void slideBombs();
    [[nodiscard]] bool canSlideInto(Point cell) const;
};

} // namespace bombers
