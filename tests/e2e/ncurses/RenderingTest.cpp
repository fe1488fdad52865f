#include "TerminalDisplayFixture.hpp"

#include <rapidcheck.h>

#include <algorithm>
#include <cstddef>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace arcade {
namespace {

/// A board from rows of the characters that asciiOf() gives.
struct TextBoard {
    explicit TextBoard(const std::vector<std::string>& rows) {
        for (const std::string& row : rows) {
            for (const char letter : row) {
                looks.emplace_back(static_cast<Tile>(std::string_view(" #.oCM@s*=").find(letter)));
            }
        }
        board.width = static_cast<int>(rows[0].size());
        board.height = static_cast<int>(rows.size());
        board.cells = looks.data();
    }

    std::vector<Look> looks;
    Board board;
};

class TerminalRendering : public TerminalDisplayFixture {
protected:
    void SetUp() override { ASSERT_EQ(open(), ""); }
};

TEST_F(TerminalRendering, TextAndRectanglesCoverEachOtherAndAreClipped) {
    display->drawRect({0, 0, 10, 3}, Color::Navy, Color::Grey);
    display->drawText({1, 1}, "日本語e\u0301", Color::Yellow, Color::Default);
    display->drawText({4, 1}, "x", Color::White, Color::Default);
    display->drawText({-1, 3}, "語ok\033[", Color::White, Color::Default);
    display->drawText({0, -1}, "above", Color::White, Color::Default);
    EXPECT_TRUE(presentAndWaitFor("\n╭────────╮\n│日 x語e\u0301 │\n╰────────╯\n ok?["));
    EXPECT_EQ(terminal.cell({1, 1}).paper, terminal.cell({0, 0}).paper);
    EXPECT_NE(terminal.cell({1, 1}).paper, terminal.cell({40, 12}).paper);
    EXPECT_NE(terminal.cell({40, 12}).paper, -1) << "black even on a light terminal";
}

TEST_F(TerminalRendering, WallsJoinAndThickOnesAreOutlined) {
    const TextBoard maze({"########", "#o..#..#", "#.#....#", "#...####", "#C..####", "########"});
    display->drawGrid({0, 0, 16, 6}, maze.board);
    EXPECT_TRUE(presentAndWaitFor(R"(
╭───────┬─────╮
│ ● · · │ · · │
│ · ■ · · · · │
│ · · · ╭─────┤
│ ·◀· · │     │
╰───────┴─────╯)"));
}

TEST_F(TerminalRendering, DrawsSpritesLabelsCustomTilesAndTheBorder) {
    TextBoard textBoard({"....", "    "});
    const TileImage flag{{U'⚑', U'!'}, 'F', Color::Red};
    const Sprite sprites[] = {
        {23, 0, 16, Tile::Food}, {25, 7, 16, ownTile(0)}, {-16, 0, 16, Tile::Food}};
    const Label label{48, 16, Color::White, Align::Right, "200"};
    textBoard.board = {4, 2, textBoard.looks.data(), sprites, &label, &flag, 3, 1, 1};
    textBoard.board.framed = true;
    const Placement placement = display->drawGrid({0, 0, 12, 4}, textBoard.board);
    EXPECT_TRUE(presentAndWaitFor(R"(
 ╭────────╮
 │· ●´⚑!· │
 │     200│
 ╰────────╯)"));
    EXPECT_THAT(placement, testing::FieldsAre(2, 1, 2, 1, 2, 1, 10, 3));
}

TEST_F(TerminalRendering, LargeCellsShrinkToFit) {
    const Look looks[] = {Look(U'2').on(Color::Brown), Tile::Block};
    Board board{2, 1, looks};
    board.cellColumns = 6;
    board.cellRows = 3;
    display->drawGrid({0, 0, 12, 3}, board);
    display->drawGrid({0, 3, 4, 1}, board);
    EXPECT_TRUE(presentAndWaitFor("      █████\n  2   █████\n      ▀▀▀▀▀\n2 ██"));
}

TEST_F(TerminalRendering, ALargeTerminalEnlargesTilesButNotText) {
    terminal.resize({80, 40});
    ASSERT_TRUE(waitForEvents("redraw"));
    const Look tiles[] = {Look(Tile::Block, Color::Yellow), Look(U'7').on(Color::Brown)};
    const Look letters[] = {U'h', U'i'};
    EXPECT_THAT(display->drawGrid({0, 0, 80, 10}, {2, 1, tiles}),
                testing::FieldsAre(20, 0, 20, 10, 20, 0, 60, 10));
    EXPECT_EQ(display->drawGrid({0, 20, 80, 10}, {2, 1, letters}).cellWidth, 2);
    display->present();
    ASSERT_TRUE(pumpUntil([&] { return terminal.find("h i").has_value(); }));
    EXPECT_EQ(terminal.find("7"), (Point{49, 4}));
    constexpr int yellowIndex = 220;
    EXPECT_EQ(terminal.cell({30, 5}).paper, yellowIndex);
}

TEST_F(TerminalRendering, APreviewIsCroppedWhereHalfBlocksWouldHideItsShapes) {
    TextBoard maze({"#####", "#...#", "#.C.#", "#####"});
    maze.board.fit = Fit::Either;
    maze.board.focus = {2, 2};
    display->drawGrid({0, 0, 6, 2}, maze.board);
    EXPECT_TRUE(presentAndWaitFor("· · ·\n· ·◀·"));
}

TEST_F(TerminalRendering, WithEightColoursPacmanAndEachGhostDiffer) {
    ASSERT_EQ(open({{"TERM", "xterm"}}), "");
    std::vector<Look> looks = {Tile::Pacman};
    for (const Color color : {Color::Red, Color::Pink, Color::Cyan, Color::Orange, Color::Blue}) {
        looks.emplace_back(Tile::Ghost, color);
    }
    display->drawGrid({0, 0, 12, 1}, {6, 1, looks.data()});
    ASSERT_TRUE(presentAndWaitFor("·◀◉◉◉◉◉◉◉◉◉◉"));
    std::set<int> colors;
    for (int x = 0; x < 12; x += 2) {
        colors.insert(terminal.cell({x, 0}).paper);
    }
    EXPECT_EQ(colors.size(), looks.size());
}

TEST_F(TerminalRendering, ABoardTooLargeBecomesHalfBlocksAndNeverLosesThePlayer) {
    const TextBoard logo({"=== =", "=   =", "==  =", "=    "});
    display->drawGrid({0, 0, 5, 2}, logo.board);
    EXPECT_TRUE(presentAndWaitFor("█▀▀ █\n█▀  ▀"));

    TextBoard large(std::vector<std::string>(256, std::string(256, '.')));
    large.looks.back() = Tile::Pacman;
    const Placement placement = display->drawGrid({0, 0, 32, 16}, large.board);
    display->present();
    EXPECT_TRUE(pumpUntil([&] { return terminal.cell({31, 15}).text == "▀"; }));
    EXPECT_THAT(placement, testing::FieldsAre(0, 0, 0.125, 0.0625, 0, 0, 32, 16));
}

TEST_F(TerminalRendering, AFollowingViewJumpsAndShowsScrollIndicators) {
    TextBoard tall(std::vector<std::string>(100, "."));
    tall.board.fit = Fit::Follow;
    std::set<float> tops;
    for (int y = 0; y < 100; ++y) {
        tall.board.focus = {0, y};
        const Placement placement = display->drawGrid({0, 0, 4, 20}, tall.board);
        display->present();
        tops.insert(placement.y);
        EXPECT_GE(placement.y + static_cast<float>(y), std::min(y, 5));
        EXPECT_LT(placement.y + static_cast<float>(y), 20 - std::min(99 - y, 5));
    }
    EXPECT_LT(tops.size(), 20U);
    display->drawGrid({0, 0, 4, 3}, tall.board);
    tall.board.focus = {0, 50};
    display->drawGrid({5, 0, 4, 3}, tall.board);
    EXPECT_TRUE(presentAndWaitFor("▲· ▲ ▲· ▲\n ·    ·\n ·   ▼· ▼"));
}

TEST_F(TerminalRendering, EveryKindOfTileReadsWithoutColourInBothForms) {
    const Look pacman = Tile::Pacman, ghost = Tile::Ghost, body = Tile::SnakeBody;
    std::vector<Look> looks = {Tile::Dot,
                               Tile::PowerDot,
                               Tile::Food,
                               Tile::Block,
                               ghost,
                               ghost.inPhase(ghostFrightened),
                               ghost.inPhase(ghostEyes)};
    for (const Direction side : directions) {
        looks.insert(looks.end(),
                     {pacman.facing(side), Look(Tile::SnakeHead).facing(side), body.facing(side)});
    }
    const int count = static_cast<int>(looks.size());
    for (const char* locale : {"C.UTF-8", "C"}) {
        ASSERT_EQ(open({{"LC_ALL", locale}, {"NO_COLOR", "1"}}), "");
        display->drawGrid({0, 0, 2 * count, 1}, {count, 1, looks.data()});
        display->drawText({0, 1}, "end", Color::Black, Color::White);
        display->present();
        ASSERT_TRUE(pumpUntil([&] { return terminal.screen().ends_with("end"); }));
        std::set<std::string> pairs;
        for (int x = 0; x < 2 * count; x += 2) {
            pairs.insert(terminal.cell({x, 0}).text + terminal.cell({x + 1, 0}).text);
            EXPECT_EQ(terminal.cell({x, 0}).ink, -1);
        }
        EXPECT_EQ(pairs.size(), looks.size()) << terminal.screen();
        EXPECT_TRUE(terminal.cell({0, 1}).reversed);
    }
}

TEST_F(TerminalRendering, AMoveCostsFewBytesEvenOnAChequeredBoard) {
    std::size_t before = 0;
    for (int y = 0; y < 15; ++y) {
        std::vector<Look> looks;
        for (int cell = 0; cell < 20 * 15; ++cell) {
            const Look look = cell == y * 20 + 7 ? Tile::PowerDot : Tile::Empty;
            looks.push_back(look.on((cell + cell / 20) % 2 == 0 ? Color::Shade : Color::Default));
        }
        display->drawGrid({0, 0, 40, 15}, {20, 15, looks.data()});
        ASSERT_TRUE(presentAndWaitFor(std::string(y + 1, '\n') + std::string(14, ' ') + "●"));
        before = y == 0 ? terminal.output().size() : before;
    }
    EXPECT_LT(terminal.output().size() - before, 14U * 70);
}

TEST_F(TerminalRendering, AFrameIsIndependentOfEarlierFrames) {
    for (const char* name : {"xterm-256color", "tmux-256color", "xterm"}) {
        EXPECT_TRUE(rc::check([&] {
            const auto drawRandomText = [&](const char* tag, const std::vector<int>& numbers) {
                for (const int number : numbers) {
                    const char* texts[] = {"a", "     ", "語語", "█─"};
                    display->drawText({number % 13, number % 3}, texts[number % 4],
                                      static_cast<Color>(number % 17),
                                      static_cast<Color>(number % 5));
                }
                display->drawText({0, 3}, tag, Color::White, Color::Default);
                display->present();
                RC_ASSERT(pumpUntil([&] { return terminal.cell({0, 3}).text == tag; }));
                std::string cellDump;
                for (int index = 0; index < 20 * 3; ++index) {
                    const rig::ScreenCell cell = terminal.cell({index % 20, index / 20});
                    const bool hasGlyph = cell.text != " " && !cell.text.empty();
                    cellDump += cell.text + std::to_string(hasGlyph ? cell.ink : 0) + "/" +
                                std::to_string(cell.text.empty() ? 0 : cell.paper);
                }
                return cellDump;
            };
            const auto numbers = rc::gen::container<std::vector<int>>(
                12, rc::gen::resize(100, rc::gen::inRange(0, 9999)));
            const std::vector<int> frame = *numbers;
            RC_ASSERT(open({{"TERM", name}}).empty());
            const std::string firstRendering = drawRandomText("1", frame);
            drawRandomText("2", *numbers);
            RC_ASSERT(drawRandomText("3", frame) == firstRendering);
        })) << name;
    }
}

TEST_F(TerminalRendering, WithoutUtf8EverySymbolHasAnAsciiFallback) {
    ASSERT_EQ(open({{"LC_ALL", "C"}}), "");
    display->drawText({0, 0}, "←↑→↓▶◀▲▼★·…█─ Zoé 日.", Color::White, Color::Default);
    display->drawGrid({0, 1, 6, 3}, TextBoard({"###", "#C#", "###"}).board);
    EXPECT_TRUE(presentAndWaitFor("<^>v><^v*..#- Zoe ??.\n+---+\n| (<|\n+---+"));
}

TEST_F(TerminalRendering, AUtf8LocaleThatIsNotInstalledStillCounts) {
    ASSERT_EQ(open({{"LC_ALL", "xx_XX.UTF-8"}}), "");
    display->drawText({0, 0}, "★", Color::White, Color::Default);
    EXPECT_TRUE(presentAndWaitFor("★"));
}

TEST_F(TerminalRendering, WithEightColoursTextNeverVanishesIntoItsBackground) {
    ASSERT_EQ(open({{"TERM", "xterm"}}), "");
    display->drawText({0, 0}, "a", Color::Slate, Color::Navy);
    display->drawText({1, 0}, "b", Color::White, Color::Grey);
    ASSERT_TRUE(presentAndWaitFor("ab"));
    for (const int x : {0, 1}) {
        EXPECT_FALSE(terminal.cell({x, 0}).bold) << "bold black is grey";
        EXPECT_NE(terminal.cell({x, 0}).ink, terminal.cell({x, 0}).paper);
        EXPECT_THAT(terminal.cell({x, 0}).ink, testing::AllOf(testing::Ge(0), testing::Lt(8)));
    }
}

} // namespace
} // namespace arcade
