#include "TextGrid.hpp"
#include "games/pacman/Pacman.hpp"

#include <algorithm>
#include <set>
#include <string>
#include <tuple>
#include <vector>

namespace pacman {
namespace {

using arcade::Action;
using arcade::Rows;
using arcade::TextGrid;
using GameTester = arcade::Tester<Pacman>;

constexpr int readyTicks = 105;

/// Heads for the nearest food that is reachable before any ghost, or else for the farthest safe
/// cell.
Direction chooseBotDirection(GameTester& tester) {
    const TextGrid grid(tester);
    std::vector<Point> dangerousGhosts;
    std::vector<Point> food = grid.findAll(".o%");
    const arcade::Board board = arcade::detail::toBoard(tester.frame());
    for (int index = 0; index < board.spriteCount; ++index) {
        const arcade::Look look = board.sprites[index].look;
        const Point cell = cellOf(board.sprites[index]);
        if (look.tile == arcade::Tile::Ghost && look.phase() < arcade::ghostEyes && isLane(cell)) {
            const bool edible = look.color == arcade::Color::Blue;
            (edible ? food : dangerousGhosts).push_back(cell);
        }
    }
    const auto ghostDistance =
        grid.computeDistances(dangerousGhosts, [](Point cell, int) { return isLane(cell); });
    const Point playerCell = grid.findFirst("C");
    const auto safeDistance = grid.computeDistances({playerCell}, [&](Point cell, int steps) {
        return isLane(cell) && steps + 1 < ghostDistance(cell);
    });
    Point goal = playerCell;
    int bestValue = 0;
    for (const Point cell : grid.findAll(" .o%M")) {
        if (safeDistance(cell) != TextGrid::unreachable) {
            const bool isFood = std::count(food.begin(), food.end(), cell) > 0;
            const int value = isFood && ghostDistance(cell) > safeDistance(cell) + 4
                                  ? 1000 - safeDistance(cell)
                                  : safeDistance(cell);
            goal = value > bestValue ? cell : goal;
            bestValue = std::max(bestValue, value);
        }
    }
    return grid.findFirstStep(playerCell, {goal}, "#-M");
}

TEST(Pacman, EveryDotIsReachableAndTheMazeHasNoDeadEnd) {
    const TextGrid grid{GameTester()};
    EXPECT_EQ(grid.getSize(), (Point{28, 31}));
    EXPECT_EQ(grid.count("."), 240);
    EXPECT_EQ(grid.count("o"), 4);
    const auto steps = grid.computeDistances(
        grid.findAll("C"), [&](Point cell, int) { return !grid.hasSymbol(cell, "#-"); });
    for (const Point cell : grid.findAll(" .o")) {
        const auto isOpenDirection = [&](Direction direction) { return canLeave(cell, direction); };
        EXPECT_EQ(steps(cell) != TextGrid::unreachable, isLane(cell)) << cell;
        EXPECT_TRUE(!isLane(cell) || std::count_if(arcade::directions, arcade::directions + 4,
                                                   isOpenDirection) >= 2);
    }
}

TEST(Pacman, StartsAfterTheReadyStageWithThreeGhostsInTheHouse) {
    GameTester tester;
    EXPECT_EQ(getLabels(tester.run(readyTicks - 1)), Rows{"READY!"});
    EXPECT_EQ(TextGrid(tester).crop({9, 11}, 10, 6), (Rows{"    M     ", //
                                                           " ###--### ", //
                                                           " #      # ", //
                                                           " #M M M # ", //
                                                           " #      # ", //
                                                           " ######## "}));
    EXPECT_EQ(getLabels(tester.run()), Rows{});
}

TEST(Pacman, EntitiesReportEachActorsCellColorAndDirection) {
    GameTester tester;
    std::vector<std::tuple<int, int, int, Direction>> actors;
    for (const arcade::GameEntity& entity : tester.game().getEntities()) {
        if (entity.type >= arcade::EntityType::PACMAN) {
            actors.emplace_back(entity.x, entity.y, entity.color, entity.dir);
        }
    }
    EXPECT_EQ(actors, (decltype(actors){{13, 11, 2, Direction::LEFT},
                                        {13, 14, 3, Direction::DOWN},
                                        {11, 14, 4, Direction::UP},
                                        {15, 14, 5, Direction::UP},
                                        {13, 23, 0, Direction::LEFT}}));
}

TEST(Pacman, ATurnTappedEarlyIsTakenAtTheJunction) {
    GameTester tester;
    tester.tap(Action::Down).run(readyTicks + 62);
    EXPECT_EQ(TextGrid(tester).crop({8, 23}, 7, 4), (Rows{"#      ", //
                                                          "# #####", //
                                                          "# #####", //
                                                          ".C...##"}));
    EXPECT_EQ(tester.score(), 70);
    EXPECT_EQ(getFocus(tester), (Point{9, 26}));
}

TEST(Pacman, ReversesImmediately) {
    GameTester tester;
    tester.run(readyTicks + 20).tap(Action::Right).run(20);
    EXPECT_EQ(TextGrid(tester).crop({8, 23}, 9, 1), Rows{"#..   C.."});
}

TEST(Pacman, WithNoInputThreeDeathsShowEveryPhaseAndEndTheGame) {
    GameTester tester;
    std::set<int> phases;
    std::set<std::string> lives;
    for (int tick = 0; tick < 10'000 && !tester.over(); tick += 7) {
        lives.insert(getHudValue(tester.run(7), "Lives"));
        phases.insert(tester.frame().sprites[tester.frame().head.spriteCount - 1].look.phase());
    }
    EXPECT_TRUE(tester.over());
    EXPECT_THAT(lives, testing::ElementsAre("0", "1", "2", "3"));
    EXPECT_EQ(phases.size(), 16U);
}

TEST(Pacman, ABotClearsLevelsWithPointLabelsAndEarnsTheExtraLife) {
    GameTester tester;
    std::set<std::string> labelsSeen;
    int livesGained = 0;
    while (tester.score() < 10'000 && !tester.over()) {
        const int lives = std::stoi(getHudValue(tester, "Lives"));
        tester.tap(actionOf(chooseBotDirection(tester))).run(5);
        livesGained += std::stoi(getHudValue(tester, "Lives")) > lives ? 1 : 0;
        for (const std::string& label : getLabels(tester)) {
            labelsSeen.insert(label);
        }
    }
    EXPECT_GT(std::stoi(getHudValue(tester, "Level")), 1);
    EXPECT_EQ(livesGained, 1) << tester.score();
    EXPECT_THAT(labelsSeen, testing::IsSupersetOf({"200", "400"}));
}

} // namespace
} // namespace pacman
