#include "World.hpp"

#include <algorithm>
#include <cstdint>

namespace pacman {
namespace {

constexpr int houseSpeed = 40;
constexpr int eyesSpeed = 160;
constexpr int flashTicks = 14;

Ghosts makeInitialGhosts() {
    return {Ghost(GhostId::Blinky), Ghost(GhostId::Pinky), Ghost(GhostId::Inky),
            Ghost(GhostId::Clyde)};
}

/// Whether `events` has a collision that pauses the game, after which nothing moves in that tick.
bool interruptsTick(const Events& events) {
    return events.caught || events.ghostPoints > 0;
}

} // namespace

World::World(int levelNumber, std::uint64_t seed)
    : level(levelNumber), ghosts(makeInitialGhosts()), house(levelNumber), schedule(levelNumber),
      fruitRng_(seed) {}

void World::startNextLife() {
    player = {};
    ghosts = makeInitialGhosts();
    house.onDeath();
    schedule = Schedule(level);
    frightTicksLeft = fruitTicksLeft = 0;
    elroySuspended_ = true;
    frightRng_ = arcade::Random();
}

Events World::tick() {
    Events events;
    updateTimers();
    movePlayer(events);
    for (Ghost& ghost : ghosts) {
        moveGhost(ghost, events);
    }
    return events;
}

void World::moveEyes() {
    for (Ghost& ghost : ghosts) {
        for (int pixelsLeft = ghost.speedAccumulator.advanceTick(eyesSpeed); pixelsLeft > 0;
             --pixelsLeft) {
            if (ghost.isEyes() && ghost.id != lastEatenGhost) {
                ghost.step(getTargetingContext(), frightRng_);
            }
        }
    }
}

void World::updateTimers() {
    if (frightTicksLeft == 0) {
        if (schedule.tick()) {
            reverseGhosts();
        }
    } else if (--frightTicksLeft == 0) {
        for (Ghost& ghost : ghosts) {
            ghost.frightened = false;
        }
    }
    fruitTicksLeft = std::max(fruitTicksLeft - 1, 0);
    house.tick(ghosts);
    elroySuspended_ = elroySuspended_ && ghosts.back().state == Ghost::State::Waiting;
}

// Collisions are checked after every one-pixel move, so two actors cannot swap tiles undetected.
void World::movePlayer(Events& events) {
    if (player.stallTicks > 0) {
        --player.stallTicks;
        return;
    }
    const int speed = frightTicksLeft > 0 ? getRules().playerFrightSpeed : getRules().playerSpeed;
    for (int pixelsLeft = player.speedAccumulator.advanceTick(speed);
         pixelsLeft > 0 && !interruptsTick(events); --pixelsLeft) {
        player.step();
        eatAtPlayerTile(events);
        for (Ghost& ghost : ghosts) {
            resolveCollision(ghost, events);
        }
    }
}

void World::moveGhost(Ghost& ghost, Events& events) {
    // This ghost may have been on the player's tile when another ghost was eaten there.
    resolveCollision(ghost, events);
    for (int pixelsLeft = ghost.speedAccumulator.advanceTick(getGhostSpeed(ghost));
         pixelsLeft > 0 && !interruptsTick(events); --pixelsLeft) {
        ghost.step(getTargetingContext(), frightRng_);
        resolveCollision(ghost, events);
    }
}

void World::eatAtPlayerTile(Events& events) {
    const Point tile = player.getTile();
    const bool atFruit =
        tile == toTile(fruitPosition) || tile == toTile(fruitPosition) + Point{1, 0};
    if (fruitTicksLeft > 0 && atFruit) {
        fruitTicksLeft = 0;
        events.fruitEaten = true;
        events.points += fruitPoints[getRules().fruitIndex];
    }
    const Dot dot = dots.removeDot(tile);
    if (dot == Dot::None) {
        return;
    }
    events.dot = dot;
    events.points += dot == Dot::Small ? 10 : 50;
    player.stallTicks = dot == Dot::Small ? 1 : 3;
    house.onDot(ghosts);
    if (dots.getEatenCount() == 70 || dots.getEatenCount() == 170) {
        fruitTicksLeft = 9 * ticksPerSecond + fruitRng_.below(ticksPerSecond + 1);
    }
    if (dot == Dot::Energizer) {
        startFright();
    }
}

void World::startFright() {
    frightTicksLeft = getRules().frightSeconds * ticksPerSecond;
    ghostsEaten_ = 0;
    reverseGhosts();
    for (Ghost& ghost : ghosts) {
        ghost.frightened = frightTicksLeft > 0 && !ghost.isEyes();
    }
}

void World::reverseGhosts() {
    for (Ghost& ghost : ghosts) {
        ghost.mustReverse = !ghost.isEyes();
    }
}

void World::resolveCollision(Ghost& ghost, Events& events) {
    if (ghost.getTile() != player.getTile() || ghost.isEyes() || interruptsTick(events)) {
        return;
    }
    if (!ghost.frightened) {
        events.caught = true;
        return;
    }
    events.ghostPoints = 200 << ghostsEaten_++;
    events.points += events.ghostPoints;
    lastEatenGhost = ghost.id;
    ghost.frightened = ghost.mustReverse = false;
    // A ghost eaten while leaving the house is not on a lane yet, so it re-enters directly.
    const bool inDoorway = ghost.state == Ghost::State::Leaving;
    ghost.state = inDoorway ? Ghost::State::Entering : Ghost::State::Returning;
}

TargetingContext World::getTargetingContext() const {
    return {player.getTile(), player.heading, ghosts[0].getTile(), schedule.isScatterPhase(),
            getElroyStage() > 0};
}

int World::getElroyStage() const {
    if (elroySuspended_ || dots.getRemainingCount() > getRules().elroyDots) {
        return 0;
    }
    return dots.getRemainingCount() > getRules().elroyDots / 2 ? 1 : 2;
}

int World::getGhostSpeed(const Ghost& ghost) const {
    if (ghost.state != Ghost::State::Roaming) {
        return ghost.isEyes() ? eyesSpeed : houseSpeed;
    }
    if (getLayoutSymbol(ghost.getTile()) == '~') {
        return getRules().ghostTunnelSpeed;
    }
    if (ghost.frightened) {
        return getRules().ghostFrightSpeed;
    }
    return getRules().ghostSpeed + (ghost.id == GhostId::Blinky ? 5 * getElroyStage() : 0);
}

bool World::isFlashWhite() const {
    const int flashPhase = frightTicksLeft / flashTicks;
    return frightTicksLeft > 0 && flashPhase < 2 * getRules().flashCount && flashPhase % 2 == 0;
}

} // namespace pacman
