// The kitty graphics protocol, against a model of the terminal. KittyTest.cpp has the real one.

#include "GraphicsModel.hpp"
#include "TerminalDisplayFixture.hpp"

#include <sys/ioctl.h>

#include <cstdint>
#include <map>
#include <random>
#include <set>
#include <string>
#include <vector>

namespace arcade {
namespace {

class TerminalGraphics : public TerminalDisplayFixture {
protected:
    void SetUp() override { setPixelSize({800, 480}); }

    void setPixelSize(Point pixels) {
        const winsize size{24, 80, static_cast<unsigned short>(pixels.x),
                           static_cast<unsigned short>(pixels.y)};
        ASSERT_EQ(ioctl(terminal.device().get(), TIOCSWINSZ, &size), 0);
    }

    void openWithGraphics() {
        ASSERT_EQ(open(), "");
        eventLog.clear();
        terminal.type("\033_Gi=31;OK\033\\");
        ASSERT_TRUE(waitForEvents("redraw"));
    }

    /// Presents the frame, and returns the terminal's state once it has arrived.
    GraphicsModel presentFrame() {
        display->present();
        // The display sets a timer while it has output to send.
        EXPECT_TRUE(pumpUntil([&] { return display->wait().milliseconds < 0; }));
        terminal.pump();
        return GraphicsModel(terminal.output());
    }

    /// Draws 10 by 6 cells of 40 pixels at the top left.
    void drawBoard(const std::vector<Sprite>& sprites, Look fill = Tile::Dot) {
        const std::vector<Look> cells(60, fill);
        display->drawGrid({0, 0, 40, 12}, {.width = 10,
                                           .height = 6,
                                           .cells = cells.data(),
                                           .sprites = sprites.data(),
                                           .spriteCount = static_cast<int>(sprites.size())});
    }
};

TEST_F(TerminalGraphics, AreNotQueriedUnderAMultiplexerOrWhenDisabled) {
    for (const rig::Environment& environment :
         std::vector<rig::Environment>{{{"TERM", "tmux-256color"}},
                                       {{"TMUX", "socket"}},
                                       {{"NO_COLOR", "1"}},
                                       {{"ARCADE_TERMINAL_GRAPHICS", "0"}}}) {
        ASSERT_EQ(open(environment), "");
        close();
    }
    setPixelSize({0, 0});
    ASSERT_EQ(open(), "");
    close();
    EXPECT_THAT(terminal.output(), testing::Not(testing::HasSubstr("\033_")));
}

TEST_F(TerminalGraphics, NeedAPositiveResponse) {
    ASSERT_EQ(open(), "");
    terminal.type("\033_Gi=31;EINVAL:OK\033\\\033]Gi=31;OK\033\\\r");
    ASSERT_TRUE(waitForEvents("Enter"));
    drawBoard({});
    EXPECT_EQ(presentFrame().transmissionCount, 0);
    EXPECT_THAT(terminal.screen(), testing::HasSubstr("· · ·"));
}

TEST_F(TerminalGraphics, SendEachImageOnceAndThenOnlyWhatMoved) {
    openWithGraphics();
    drawBoard({{0, 0, 16, Tile::Pacman}});
    EXPECT_EQ(presentFrame().placements.size(), 61U);
    const std::size_t before = terminal.output().size();
    drawBoard({{2, 0, 16, Tile::Pacman}});
    const GraphicsModel moved = presentFrame();
    EXPECT_EQ(moved.transmissionCount, 2);
    EXPECT_EQ(moved.countPlacementsAt({4, 0}), 1);
    EXPECT_EQ(moved.countPlacementsAt({5, 0}), 2);
    EXPECT_LT(terminal.output().size() - before, 60U);

    const std::string still = terminal.output();
    drawBoard({{2, 0, 16, Tile::Pacman}});
    presentFrame();
    EXPECT_EQ(terminal.output(), still);
}

TEST_F(TerminalGraphics, DoNotDisplaceLaterText) {
    openWithGraphics();
    for (const char* text : {"a", "ab"}) {
        drawBoard({{static_cast<std::int16_t>(text[1]), 0, 16, Tile::Pacman}});
        display->drawText({50, 20}, text, Color::White, Color::Default);
        presentFrame();
    }
    EXPECT_EQ(terminal.cell({51, 20}).text, "b");
}

TEST_F(TerminalGraphics, AreCoveredByLaterTextAndRectangles) {
    openWithGraphics();
    drawBoard({});
    display->drawRect({5, 3, 10, 4}, Color::Navy, Color::Default);
    display->drawText({21, 0}, "a", Color::White, Color::Default);
    const GraphicsModel model = presentFrame();
    for (const Point covered : {Point{50, 60}, Point{149, 139}, Point{210, 19}}) {
        EXPECT_EQ(model.countPlacementsAt(covered), 0);
    }
    for (const Point visible : {Point{49, 60}, Point{50, 59}, Point{150, 139}, Point{210, 20}}) {
        EXPECT_EQ(model.countPlacementsAt(visible), 1);
    }
}

TEST_F(TerminalGraphics, LeaveABoardOfTextAsCharacters) {
    openWithGraphics();
    const Look letters[] = {U'h', U'i'};
    display->drawGrid({0, 20, 2, 1}, {.width = 2, .height = 1, .cells = letters, .cellColumns = 1});
    EXPECT_EQ(presentFrame().transmissionCount, 0);
    EXPECT_THAT(terminal.output(), testing::HasSubstr("hi"));
}

TEST_F(TerminalGraphics, SendABoardOfManyCellsInBlocks) {
    openWithGraphics();
    std::vector<Look> cells(80 * 80, Tile::Block);
    display->drawGrid({0, 0, 48, 24}, {80, 80, cells.data()});
    const GraphicsModel first = presentFrame();
    EXPECT_EQ(first.placements.size(), 16U);
    cells[0] = {};
    display->drawGrid({0, 0, 48, 24}, {80, 80, cells.data()});
    EXPECT_EQ(presentFrame().transmissionCount, first.transmissionCount + 1);
}

TEST_F(TerminalGraphics, AFrameIsIndependentOfEarlierFrames) {
    const auto drawRandomFrame = [&](unsigned seed) {
        std::minstd_rand random(seed);
        const auto pickNumber = [&](unsigned limit) { return static_cast<int>(random() % limit); };
        std::vector<Sprite> sprites(pickNumber(8));
        for (Sprite& sprite : sprites) {
            sprite.x = static_cast<std::int16_t>(8 * pickNumber(4));
            sprite.size = 16;
            sprite.look = pickNumber(2) == 0 ? Tile::Ghost : Tile::Food;
        }
        drawBoard(sprites, seed % 5 == 0 ? Tile::Empty : Tile::Dot);
        display->drawRect({pickNumber(6), 1, pickNumber(4), 2}, Color::Navy, Color::Default);
        return presentFrame().getVisiblePlacements();
    };
    openWithGraphics();
    std::map<unsigned, std::multiset<GraphicsModel::ImagePlacement>> firstResults;
    for (const unsigned seed : {1, 2, 3, 4, 5, 6, 7, 3, 1, 7, 5, 2, 6, 4}) {
        const auto placements = drawRandomFrame(seed);
        EXPECT_TRUE(firstResults.try_emplace(seed, placements).first->second == placements) << seed;
    }
}

TEST_F(TerminalGraphics, AreDeletedOnAFontChangeOnCloseAndOnRescue) {
    openWithGraphics();
    drawBoard({});
    ASSERT_EQ(presentFrame().images.size(), 1U);
    setPixelSize({960, 576});
    ASSERT_TRUE(waitForEvents("redraw redraw"));
    EXPECT_THAT(presentFrame().images, testing::IsEmpty());

    drawBoard({});
    ASSERT_EQ(presentFrame().images.size(), 1U);
    close();
    EXPECT_THAT(GraphicsModel(terminal.output()).images, testing::IsEmpty());
    EXPECT_TRUE(terminal.isStateRestored());

    openWithGraphics();
    drawBoard({});
    ASSERT_EQ(presentFrame().placements.size(), 60U);
    runWhilePumping([&] { display->rescue(); });
    EXPECT_EQ(GraphicsModel(terminal.output()).placements.size(), 0U);
}

TEST_F(TerminalGraphics, MousePositionsArePixelsOnceTheTerminalConfirmsIt) {
    openWithGraphics();
    terminal.type("\033[<0;26;46M\033[?1016;1$y\033[<0;26;46m");
    EXPECT_TRUE(waitForEvents("redraw down0@25,45 up0@2,2"));
}

} // namespace
} // namespace arcade
