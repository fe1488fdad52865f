#include "games/snake/Snake.hpp"
#include "TextGrid.hpp"

#include <cstdint>
#include <string>
#include <vector>

namespace snake {
namespace {

using arcade::Action;
using arcade::Rows;
using arcade::TextGrid;
using GameTester = arcade::Tester<Snake>;

constexpr int stepTicks = 12;

GameTester makeTester(Mode mode, std::uint64_t seed = 1) {
    return GameTester(seed, {static_cast<std::uint32_t>(mode)});
}

/// Steers to the nearest of `symbols` until the score changes, and returns the score difference.
int collectItem(GameTester& tester, const char* symbols) {
    const int before = tester.score();
    while (tester.score() == before && !tester.over()) {
        const TextGrid grid(tester);
        tester.tap(actionOf(grid.findFirstStep(grid.findFirst("@"), grid.findAll(symbols), "@s#")));
        while (getFocus(tester) == grid.findFirst("@") && !tester.over()) {
            tester.run();
        }
    }
    return tester.score() - before;
}

TEST(Snake, StartsInTheMiddleAndMovesFiveCellsASecond) {
    GameTester tester;
    EXPECT_EQ(TextGrid(tester).getSize(), (Point{20, 15}));
    EXPECT_EQ(TextGrid(tester).crop({7, 7}, 10, 1), Rows{" ss@      "});
    EXPECT_EQ(TextGrid(tester.run(60)).crop({7, 7}, 10, 1), Rows{"      ss@ "});
}

TEST(Snake, CannotReverse) {
    GameTester tester;
    EXPECT_EQ(TextGrid(tester.tap(Action::Left).run(stepTicks)).crop({8, 7}, 5, 1), Rows{" ss@ "});
}

TEST(Snake, TwoTurnsWithinOneStepBothHappenInOrder) {
    GameTester tester;
    tester.tap(Action::Up).tap(Action::Left).run(2 * stepTicks);
    EXPECT_EQ(TextGrid(tester).crop({8, 6}, 4, 2), (Rows{" @s ", //
                                                         "  s "}));
}

TEST(Snake, ItsBodyIsJoinedThroughCornersToATail) {
    GameTester tester;
    const arcade::Board board =
        arcade::detail::toBoard(tester.tap(Action::Up).run(stepTicks).frame());
    const arcade::Look none;
    EXPECT_EQ(board.at({10, 6}).direction(), Direction::UP);
    EXPECT_EQ(board.at({10, 7}).sides(),
              none.facing(Direction::UP).facing(Direction::LEFT).sides());
    EXPECT_EQ(board.at({9, 7}).sides(), none.facing(Direction::RIGHT).sides());
}

TEST(Snake, TheEdgeKillsUnlessTheBoardWraps) {
    GameTester walls;
    EXPECT_FALSE(walls.run(10 * stepTicks - 1).over());
    EXPECT_TRUE(walls.run().over());
    EXPECT_EQ(TextGrid(makeTester(Mode::Wrap).run(10 * stepTicks)).crop({0, 7}, 20, 1),
              Rows{"@                 ss"});
}

TEST(Snake, AnObstacleKills) {
    GameTester tester = makeTester(Mode::Obstacles);
    EXPECT_TRUE(tester.tap(Action::Up).run(3 * stepTicks).over());
    EXPECT_EQ(TextGrid(tester).crop({8, 4}, 4, 4), (Rows{"####", //
                                                         "  X ", //
                                                         "  s ", //
                                                         "  s "}));
}

TEST(Snake, CanFollowItsTailButCollidesWithItsBody) {
    for (const int foodCount : {1, 2}) {
        GameTester tester = makeTester(Mode::Wrap);
        for (int foodIndex = 0; foodIndex < foodCount; ++foodIndex) {
            collectItem(tester, "*");
        }
        for (int turn = 0; turn < 12; ++turn) {
            constexpr Action circle[] = {Action::Up, Action::Right, Action::Down, Action::Left};
            const Point head = getFocus(tester.tap(circle[turn % 4]));
            while (getFocus(tester) == head && !tester.over()) {
                tester.run();
            }
        }
        EXPECT_EQ(tester.over(), foodCount == 2);
    }
}

TEST(Snake, TheBoostDoublesSpeedAndPoints) {
    GameTester tester;
    EXPECT_EQ(getFocus(tester.press(Action::Primary).run(2 * stepTicks)), (Point{14, 7}));
    EXPECT_EQ(collectItem(tester, "*"), 20);
    tester.release(Action::Primary);
    EXPECT_EQ(collectItem(tester, "*"), 10);
}

TEST(Snake, TheFifthFoodSpawnsABonusThatLosesValueAndExpires) {
    GameTester tester = makeTester(Mode::Wrap);
    for (int foodIndex = 0; foodIndex < 5; ++foodIndex) {
        EXPECT_EQ(TextGrid(tester).count("$"), 0);
        collectItem(tester, "*");
    }
    GameTester idle = tester;
    EXPECT_EQ(getHudValue(idle.run(359), "Bonus"), "1");
    EXPECT_EQ(TextGrid(idle.run()).count("$"), 0);

    const int points = collectItem(tester, "$");
    EXPECT_THAT(points, testing::AnyOf(40, 60, 80, 100, 120));
    EXPECT_EQ(getLabels(tester), Rows{std::to_string(points)});
}

TEST(Snake, ItsFrameChangesOnlyWhenItSteps) {
    GameTester tester;
    const auto getLooks = [&] {
        return arcade::detail::flattenSprites(arcade::detail::toBoard(tester.frame()));
    };
    const std::vector<arcade::Look> initialLooks = getLooks();
    for (int tick = 1; tick <= stepTicks; ++tick) {
        tester.run();
        EXPECT_EQ(getLooks() == initialLooks, tick < stepTicks);
    }
}

TEST(Snake, TheFirstToSurviveThreeRoundsWinsTheDuel) {
    GameTester tester = makeTester(Mode::Duel);
    EXPECT_EQ(tester.frame().head.players, 2);
    EXPECT_EQ(GameTester().frame().head.players, 1);
    for (int tick = 0; tick < 1000 && !tester.over(); ++tick) {
        tester.tap(Action::Down, 1).run();
    }
    EXPECT_EQ(getHudValue(tester, "Player 1"), "3");
    EXPECT_EQ(getHudValue(tester, "Player 2"), "0");
    EXPECT_STREQ(tester.frame().head.message, "Player 1 wins the duel");
}

TEST(Snake, AHeadOnCollisionIsADraw) {
    GameTester tester = makeTester(Mode::Duel);
    tester.tap(Action::Down).tap(Action::Up, 1).run(90 + 3 * stepTicks);
    tester.tap(Action::Right).tap(Action::Left, 1).run(6 * stepTicks);
    EXPECT_EQ(getLabels(tester), Rows{"A DRAW"});
    EXPECT_EQ(getHudValue(tester, "Player 1") + getHudValue(tester, "Player 2"), "00");
}

/// The direction at `cell` on a Hamiltonian cycle: down and up the columns, then back along the top
/// row.
Direction getCycleDirection(Point cell) {
    if (cell.y == 0) {
        return cell.x > 0 ? Direction::LEFT : Direction::DOWN;
    }
    if (cell.x % 2 == 0) {
        return cell.y < height - 1 ? Direction::DOWN : Direction::RIGHT;
    }
    return cell.y > 1 || cell.x == width - 1 ? Direction::UP : Direction::RIGHT;
}

TEST(Snake, ABotFillsTheBoardAndWins) {
    GameTester tester;
    while (!tester.over()) {
        tester.tap(actionOf(getCycleDirection(getFocus(tester)))).run(5);
    }
    EXPECT_EQ(tester.frame().head.outcome, arcade::Outcome::Won);
    EXPECT_EQ(TextGrid(tester).count("@s"), width * height);
    EXPECT_EQ(getHudValue(tester, "Speed"), "12");
}

RC_GTEST_PROP(Snake, FoodIsNeverOnTheSnakeOrAWall, (std::uint64_t seed)) {
    const Mode mode = *rc::gen::element(Mode::Walls, Mode::Wrap, Mode::Obstacles);
    GameTester tester = makeTester(mode, seed);
    const int walls = TextGrid(tester).count("#");
    for (const Action action : arcade::generateActions(6)) {
        if (tester.tap(action).run(9).over()) {
            break;
        }
        const TextGrid grid(tester);
        RC_ASSERT(grid.count("*") == 1);
        RC_ASSERT(grid.count("#") == walls);
        RC_ASSERT(std::to_string(grid.count("@s")) == getHudValue(tester, "Length"));
    }
}

} // namespace
} // namespace snake
