#include "games/nibbler/Nibbler.hpp"
#include "TextGrid.hpp"
#include "games/nibbler/Mazes.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <string>

namespace nibbler {
namespace {

using arcade::GameEvent;
using arcade::Point;
using arcade::Rows;
using arcade::TextGrid;
using std::chrono::milliseconds;

/// A game on a fake clock, advanced past its start delay.
struct NibblerFixture {
    NibblerFixture() {
        game.init();
        advanceTime(milliseconds(990));
    }

    NibblerFixture& advanceTime(milliseconds duration,
                                milliseconds updateInterval = milliseconds(10)) {
        for (const auto end = time + duration; time < end; game.update()) {
            time += updateInterval;
        }
        return *this;
    }
    /// Advances the clock by `count` step intervals of the first maze.
    NibblerFixture& runSteps(int count) { return advanceTime(milliseconds(150) * count); }
    NibblerFixture& sendEvent(GameEvent event) {
        game.processEvent(event);
        return *this;
    }
    NibblerFixture& steer(arcade::Direction direction) {
        return sendEvent(GameEvent(static_cast<int>(direction) + 1));
    }

    [[nodiscard]] TextGrid getGrid() const { return TextGrid(arcade::picture(game)); }
    [[nodiscard]] std::string getStatusRow() const {
        return getGrid().crop({0, height + 1}, width, 1)[0];
    }
    [[nodiscard]] std::string getTimerRow() const {
        return getGrid().crop({0, height}, width, 1)[0];
    }

    Nibbler::Clock::time_point time;
    Nibbler game{[this] { return time; }};
};

TEST(Nibbler, FollowsACornerWithoutInput) {
    EXPECT_EQ(NibblerFixture().runSteps(10).getGrid().crop({16, 15}, 5, 4), (Rows{"    #", //
                                                                                  "###@#", //
                                                                                  " sss#", //
                                                                                  "#####"}));
}

TEST(Nibbler, StopsAtATJunctionUntilItIsSteered) {
    NibblerFixture fixture;
    fixture.runSteps(1).sendEvent(GameEvent::UP).runSteps(4).sendEvent(GameEvent::LEFT).runSteps(9);
    const Point junction = fixture.getGrid().findFirst("@");
    EXPECT_EQ(fixture.getGrid().crop(junction - Point{1, 1}, 6, 3), (Rows{"# # # ", //
                                                                          "#@sss ", //
                                                                          "# # # "}));
    EXPECT_EQ(fixture.runSteps(20).getGrid().findFirst("@"), junction);
    EXPECT_EQ(fixture.sendEvent(GameEvent::UP).runSteps(1).getGrid().findFirst("@"),
              (junction - Point{0, 1}));
    EXPECT_EQ(fixture.getStatusRow(), "LIVES 3      MAZE 1  ");
}

TEST(Nibbler, CannotReverse) {
    EXPECT_EQ(NibblerFixture().sendEvent(GameEvent::LEFT).runSteps(2).getGrid().crop({8, 17}, 6, 1),
              Rows{" sss@ "});
}

TEST(Nibbler, SpeedIsIndependentOfTheUpdateRate) {
    EXPECT_EQ(
        NibblerFixture().advanceTime(milliseconds(1200), milliseconds(1)).getGrid().findFirst("@"),
        (Point{18, 17}));
    EXPECT_EQ(
        NibblerFixture().advanceTime(milliseconds(1200), milliseconds(40)).getGrid().findFirst("@"),
        (Point{18, 17}));
}

TEST(Nibbler, APauseStopsTheSnakeAndTheTimer) {
    NibblerFixture fixture;
    EXPECT_TRUE(fixture.sendEvent(GameEvent::PAUSE).runSteps(100).game.isPaused());
    EXPECT_EQ(fixture.sendEvent(GameEvent::PAUSE).runSteps(1).getGrid().findFirst("@"),
              (Point{11, 17}));
    EXPECT_EQ(fixture.getTimerRow(), "TIME 60 =============");
}

TEST(Nibbler, ATimeoutCostsALifeAndTheThirdEndsTheGame) {
    NibblerFixture fixture;
    EXPECT_EQ(fixture.runSteps(200).getTimerRow(), "TIME 30 =======      ");
    EXPECT_EQ(fixture.runSteps(200).getStatusRow(), "LIVES 2      MAZE 1  ");
    EXPECT_TRUE(fixture.runSteps(900).game.isGameOver());
    EXPECT_EQ(fixture.sendEvent(GameEvent::RESTART).getStatusRow(), "LIVES 3      MAZE 1  ");
    EXPECT_EQ(fixture.game.getScore(), 0);
}

/// Steers along the shortest path to food, then advances the clock by less than one step.
void steerTowardsFood(NibblerFixture& fixture) {
    const TextGrid grid = fixture.getGrid();
    fixture.steer(grid.findFirstStep(grid.findFirst("@"), grid.findAll("*"), "#s@"));
    fixture.advanceTime(milliseconds(80), milliseconds(80));
}

TEST(Nibbler, SelfCollisionCostsALife) {
    NibblerFixture fixture;
    while (fixture.game.getScore() < 150) {
        steerTowardsFood(fixture);
    }
    for (int step = 0; step < 100 && fixture.getStatusRow()[6] == '3'; ++step) {
        fixture.steer(arcade::directions[std::array{0, 3, 1, 2}[step / 2 % 4]]).runSteps(1);
    }
    EXPECT_EQ(fixture.getStatusRow(), "LIVES 2      MAZE 1  ");
    EXPECT_NE(fixture.getTimerRow().substr(0, 7), "TIME 0 ");
    EXPECT_EQ(fixture.runSteps(8).getGrid().count("@s"), 4);
}

TEST(Nibbler, ABotClearsAMazeForATimeBonus) {
    NibblerFixture fixture;
    while (fixture.getStatusRow()[18] == '1' && !fixture.game.isGameOver()) {
        steerTowardsFood(fixture);
    }
    EXPECT_THAT(fixture.getStatusRow(), testing::HasSubstr("MAZE 2"));
    EXPECT_GT(fixture.game.getScore(), 24 * 10);
}

TEST(Nibbler, EveryMazeIsConnectedAndHasNoDeadEnd) {
    for (const auto& rows : mazes) {
        std::string text;
        for (const char* row : rows) {
            text.append(row).append("\n");
        }
        const TextGrid maze(text);
        const auto isLane = [&](Point cell, int) { return maze.at(cell) != '#'; };
        const auto distanceTo = maze.computeDistances({{10, height - 2}}, isLane);
        for (const Point cell : maze.findAll(" *")) {
            const auto isOpenDirection = [&](arcade::Direction direction) {
                return isLane(cell + step(direction), 0);
            };
            EXPECT_NE(distanceTo(cell), TextGrid::unreachable) << cell;
            EXPECT_GE(std::count_if(arcade::directions, arcade::directions + 4, isOpenDirection), 2)
                << cell;
        }
    }
}

RC_GTEST_PROP(Nibbler, TheSnakeStaysConnectedOutsideWallsAndTheScoreMatchesFoodEaten, ()) {
    NibblerFixture fixture;
    const TextGrid initialGrid = fixture.getGrid();
    for (const arcade::Action action : arcade::generateActions(4)) {
        fixture.steer(directionOf(action)).runSteps(2);
    }
    const TextGrid grid = fixture.getGrid();
    const auto distanceTo = grid.computeDistances(
        grid.findAll("@"), [&](Point cell, int) { return grid.at(cell) == 's'; });
    for (const Point segment : grid.findAll("s")) {
        RC_ASSERT(distanceTo(segment) != TextGrid::unreachable);
    }
    RC_ASSERT(grid.count("#") == initialGrid.count("#"));
    RC_ASSERT(fixture.game.getScore() == 10 * (initialGrid.count("*") - grid.count("*")));
}

} // namespace
} // namespace nibbler
