#pragma once

#include "Layouts.hpp"

#include <arcade/Random.hpp>

#include <array>
#include <cstddef>

namespace bombers {

/// A value for each cell of the arena. A cell must be inside it.
template <class Value> struct Grid {
    std::array<Value, cellCount> values{};

    Value& operator[](Point cell) { return values[getIndex(cell)]; }
    const Value& operator[](Point cell) const { return values[getIndex(cell)]; }

private:
    static std::size_t getIndex(Point cell) {
        const int index = cell.y * width + cell.x;
        return static_cast<std::size_t>(index);
    }
};

inline constexpr std::array<Point, cellCount> allCells = [] {
    std::array<Point, cellCount> cells{};
    int index = 0;
    for (Point& cell : cells) {
        cell = {index % width, index / width};
        ++index;
    }
    return cells;
}();

/// Debris is a crate that is burning.
enum class Terrain { Floor, Wall, Water, Crate, Debris };
enum class PowerUp { None, Bomb, Range, Speed, Kick, Shield };

inline constexpr int noPlayer = -1;
inline constexpr int fuseTicks = 150;
inline constexpr int flameTicks = 30;
/// The delay between a flame's reaching a bomb and that bomb's explosion.
inline constexpr int chainTicks = 4;
inline constexpr int barrelRange = 3;

/// A bomb or a barrel.
struct Explosive {
    /// 0 if the cell has no explosive.
    int range = 0;
    /// 0 for a barrel that no flame has reached.
    int ticksLeft = 0;
    /// For a barrel, the player whose flame reached it.
    int owner = noPlayer;
    bool isBarrel = false;
    Direction slideDirection = Direction::NONE;
};

struct Flame {
    int ticksLeft = 0;
    int owner = noPlayer;
    /// The direction in which it spread, or NONE at a centre or a crossing.
    Direction direction = Direction::NONE;
};

struct Square {
    Terrain terrain = Terrain::Floor;
    /// Hidden until the terrain is Floor.
    PowerUp powerUp = PowerUp::None;
    Explosive explosive;
    Flame flame;
};

/// The terrain and the explosives, without the players.
struct Arena : Grid<Square> {
    /// What one tick of explosions did.
    struct Events {
        int explosionCount = 0;
        std::array<int, playerCount> cratesDestroyed{};
    };

    Arena() = default;
    Arena(const Layout& layout, arcade::Random& rng);

    /// False for a `cell` outside the arena.
    [[nodiscard]] bool isWalkable(Point cell) const;
    [[nodiscard]] int countBombs(int owner) const;

    /// Calls `visit(cell, direction)` for each cell that an explosion at `centre` reaches. A flame
    /// crosses water, and ends on a crate, an explosive or a power-up.
    template <class Visitor> void forEachBlastCell(Point centre, int range, Visitor visit) const {
        visit(centre, Direction::NONE);
        for (const Direction direction : arcade::directions) {
            bool isBlocked = false;
            for (int distance = 1; distance <= range && !isBlocked; ++distance) {
                const Point cell = centre + arcade::step(direction) * distance;
                if (!cell.inside(width, height) || (*this)[cell].terrain == Terrain::Wall) {
                    break;
                }
                const Square& square = (*this)[cell];
                isBlocked = square.terrain == Terrain::Crate || square.terrain == Terrain::Debris ||
                            square.explosive.range > 0 || square.powerUp != PowerUp::None;
                visit(cell, direction);
            }
        }
    }

    /// Advances flames and fuses by one tick.
    Events update();

private:
    void explode(Point centre, Events& events);
};

} // namespace bombers
