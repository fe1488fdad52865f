#include "Ghost.hpp"

namespace pacman {
namespace {

constexpr int bobAmplitude = 3;

Point getHomePosition(GhostId id) {
    constexpr int tilesFromMiddle[] = {0, 0, -2, 2};
    return insideHouse + Point{tilesFromMiddle[static_cast<int>(id)] * tileSide, 0};
}

Exits getExits(Point tile) {
    return {canLeave(tile, Direction::UP), canLeave(tile, Direction::DOWN),
            canLeave(tile, Direction::LEFT), canLeave(tile, Direction::RIGHT), forbidsUpTurn(tile)};
}

} // namespace

Ghost::Ghost(GhostId ghostId)
    : id(ghostId), state(State::Waiting), pixel(getHomePosition(ghostId)),
      heading(ghostId == GhostId::Pinky ? Direction::DOWN : Direction::UP) {
    if (id == GhostId::Blinky) {
        state = State::Roaming;
        pixel = aboveDoor;
        heading = Direction::LEFT;
    }
}

void Ghost::step(const TargetingContext& context, arcade::Random& rng) {
    switch (state) {
    case State::Waiting:
        if ((pixel.y - insideHouse.y) * arcade::step(heading).y >= bobAmplitude) {
            heading = arcade::opposite(heading);
        }
        pixel = getNextPixel(pixel, heading);
        break;
    case State::Leaving:
        moveInHouse(pixel.x == aboveDoor.x ? aboveDoor : insideHouse);
        if (pixel == aboveDoor) {
            state = State::Roaming;
            enterLane(mustReverse ? Direction::RIGHT : Direction::LEFT, context, rng);
        }
        break;
    case State::Entering:
        moveInHouse(getHomePosition(id));
        if (pixel == getHomePosition(id)) {
            state = id == GhostId::Blinky ? State::Leaving : State::Waiting;
            heading = Direction::UP;
        }
        break;
    default: moveInMaze(context, rng);
    }
}

void Ghost::enterLane(Direction direction, const TargetingContext& context, arcade::Random& rng) {
    heading = currentExit_ = direction;
    mustReverse = false;
    planNextTurn(context, rng);
}

void Ghost::moveInMaze(const TargetingContext& context, arcade::Random& rng) {
    const Point from = getTile();
    if (pixel == getTileCenter(from)) {
        heading = currentExit_;
    }
    pixel = getNextPixel(pixel, heading);
    if (state == State::Returning && pixel == aboveDoor) {
        state = State::Entering;
    } else if (getTile() != from && mustReverse) {
        enterLane(arcade::opposite(heading), context, rng);
    } else if (getTile() != from) {
        currentExit_ = nextExit_;
        planNextTurn(context, rng);
    }
}

void Ghost::planNextTurn(const TargetingContext& context, arcade::Random& rng) {
    const Point next = getNextTile(getTile(), currentExit_);
    Exits exits = getExits(next);
    if (state == State::Returning) {
        exits.upForbidden = false;
        nextExit_ = steerTowards(next, currentExit_, exits, toTile(aboveDoor));
    } else if (frightened) {
        nextExit_ = steerFrightened(currentExit_, exits, pickRandomDirection(rng));
    } else {
        nextExit_ = steerTowards(next, currentExit_, exits, getTargetTile(id, getTile(), context));
    }
}

/// Moves one pixel towards `goal` inside the house, which has no lanes: vertically first, then
/// horizontally.
void Ghost::moveInHouse(Point goal) {
    if (pixel.y != goal.y) {
        heading = pixel.y > goal.y ? Direction::UP : Direction::DOWN;
    } else {
        heading = pixel.x > goal.x ? Direction::LEFT : Direction::RIGHT;
    }
    pixel = getNextPixel(pixel, heading);
}

} // namespace pacman
