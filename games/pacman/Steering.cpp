#include "Steering.hpp"

#include <limits>

namespace pacman {
namespace {

constexpr Point scatterTargets[] = {{25, -4}, {2, -4}, {27, 31}, {0, 31}};
constexpr int clydeRetreatDistanceSquared = 8 * 8;

int getSquaredDistance(Point from, Point to) {
    const Point delta = to - from;
    return delta.x * delta.x + delta.y * delta.y;
}

/// The tile `tiles` ahead of the player. Facing up also offsets it left, as in the original arcade
/// game.
Point getTileAheadOfPlayer(const TargetingContext& context, int tiles) {
    const bool up = context.playerHeading == Direction::UP;
    return context.player + (up ? Point{-1, -1} : arcade::step(context.playerHeading)) * tiles;
}

bool canTakeExit(Direction side, Direction heading, Exits exits) {
    const bool open[] = {exits.up, exits.down, exits.left, exits.right};
    return open[static_cast<int>(side)] && side != arcade::opposite(heading);
}

Direction rotateClockwise(Direction side) {
    constexpr Direction next[] = {Direction::RIGHT, Direction::LEFT, Direction::UP,
                                  Direction::DOWN};
    return next[static_cast<int>(side)];
}

} // namespace

Point getTargetTile(GhostId id, Point ghostTile, const TargetingContext& context) {
    const Point scatterTarget = scatterTargets[static_cast<int>(id)];
    if (context.scatter && !(id == GhostId::Blinky && context.elroy)) {
        return scatterTarget;
    }
    switch (id) {
    case GhostId::Pinky: return getTileAheadOfPlayer(context, 4);
    case GhostId::Inky: return getTileAheadOfPlayer(context, 2) * 2 - context.blinky;
    case GhostId::Clyde:
        return getSquaredDistance(ghostTile, context.player) >= clydeRetreatDistanceSquared
                   ? context.player
                   : scatterTarget;
    default: return context.player;
    }
}

Direction steerTowards(Point tile, Direction heading, Exits exits, Point target) {
    exits.up = exits.up && !exits.upForbidden;
    Direction best = arcade::opposite(heading);
    int minDistance = std::numeric_limits<int>::max();
    // Ties are broken in this order.
    for (const Direction side :
         {Direction::UP, Direction::LEFT, Direction::DOWN, Direction::RIGHT}) {
        const int distance = getSquaredDistance(tile + arcade::step(side), target);
        if (canTakeExit(side, heading, exits) && distance < minDistance) {
            minDistance = distance;
            best = side;
        }
    }
    return best;
}

Direction pickRandomDirection(arcade::Random& rng) {
    const int percent = rng.below(100);
    if (percent < 16 + 25) {
        return percent < 16 ? Direction::UP : Direction::RIGHT;
    }
    return percent < 16 + 25 + 29 ? Direction::DOWN : Direction::LEFT;
}

Direction steerFrightened(Direction heading, Exits exits, Direction first) {
    Direction side = first;
    for (int tries = 0; tries < 4; ++tries, side = rotateClockwise(side)) {
        if (canTakeExit(side, heading, exits)) {
            return side;
        }
    }
    return arcade::opposite(heading);
}

} // namespace pacman
