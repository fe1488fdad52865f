#include "Opponent.hpp"

#include <algorithm>
#include <cstdlib>

namespace bombers {
namespace {

constexpr int never = 1'000'000;
/// A cell that becomes a wall within this time is not a place to stay.
constexpr int wallWarningTicks = 150;

struct SkillSettings {
    /// The delay after a decision to wait.
    int reactionTicks;
    /// The probability, in percent, of a delay between two steps.
    int hesitationPercent;
    /// The same probability while it is in danger.
    int panicPercent;
    /// The probability, in percent, of taking an opportunity to bomb an opponent.
    int attackPercent;
    /// Whether it knows that one bomb sets off another.
    bool foreseesChains;
    /// Whether it looks for bombs that leave an opponent no escape.
    bool setsTraps;
};
constexpr SkillSettings skillSettings[] = {
    {16, 12, 12, 70, true, false}, {36, 25, 24, 35, false, false}, {4, 0, 0, 95, true, true}};

/// The ticks from now during which a cell is deadly.
struct Hazard {
    int start = never, end = 0;

    void extend(int from, int to) { *this = {std::min(start, from), std::max(end, to)}; }
    [[nodiscard]] bool isNone() const { return start == never; }
};

/// For each explosive, the ticks until it explodes, or `never`.
Grid<int> predictExplosions(const Arena& arena, bool foreseesChains) {
    Grid<int> times;
    for (const Point cell : allCells) {
        times[cell] = arena[cell].explosive.ticksLeft > 0 ? arena[cell].explosive.ticksLeft : never;
    }
    for (bool hasChanged = foreseesChains; hasChanged;) {
        hasChanged = false;
        for (const Point centre : allCells) {
            if (times[centre] == never) {
                continue;
            }
            arena.forEachBlastCell(centre, arena[centre].explosive.range,
                                   [&](Point cell, Direction) {
                                       if (arena[cell].explosive.range > 0 &&
                                           times[centre] + chainTicks < times[cell]) {
                                           times[cell] = times[centre] + chainTicks;
                                           hasChanged = true;
                                       }
                                   });
        }
    }
    return times;
}

Grid<Hazard> predictHazards(const Round& round, bool foreseesChains) {
    const Arena& arena = round.arena;
    const Grid<int> times = predictExplosions(arena, foreseesChains);
    Grid<Hazard> hazards;
    for (const Point centre : allCells) {
        if (arena[centre].flame.ticksLeft > 0) {
            hazards[centre].extend(0, arena[centre].flame.ticksLeft);
        }
        if (const int wallTime = getWallTick(centre) - round.tick; wallTime < wallWarningTicks) {
            hazards[centre].extend(wallTime, never);
        }
        if (const int time = times[centre]; time != never) {
            arena.forEachBlastCell(
                centre, arena[centre].explosive.range,
                [&](Point cell, Direction) { hazards[cell].extend(time, time + flameTicks); });
        }
    }
    return hazards;
}

/// The cells that a bomber can walk to without being hit, nearest first.
struct Routes {
    struct Route {
        Point cell;
        int stepCount = 0;
        Direction firstStep = Direction::NONE;
    };

    /// A bomber on a safe cell enters no cell that has a hazard.
    Routes(const Round& round, const Grid<Hazard>& hazards, const Bomber& bomber) {
        constexpr int marginTicks = 4;
        const bool isFleeing = !hazards[bomber.getCell()].isNone();
        Grid<bool> isVisited;
        isVisited[bomber.getCell()] = true;
        routes[count++] = {bomber.getCell()};
        for (int index = 0; index < count; ++index) {
            const Route route = routes[index];
            const int entryTime = route.stepCount * bomber.ticksPerStep + bomber.ticksPerStep / 2;
            for (const Direction direction : arcade::directions) {
                const Point next = route.cell + arcade::step(direction);
                if (!next.inside(width, height) || isVisited[next] || !round.isVacant(next)) {
                    continue;
                }
                const Hazard hazard = hazards[next];
                if (hazard.isNone() ||
                    (isFleeing && (entryTime + bomber.ticksPerStep + marginTicks < hazard.start ||
                                   entryTime - marginTicks > hazard.end))) {
                    isVisited[next] = true;
                    routes[count++] = {next, route.stepCount + 1,
                                       index == 0 ? direction : route.firstStep};
                }
            }
        }
    }

    /// The first route with the highest `getValue(route)`.
    template <class Function> [[nodiscard]] Route findBest(Function getValue) const {
        Route best = routes[0];
        int bestValue = getValue(best);
        for (int index = 1; index < count; ++index) {
            if (const int value = getValue(routes[index]); value > bestValue) {
                best = routes[index];
                bestValue = value;
            }
        }
        return best;
    }

    std::array<Route, cellCount> routes{};
    int count = 0;
};

/// The route to the nearest safe cell, or else to the cell that is hit last.
Routes::Route findEscape(const Round& round, const Grid<Hazard>& hazards, const Bomber& bomber) {
    return Routes(round, hazards, bomber).findBest([&](const Routes::Route& route) {
        return hazards[route.cell].start;
    });
}

int getDistance(Point first, Point second) {
    return std::abs(first.x - second.x) + std::abs(first.y - second.y);
}

/// The distance from `cell` to the nearest living opponent of `player`.
int getOpponentDistance(const Round& round, int player, Point cell) {
    int distance = width + height;
    for (int other = 0; other < playerCount; ++other) {
        if (other != player && round.bombers[other].isAlive()) {
            distance = std::min(distance, getDistance(cell, round.bombers[other].getCell()));
        }
    }
    return distance;
}

/// The crates that a bomb at `centre` would destroy and that no other bomb will.
int countTargetCrates(const Arena& arena, const Grid<Hazard>& hazards, Point centre, int range) {
    int count = 0;
    arena.forEachBlastCell(centre, range, [&](Point cell, Direction) {
        const bool isTarget =
            arena[cell].terrain == Terrain::Crate || arena[cell].explosive.isBarrel;
        count += isTarget && hazards[cell].isNone() ? 1 : 0;
    });
    return count;
}

/// What a bomb that `player` placed now would lead to.
struct BombOutcome {
    bool canEscape = false, threatensOpponent = false, trapsOpponent = false;
};

BombOutcome predictBomb(Round round, int player, const SkillSettings& settings) {
    const Bomber& bomber = round.bombers[player];
    round.arena[bomber.getCell()].explosive = {bomber.range, fuseTicks, player};
    const Grid<Hazard> hazards = predictHazards(round, settings.foreseesChains);
    const auto canEscape = [&](const Bomber& target) {
        return hazards[findEscape(round, hazards, target).cell].isNone();
    };
    BombOutcome outcome{canEscape(bomber)};
    for (const Bomber& other : round.bombers) {
        if (&other != &bomber && other.isAlive() && !hazards[other.getCell()].isNone() &&
            getDistance(other.getCell(), bomber.getCell()) <= bomber.range) {
            outcome.threatensOpponent = true;
            outcome.trapsOpponent = outcome.trapsOpponent || !canEscape(other);
        }
    }
    return outcome;
}

/// The first step towards the best of the power-ups, crates and opponents in reach.
Direction chooseStep(const Round& round, int player, const Grid<Hazard>& hazards,
                     bool mustLeaveCell, arcade::Random& rng) {
    const Bomber& bomber = round.bombers[player];
    const bool isClosing = round.tick > suddenDeathTick - wallWarningTicks;
    const auto getValue = [&](const Routes::Route& route) {
        if (route.stepCount == 0 && mustLeaveCell) {
            return -never;
        }
        const int crateCount = countTargetCrates(round.arena, hazards, route.cell, bomber.range);
        return (round.arena[route.cell].powerUp != PowerUp::None ? 90 : 0) +
               (crateCount > 0 ? 36 + 8 * crateCount : 0) -
               5 * getOpponentDistance(round, player, route.cell) -
               (isClosing ? 8 * getDistance(route.cell, {width / 2, height / 2}) : 0) -
               4 * route.stepCount + rng.below(4);
    };
    return Routes(round, hazards, bomber).findBest(getValue).firstStep;
}

} // namespace

Command Opponent::chooseCommand(const Round& round, int player, Skill skill, arcade::Random& rng) {
    const Bomber& bomber = round.bombers[player];
    if (!bomber.isAlive() || bomber.isMoving() || --delayTicks_ > 0) {
        return {};
    }
    const SkillSettings& settings = skillSettings[static_cast<int>(skill)];
    const Grid<Hazard> hazards = predictHazards(round, settings.foreseesChains);
    const bool isSafe = hazards[bomber.getCell()].isNone();
    delayTicks_ = 0;
    if (rng.below(100) < (isSafe ? settings.hesitationPercent : settings.panicPercent)) {
        delayTicks_ = settings.reactionTicks;
        return {};
    }
    const bool canPlaceBomb = (isSafe || settings.setsTraps) && round.canPlaceBomb(player);
    if (canPlaceBomb) {
        const BombOutcome outcome = predictBomb(round, player, settings);
        const bool isUseful =
            (settings.setsTraps && outcome.trapsOpponent) ||
            (isSafe &&
             (countTargetCrates(round.arena, hazards, bomber.getCell(), bomber.range) > 0 ||
              (outcome.threatensOpponent && rng.below(100) < settings.attackPercent)));
        if (isUseful && outcome.canEscape) {
            return {Direction::NONE, true};
        }
    }
    const Direction direction = isSafe ? chooseStep(round, player, hazards, canPlaceBomb, rng)
                                       : findEscape(round, hazards, bomber).firstStep;
    delayTicks_ = direction == Direction::NONE ? settings.reactionTicks : 0;
    return {direction};
}

} // namespace bombers
