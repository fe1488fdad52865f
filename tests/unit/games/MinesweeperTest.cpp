#include "games/minesweeper/Minesweeper.hpp"
#include "TextGrid.hpp"

#include <cstdint>
#include <iterator>
#include <string>
#include <vector>

namespace minesweeper {
namespace {

using arcade::Action;
using arcade::Rows;
using arcade::TextGrid;
using GameTester = arcade::Tester<Minesweeper>;

GameTester& click(GameTester& tester, Action button, Point cell) {
    return tester.point(cell).tap(button).run();
}

/// The default seed's beginner board, with the centre square revealed.
GameTester makeRevealedGame() {
    GameTester tester;
    return click(tester, clickOpen, {4, 4});
}

Rows getRows(const GameTester& tester) {
    return TextGrid(tester).crop({}, 9, 9);
}

std::vector<Point> findNeighbors(const TextGrid& grid, Point cell, const char* symbols) {
    std::vector<Point> found;
    for (int index = 0; index < 9; ++index) {
        const Point next = cell + Point{index % 3 - 1, index / 3 - 1};
        if (next != cell && next.inside(grid.getSize().x, grid.getSize().y) &&
            grid.hasSymbol(next, symbols)) {
            found.push_back(next);
        }
    }
    return found;
}

TEST(Minesweeper, HasThreeDifficulties) {
    std::vector<std::string> boards;
    for (const std::uint32_t level : {0U, 1U, 2U}) {
        GameTester tester(1, {level});
        boards.push_back(testing::PrintToString(TextGrid(tester).getSize()) + " " +
                         getHudValue(tester, "Mines"));
    }
    EXPECT_EQ(boards, (Rows{"(9, 9) 10", "(16, 16) 40", "(30, 16) 99"}));
}

TEST(Minesweeper, TheFirstClickRevealsAnArea) {
    EXPECT_EQ(getRows(makeRevealedGame()), (Rows{"#########", //
                                                 "#########", //
                                                 "##2111###", //
                                                 "##1  12##", //
                                                 "#21 + 2##", //
                                                 "#1   13##", //
                                                 "#1   1###", //
                                                 "#1   1221", //
                                                 "#1       "}));
}

TEST(Minesweeper, TheTimerStartsAtTheFirstReveal) {
    GameTester tester;
    EXPECT_EQ(tester.run(100).score(), 0);
    EXPECT_EQ(click(tester, clickOpen, {4, 4}).run(90).score(), 90);
}

TEST(Minesweeper, AFlaggedSquareCannotBeRevealed) {
    GameTester tester;
    click(click(tester, clickFlag, {1, 0}), clickOpen, {1, 0});
    EXPECT_EQ(getRows(tester)[0], "#F#######");
    EXPECT_EQ(getHudValue(tester, "Mines"), "9");
    EXPECT_EQ(getRows(click(tester, clickFlag, {1, 0}))[0], "#########");
}

TEST(Minesweeper, AChordRevealsNeighborsOnlyWhenTheFlagCountMatches) {
    GameTester tester = makeRevealedGame();
    EXPECT_EQ(TextGrid(click(tester, clickChord, {5, 2})).count("#"),
              TextGrid(makeRevealedGame()).count("#"));
    click(click(tester, clickFlag, {6, 2}), clickChord, {5, 2});
    EXPECT_EQ(TextGrid(tester).crop({4, 1}, 3, 3), (Rows{"111", //
                                                         "11F", //
                                                         " 12"}));
}

TEST(Minesweeper, AChordOnAWrongFlagExplodesAndShowsEveryMine) {
    GameTester tester = makeRevealedGame();
    EXPECT_TRUE(click(click(tester, clickFlag, {4, 1}), clickOpen, {5, 2}).over());
    EXPECT_EQ(getRows(tester), (Rows{"##*######", //
                                     "###*x11##", //
                                     "##2111X##", //
                                     "#*1  12*#", //
                                     "#21   2##", //
                                     "*1   13*#", //
                                     "#1   1**#", //
                                     "#1   1221", //
                                     "*1       "}));
}

TEST(Minesweeper, ClicksOffTheBoardDoNothing) {
    GameTester tester;
    click(click(tester, clickOpen, {-1, -1}), clickFlag, {9, 3});
    EXPECT_EQ(TextGrid(click(tester, clickChord, {2, 2})).count("#"), 81);
}

TEST(Minesweeper, KeysMoveTheCursorWithAutoRepeatAndRevealAndFlag) {
    GameTester tester;
    EXPECT_EQ(getRows(GameTester().tap(Action::Primary).run()), getRows(makeRevealedGame()));
    tester.press(Action::Left)
        .run(40)
        .release(Action::Left)
        .tap(Action::Up)
        .tap(Action::Second)
        .run();
    EXPECT_EQ(getFocus(tester), (Point{0, 3}));
    EXPECT_EQ(getRows(tester)[3], "F########");
}

/// Flags or chords wherever a single number determines its neighbors. Returns false if none does.
bool applyDeductions(GameTester& tester) {
    const TextGrid grid(tester);
    bool progress = false;
    for (const Point cell : grid.findAll("12345678")) {
        const std::vector<Point> covered = findNeighbors(grid, cell, "#");
        const auto unflagged = grid.at(cell) - '0' - std::ssize(findNeighbors(grid, cell, "F"));
        if (!covered.empty() && unflagged == 0) {
            click(tester, clickChord, cell);
            progress = true;
        } else if (!covered.empty() && unflagged == std::ssize(covered)) {
            click(tester, clickFlag, covered[0]);
            return true;
        }
    }
    return progress;
}

TEST(Minesweeper, ABotWinsMostBeginnerBoardsAndEachWinFlagsEveryMine) {
    int wins = 0;
    for (std::uint64_t seed = 1; seed <= 20; ++seed) {
        GameTester tester(seed);
        while (!tester.over()) {
            if (!applyDeductions(tester)) {
                click(tester, clickOpen, TextGrid(tester).findFirst("#"));
            }
        }
        if (tester.frame().head.outcome == arcade::Outcome::Won) {
            ++wins;
            EXPECT_EQ(TextGrid(tester).count("F"), 10);
            EXPECT_EQ(TextGrid(tester).count("#"), 0);
        }
    }
    EXPECT_GT(wins, 10);
}

RC_GTEST_PROP(Minesweeper, TheFirstSquareIsEmptyAndEveryNumberEqualsItsAdjacentMines,
              (std::uint64_t seed)) {
    const auto level = *rc::gen::element(0U, 1U, 2U);
    const Difficulty size = difficulties[level];
    arcade::Random rng(seed);
    GameTester tester(seed, {level});
    const Point firstCell{rng.below(size.width), rng.below(size.height)};
    RC_ASSERT(TextGrid(click(tester, clickOpen, firstCell)).at(firstCell) == '+');
    while (!tester.over()) {
        click(tester, clickOpen, {rng.below(size.width), rng.below(size.height)});
    }
    const TextGrid grid(tester);
    RC_ASSERT(grid.count("*XF") == size.mineCount);
    for (const Point cell : grid.findAll(" 12345678")) {
        const bool empty = grid.at(cell) == ' ';
        RC_ASSERT(std::ssize(findNeighbors(grid, cell, "*XF")) ==
                  (empty ? 0 : grid.at(cell) - '0'));
        RC_ASSERT(!empty || findNeighbors(grid, cell, "#").empty());
    }
}

} // namespace
} // namespace minesweeper
