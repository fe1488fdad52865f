#pragma once

#include "Ghost.hpp"
#include "GhostHouse.hpp"
#include "Levels.hpp"
#include "Maze.hpp"
#include "Player.hpp"
#include "Steering.hpp"

#include <cstdint>

namespace pacman {

/// The events of one tick.
struct Events {
    int points = 0;
    Dot dot = Dot::None;
    bool fruitEaten = false;
    /// The points for a ghost, which are part of `points`, or 0.
    int ghostPoints = 0;
    bool caught = false;
};

/// The simulation of one level: the dots, the five actors and their timers.
struct World {
    /// `seed` determines only how long each fruit remains.
    explicit World(int levelNumber = 1, std::uint64_t seed = 0);

    Events tick();
    /// Moves previously eaten ghosts during the pause that follows eating a ghost.
    void moveEyes();
    /// Resets the actors after a death. Eaten dots are not restored.
    void startNextLife();

    [[nodiscard]] const LevelRules& getRules() const { return getLevelRules(level); }
    [[nodiscard]] TargetingContext getTargetingContext() const;
    /// Blinky's "Cruise Elroy" speed-up stage: 0 (inactive), 1 or 2.
    [[nodiscard]] int getElroyStage() const;
    [[nodiscard]] int getGhostSpeed(const Ghost& ghost) const;
    /// Whether frightened ghosts are drawn white this tick, to signal that the fright is ending.
    [[nodiscard]] bool isFlashWhite() const;

    int level;
    Dots dots;
    Player player;
    Ghosts ghosts;
    GhostHouse house;
    Schedule schedule;
    int frightTicksLeft = 0;
    int fruitTicksLeft = 0;
    /// The ghost that was eaten last.
    GhostId lastEatenGhost = GhostId::Blinky;

private:
    void updateTimers();
    void movePlayer(Events& events);
    void moveGhost(Ghost& ghost, Events& events);
    void eatAtPlayerTile(Events& events);
    void startFright();
    void reverseGhosts();
    void resolveCollision(Ghost& ghost, Events& events);

    int ghostsEaten_ = 0;
    bool elroySuspended_ = false;
    /// Reseeded identically for each life, so that the same route gives the same ghost movement.
    arcade::Random frightRng_;
    arcade::Random fruitRng_;
};

} // namespace pacman
