#include "AppFixture.hpp"
#include "core/app/storage/ScoreSync.hpp"
#include "core/app/storage/StorageId.hpp"

namespace arcade::rig {
namespace {

using testing::ContainsRegex;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
using Menu = AppFixture;

TEST_F(Menu, ChangesAnOptionWithLeftAndRightAndPreviewsIt) {
    openMenu("minesweeper");
    const Point beginnerSize = canvas.largestBoard.size;
    pressKeys({KeyRight, KeyDown, KeyRight});
    EXPECT_THAT(canvas.focusedText, ContainsRegex("Level.*intermediate"));
    waitUntil([&] { return canvas.largestBoard.size == Point{16, 16}; });
    pressKeys({KeyLeft});
    EXPECT_EQ(canvas.largestBoard.size, beginnerSize);
    click("◀");
    EXPECT_THAT(canvas.focusedText, HasSubstr("expert"));
    click("expert");
    EXPECT_THAT(canvas.focusedText, HasSubstr("beginner"));
}

TEST_F(Menu, MovesFromTheGamesToTheScoresAndBack) {
    synchronizeScores(
        {{.recording = "1", .game = "pacman", .player = "Bob", .value = 70, .session = "1"}}, {},
        {});
    openMenu("pacman");
    pressKeys({KeyRight});
    EXPECT_THAT(canvas.focusedText, HasSubstr("Play"));
    pressButtons({PadButton::DPadRight, PadButton::DPadRight});
    EXPECT_THAT(canvas.focusedText, HasSubstr("Bob"));
    pressKeys({KeyUp});
    EXPECT_THAT(canvas.focusedText, HasSubstr("Join"));
    pressKeys({KeyDown});
    EXPECT_THAT(canvas.focusedText, HasSubstr("Pacman"));
    pressKeys({KeyRight, KeyRight, KeyLeft, KeyLeft});
    EXPECT_THAT(canvas.focusedText, HasSubstr("Pacman"));
}

TEST_F(Menu, SelectsAGameByAClickAndNotByPointing) {
    openMenu("minesweeper");
    pointAt("Pacman");
    pointAt("Snake");
    EXPECT_THAT(canvas.getText(), HasSubstr("▶ Minesweeper"));
    click("Snake");
    waitForText("walls");
    click("▶ Snake");
    waitForText("Get ready");
}

TEST_F(Menu, MakesASoundForAMoveAndForAChoice) {
    openMenu("pacman");
    pressKeys({KeyLeft});
    EXPECT_THAT(sounds, ElementsAre());
    pressKeys({KeyUp});
    EXPECT_THAT(std::exchange(sounds, {}), ElementsAre(Feedback::Move));
    pressKeys({KeyEnter});
    EXPECT_THAT(sounds, testing::Contains(Feedback::Confirm));
}

TEST_F(Menu, ListsAShadowedGameAndTellsEqualTitlesApart) {
    const Path bundled = getBundledModulePath("snake");
    const Path shadowed = installGame(bundled, "arcade_snake.so");
    home.write(shadowed, home.read(bundled) + "a different build");
    installGame(bundled, "arcade_copy.so");
    installGame(getBundledModulePath("pacman"), "arcade_pacman.so");
    openMenu("snake");
    waitUntil([&] { return showsAny({"games/snake"}) && showsAny({"lib/snake"}); });
    waitForText("copy");
    EXPECT_THAT(canvas.getText(), HasSubstr("Snake · arcade_snake.so"));
    EXPECT_THAT(canvas.getText(), Not(HasSubstr("/pacman")));
    EXPECT_TRUE(isSameFile(context->registry.find("snake").path, bundled));
    EXPECT_NE(claimStorageId("snake", shadowed), claimStorageId("snake", bundled));
}

TEST_F(Menu, SetsTheVolumeInBothDirectionsWithAPad) {
    using enum PadButton;
    openMenu("pacman");
    click("Settings");
    pressButtons({DPadLeft, DPadLeft});
    EXPECT_EQ(context->settings.getSettings().volume, 50);
    for (int count = 0; count < 7; ++count) {
        pressButtons({DPadRight});
    }
    EXPECT_THAT(canvas.focusedText, HasSubstr("100%"));
    pressButtons({DPadDown, A});
    EXPECT_TRUE(context->settings.getSettings().mute);
    pressButtons({B});
    EXPECT_THAT(canvas.getText(), HasSubstr("Best scores"));
}

TEST_F(Menu, ShowsControlsByReadableNamesWithAScrollBar) {
    openMenu("pacman");
    click("Settings");
    click("Controls");
    EXPECT_THAT(canvas.getText(), HasSubstr("Up, W, D-pad ↑, Stick ↑"));
    EXPECT_THAT(canvas.getText(), Not(HasSubstr("Pad:")));
    const std::optional<Point> lastRow = canvas.findText("Pause  ");
    pointAt("Pause  ");
    EXPECT_EQ(canvas.findText("Pause  "), lastRow);
    const int firstThumbRow = canvas.findText("█")->y;
    for (int count = 0; count < 12; ++count) {
        pressKeys({KeyDown});
    }
    EXPECT_GT(canvas.findText("█")->y, firstThumbRow);
}

} // namespace
} // namespace arcade::rig
