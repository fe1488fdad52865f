#pragma once

#include "MushroomGrid.hpp"

#include <arcade/Random.hpp>

namespace centipede {

struct Enemy {
    /// The hits needed to kill it. 0 while it is inactive.
    int health = 0;
    Point position;
    /// In sixteenths of a cell a tick.
    Point velocity;
    /// Ticks since it became inactive.
    int inactiveTicks = 0;

    [[nodiscard]] bool occupiesCell(Point cell) const {
        return health > 0 && toCell(position) == cell;
    }
};

/// The enemies other than the centipede. At most one of each is active.
struct Enemies {
    void tick(int wave, MushroomGrid& mushrooms, arcade::Random& rng);

    /// Zigzags through the gun zone and removes mushrooms.
    Enemy spider;
    /// From wave 2, drops when the gun zone has few mushrooms, and adds more.
    Enemy flea;
    /// From wave 3, crosses the upper rows and poisons mushrooms.
    Enemy scorpion;
};

} // namespace centipede
