#include "Round.hpp"

#include <algorithm>

namespace bombers {
namespace {

constexpr int ticksPerSlide = 4;
constexpr int maxBombCapacity = 6;
constexpr int maxRange = 8;
constexpr int minTicksPerStep = 8;
constexpr int shieldGraceTicks = 90;

/// For each cell, its index in a clockwise spiral from the top left corner.
const Grid<int> spiralIndices = [] {
    Grid<int> indices;
    Grid<bool> isVisited;
    Point cell;
    Point offset{1, 0};
    for (int index = 0; index < cellCount; ++index) {
        indices[cell] = index;
        isVisited[cell] = true;
        if (!(cell + offset).inside(width, height) || isVisited[cell + offset]) {
            offset = {-offset.y, offset.x};
        }
        cell = cell + offset;
    }
    return indices;
}();

void applyPowerUp(Bomber& bomber, PowerUp powerUp) {
    switch (powerUp) {
    case PowerUp::Bomb:
        bomber.bombCapacity = std::min(bomber.bombCapacity + 1, maxBombCapacity);
        break;
    case PowerUp::Range: bomber.range = std::min(bomber.range + 1, maxRange); break;
    case PowerUp::Speed:
        bomber.ticksPerStep = std::max(bomber.ticksPerStep - 2, minTicksPerStep);
        break;
    case PowerUp::Kick: bomber.canKick = true; break;
    case PowerUp::Shield: bomber.hasShield = true; break;
    case PowerUp::None: break;
    }
}

} // namespace

int getWallTick(Point cell) {
    return suddenDeathTick + spiralIndices[cell] * ticksPerWall;
}

Round::Round(const Layout& layout, arcade::Random& rng) : arena(layout, rng) {
    for (int player = 0; player < playerCount; ++player) {
        bombers[player].origin = bombers[player].destination = startCells[player];
    }
}

int Round::countSurvivors() const {
    return static_cast<int>(std::count_if(bombers.begin(), bombers.end(),
                                          [](const Bomber& bomber) { return bomber.isAlive(); }));
}

bool Round::canPlaceBomb(int player) const {
    const Bomber& bomber = bombers[player];
    return bomber.isAlive() && arena.isWalkable(bomber.getCell()) &&
           arena.countBombs(player) < bomber.bombCapacity;
}

Round::Events Round::update(const Commands& commands) {
    Events events;
    for (int player = 0; player < playerCount; ++player) {
        Bomber& bomber = bombers[player];
        if (commands[player].placesBomb && canPlaceBomb(player)) {
            arena[bomber.getCell()].explosive = {bomber.range, fuseTicks, player};
            events.bombPlaced = true;
        }
        if (bomber.isAlive()) {
            moveBomber(bomber, commands[player].direction, events);
        }
    }
    if (tick % ticksPerSlide == 0) {
        slideBombs();
    }
    static_cast<Arena::Events&>(events) = arena.update();
    if (tick >= suddenDeathTick && tick % ticksPerWall == 0) {
        for (const Point cell : allCells) {
            if (getWallTick(cell) == tick) {
                arena[cell] = {Terrain::Wall};
                events.wallPlaced = true;
            }
        }
    }
    for (int player = 0; player < playerCount; ++player) {
        if (bombers[player].isAlive()) {
            applySquare(player, events);
        }
    }
    ++tick;
    return events;
}

void Round::moveBomber(Bomber& bomber, Direction direction, Events& events) {
    if (!bomber.isMoving() && direction != Direction::NONE) {
        const Point next = bomber.origin + arcade::step(direction);
        bomber.facing = direction;
        if (isVacant(next)) {
            bomber.destination = next;
        } else if (bomber.canKick && next.inside(width, height) &&
                   arena[next].explosive.ticksLeft > 0 &&
                   arena[next].explosive.slideDirection != direction &&
                   canSlideInto(next + arcade::step(direction))) {
            arena[next].explosive.slideDirection = direction;
            events.bombKicked = true;
        }
    }
    if (bomber.isMoving() && ++bomber.progress >= bomber.ticksPerStep) {
        bomber.origin = bomber.destination;
        bomber.progress = 0;
    }
}

void Round::applySquare(int player, Events& events) {
    Bomber& bomber = bombers[player];
    Square& square = arena[bomber.getCell()];
    if (square.powerUp != PowerUp::None) {
        applyPowerUp(bomber, square.powerUp);
        square.powerUp = PowerUp::None;
        ++events.powerUpsCollected[player];
    }
    bomber.invulnerableTicks = std::max(bomber.invulnerableTicks - 1, 0);
    const bool isBurning = square.flame.ticksLeft > 0 && bomber.invulnerableTicks == 0;
    if (isBurning && bomber.hasShield) {
        bomber.hasShield = false;
        bomber.invulnerableTicks = shieldGraceTicks;
        events.shieldLost = true;
    } else if (isBurning || square.terrain == Terrain::Wall) {
        bomber.knockoutTick = tick;
        events.playerLost = true;
        if (isBurning && square.flame.owner != player) {
            ++events.knockouts[square.flame.owner];
        }
    }
}

bool Round::isVacant(Point cell) const {
    return arena.isWalkable(cell) &&
           std::none_of(bombers.begin(), bombers.end(), [&](const Bomber& bomber) {
               return bomber.isAlive() && (bomber.getCell() == cell || bomber.destination == cell);
           });
}

bool Round::canSlideInto(Point cell) const {
    return isVacant(cell) && arena[cell].powerUp == PowerUp::None;
}

void Round::slideBombs() {
    Grid<bool> hasMoved;
    for (const Point cell : allCells) {
        Explosive& explosive = arena[cell].explosive;
        if (explosive.slideDirection == Direction::NONE || hasMoved[cell]) {
            continue;
        }
        const Point next = cell + arcade::step(explosive.slideDirection);
        if (canSlideInto(next)) {
            arena[next].explosive = explosive;
            explosive = {};
            hasMoved[next] = true;
        } else {
            explosive.slideDirection = Direction::NONE;
        }
    }
}

} // namespace bombers
