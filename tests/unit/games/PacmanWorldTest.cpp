#include "TextGrid.hpp"
#include "games/pacman/World.hpp"

#include <algorithm>
#include <utility>
#include <vector>

namespace pacman {
namespace {

using State = Ghost::State;
using testing::ElementsAre;

constexpr Point energizerTile{1, 6};

/// A world whose player is inside a wall, and so cannot collide with ghosts or eat dots.
World makeWorldWithHiddenPlayer(int level = 1) {
    World world(level);
    world.player.pixel = getTileCenter({13, 7});
    return world;
}

void runTicks(World& world, int ticks) {
    for (int tick = 0; tick < ticks; ++tick) {
        world.tick();
    }
}

/// Moves the player to `tile` for one tick, then back inside the wall. Returns that tick's events.
Events eatTile(World& world, Point tile) {
    const Player hidden = makeWorldWithHiddenPlayer().player;
    world.player = {getTileCenter(tile)};
    const Events events = world.tick();
    world.player = hidden;
    return events;
}

/// Eats `count` small dots, starting at the bottom of the maze.
void eatSmallDots(World& world, int count) {
    for (int index = width * height - 1; count > 0; --index) {
        if (const Point tile{index % width, index / width}; world.dots.at(tile) == Dot::Small) {
            eatTile(world, tile);
            --count;
        }
    }
}

void placeGhost(World& world, Ghost& ghost, Point tile, Direction direction,
                State state = State::Roaming) {
    arcade::Random rng;
    ghost.state = state;
    ghost.pixel = getTileCenter(tile);
    ghost.enterLane(direction, world.getTargetingContext(), rng);
}

int countWaitingGhosts(const World& world) {
    const auto isWaiting = [](const Ghost& ghost) { return ghost.state == State::Waiting; };
    return static_cast<int>(std::count_if(world.ghosts.begin(), world.ghosts.end(), isWaiting));
}

TEST(PacmanSchedule, ScatterAndChaseChangeOnTime) {
    const auto getPhaseChangeTicks = [](int level) {
        Schedule schedule(level);
        std::vector<int> ticks;
        for (int tick = 1; tick < 1200 * ticksPerSecond; ++tick) {
            if (schedule.tick()) {
                ticks.push_back(tick);
            }
        }
        EXPECT_FALSE(schedule.isScatterPhase());
        return ticks;
    };
    EXPECT_THAT(getPhaseChangeTicks(1), ElementsAre(420, 1620, 2040, 3240, 3540, 4740, 5040));
    EXPECT_THAT(getPhaseChangeTicks(4), ElementsAre(420, 1620, 2040, 3240, 3540, 65520, 65521));
    EXPECT_THAT(getPhaseChangeTicks(5), ElementsAre(300, 1500, 1800, 3000, 3300, 65520, 65521));
}

TEST(PacmanSchedule, IsSuspendedDuringFright) {
    World world = makeWorldWithHiddenPlayer();
    eatTile(world, energizerTile);
    runTicks(world, (6 + 7) * ticksPerSecond - 2);
    EXPECT_TRUE(world.schedule.isScatterPhase());
    runTicks(world, 1);
    EXPECT_FALSE(world.schedule.isScatterPhase());
    EXPECT_TRUE(world.ghosts[0].mustReverse);
}

TEST(PacmanFright, AnEnergizerReversesGhostsEvenOnALevelWithNoFright) {
    for (const int level : {1, 17}) {
        World world = makeWorldWithHiddenPlayer(level);
        Ghost& blinky = world.ghosts[0];
        placeGhost(world, blinky, {5, 29}, Direction::RIGHT);
        EXPECT_EQ(eatTile(world, energizerTile).points, 50);
        EXPECT_EQ(blinky.frightened, level == 1);
        EXPECT_EQ(blinky.heading, Direction::RIGHT);
        runTicks(world, 10);
        EXPECT_EQ(blinky.heading, Direction::LEFT);
    }
}

TEST(PacmanFright, EndsWithTheLevelsNumberOfFlashes) {
    for (const auto& [level, expected] : {std::pair{1, 5}, {5, 5}, {9, 3}}) {
        World world = makeWorldWithHiddenPlayer(level);
        int flashCount = 0;
        bool wasWhite = false;
        for (eatTile(world, energizerTile); world.ghosts[0].frightened; world.tick()) {
            flashCount += world.isFlashWhite() && !wasWhite ? 1 : 0;
            wasWhite = world.isFlashWhite();
        }
        EXPECT_EQ(flashCount, expected);
    }
}

TEST(PacmanFright, GhostsDoubleInValueUntilTheNextEnergizer) {
    World world = makeWorldWithHiddenPlayer();
    const auto eatGhost = [&](Ghost& ghost) {
        placeGhost(world, ghost, {6, 14}, Direction::UP);
        return eatTile(world, {6, 14}).ghostPoints;
    };
    eatTile(world, energizerTile);
    std::vector<int> points;
    for (Ghost& ghost : world.ghosts) {
        points.push_back(eatGhost(ghost));
    }
    EXPECT_THAT(points, ElementsAre(200, 400, 800, 1600));
    world.ghosts[0].state = State::Roaming;
    eatTile(world, {26, 6});
    EXPECT_EQ(eatGhost(world.ghosts[0]), 200);
}

TEST(PacmanEyes, ReachTheHouseFromEveryLaneAndLeaveItAgain) {
    arcade::Random rng;
    for (int index = 0; index < width * height * 4; ++index) {
        const Point tile{index / 4 % width, index / 4 / width};
        const Direction direction = arcade::directions[index % 4];
        if (!isLane(tile) || !canLeave(tile, direction)) {
            continue;
        }
        Ghost ghost(GhostId::Blinky);
        ghost.state = State::Returning;
        ghost.pixel = getTileCenter(tile);
        ghost.enterLane(direction, {}, rng);
        for (int pixel = 0; pixel < 1000 && ghost.state != State::Roaming; ++pixel) {
            ghost.step({}, rng);
        }
        EXPECT_EQ(ghost.state, State::Roaming) << "from " << tile << " direction " << index % 4;
    }
}

TEST(PacmanHouse, DotsReleaseGhostsOneAtATime) {
    World world = makeWorldWithHiddenPlayer();
    world.tick();
    for (const auto& [dots, expectedWaiting] : {std::pair{29, 2}, {1, 1}, {59, 1}, {1, 0}}) {
        eatSmallDots(world, dots);
        world.tick();
        EXPECT_EQ(countWaitingGhosts(world), expectedWaiting)
            << "after " << world.dots.getEatenCount();
    }
}

TEST(PacmanHouse, AfterADeathTheSharedCounterAppliesUntilClydesThreshold) {
    World world(3);
    world.startNextLife();
    for (const auto& [dots, expectedWaiting] :
         {std::pair{6, 3}, {1, 2}, {9, 2}, {1, 1}, {14, 1}, {1, 0}}) {
        eatSmallDots(world, dots);
        world.tick();
        EXPECT_EQ(countWaitingGhosts(world), expectedWaiting)
            << "after " << world.dots.getEatenCount();
    }
}

TEST(PacmanHouse, FourSecondsWithNoDotReleaseAGhost) {
    World world = makeWorldWithHiddenPlayer();
    runTicks(world, 4 * ticksPerSecond - 1);
    EXPECT_EQ(countWaitingGhosts(world), 2);
    runTicks(world, 1);
    EXPECT_EQ(countWaitingGhosts(world), 1);
}

TEST(PacmanSpeed, ElroyHasTwoStagesAndIsSuspendedAfterADeathUntilClydeLeaves) {
    World world = makeWorldWithHiddenPlayer();
    const auto getSpeedAtDotCount = [&](int remainingDots) {
        for (int index = 0; world.dots.getRemainingCount() > remainingDots; ++index) {
            world.dots.removeDot({index % width, index / width});
        }
        return world.getGhostSpeed(world.ghosts[0]);
    };
    EXPECT_EQ(getSpeedAtDotCount(21), 75);
    EXPECT_EQ(getSpeedAtDotCount(20), 80);
    EXPECT_EQ(getSpeedAtDotCount(10), 85);
    world.startNextLife();
    world.tick();
    EXPECT_EQ(getSpeedAtDotCount(10), 75);
    world.ghosts[3].state = State::Leaving;
    world.tick();
    EXPECT_EQ(getSpeedAtDotCount(10), 85);
}

TEST(PacmanSpeed, TheTunnelWrapsAndSlowsOnlyGhosts) {
    World world;
    Ghost& blinky = world.ghosts[0];
    placeGhost(world, blinky, {4, 14}, Direction::LEFT);
    world.player.pixel = getTileCenter({1, 14});
    runTicks(world, 32);
    EXPECT_EQ(blinky.pixel, getTileCenter({2, 14}));
    EXPECT_EQ(world.player.pixel, getTileCenter({25, 14}));
}

TEST(PacmanSpeed, AnEarlyTurnCutsTheCorner) {
    Player player{getTileCenter({9, 17}) + Point{4, 0}, Direction::LEFT, Direction::DOWN};
    for (int pixel = 0; pixel < tileSide; ++pixel) {
        player.step();
    }
    EXPECT_EQ(player.pixel, getTileCenter({9, 18}));
}

TEST(PacmanFruit, AppearsAt70And170DotsForNineToTenSeconds) {
    World world = makeWorldWithHiddenPlayer(2);
    eatSmallDots(world, 69);
    EXPECT_EQ(world.fruitTicksLeft, 0);
    eatSmallDots(world, 1);
    EXPECT_THAT(world.fruitTicksLeft, testing::AllOf(testing::Ge(540), testing::Le(600)));
    EXPECT_EQ(eatTile(world, {14, 17}).points, 300);
    eatSmallDots(world, 99);
    EXPECT_EQ(world.fruitTicksLeft, 0);
    eatSmallDots(world, 1);
    EXPECT_GT(world.fruitTicksLeft, 0);
}

TEST(PacmanCollision, ActorsNeverPassThroughEachOtherHeadOn) {
    for (int caseIndex = 0; caseIndex < 21 * 16; ++caseIndex) {
        World world(1 + caseIndex / 16);
        placeGhost(world, world.ghosts[0], {3, 29}, Direction::RIGHT);
        world.player.pixel = getTileCenter({6, 29}) + Point{caseIndex % 16, 0};
        while (!world.tick().caught) {
            ASSERT_LT(world.ghosts[0].getTile().x, world.player.getTile().x)
                << "case " << caseIndex;
        }
    }
}

RC_GTEST_PROP(PacmanWorld, ActorsStayOnLanesAndPointsMatchWhatWasEaten, ()) {
    World world(*rc::gen::inRange(1, 25));
    int dotPoints = 0;
    for (const arcade::Action action : arcade::generateActions(4)) {
        world.player.requestedHeading = directionOf(action);
        for (int tick = 0; tick < 30; ++tick) {
            const Events events = world.tick();
            const int fruit = events.fruitEaten ? fruitPoints[world.getRules().fruitIndex] : 0;
            dotPoints += events.points - events.ghostPoints - fruit;
            if (events.caught) {
                world.startNextLife();
            }
        }
        RC_ASSERT(isLane(world.player.getTile()));
        for (const Ghost& ghost : world.ghosts) {
            const bool outside = ghost.state == State::Roaming || ghost.state == State::Returning;
            RC_ASSERT(
                (outside ? isLane(ghost.getTile()) : getLayoutSymbol(ghost.getTile()) != '#'));
        }
    }
    for (int index = 0; index < width * height; ++index) {
        constexpr int pointsByDot[] = {0, 10, 50};
        dotPoints += pointsByDot[static_cast<int>(world.dots.at({index % width, index / width}))];
    }
    RC_ASSERT(dotPoints == 2600);
}

} // namespace
} // namespace pacman
