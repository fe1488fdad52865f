// The host with a window manager, a Wayland compositor, GNU screen and a sound device.

#include "UiDriver.hpp"
#include "Weston.hpp"

#include <arcade/Color.hpp>

#include <algorithm>
#include <csignal>
#include <filesystem>
#include <memory>
#include <string>

namespace arcade::rig {
namespace {

class ManagedWindow : public testing::Test {
protected:
    void SetUp() override {
        driver.waitUntil("openbox",
                         [&] { return std::filesystem::exists(driver.home.path() / "ready"); });
    }

    void runWmctrl(const std::string& option, const std::string& value) {
        ASSERT_EQ(run(driver.server->on(driver.home.command(
                          {"wmctrl", "-i", "-r", std::to_string(driver.server->window()), option,
                           value})))
                      .status,
                  0);
    }

    /// Returns the window's position and size as text.
    std::string getGeometry() {
        return run(driver.server->on(driver.home.command(
                       {"sh", "-c",
                        "wmctrl -lG | awk '{ printf \"%s,%s %sx%s\", $3, $4, $5, $6 }'"})))
            .out;
    }

    /// Also waits for a frame, which shows that the host has seen the change.
    void waitForGeometry(const std::string& suffix) {
        driver.waitUntil("the geometry " + suffix, [&] { return getGeometry().ends_with(suffix); });
        driver.waitForText("Best scores");
    }

    void swapToSfml() {
        driver.pressKeys("F6");
        driver.waitForDisplay("sfml");
    }

    UiDriver driver;
    Process windowManager{driver.server->on(
        driver.home.command({"openbox", "--sm-disable", "--startup", "touch ready"}))};
};

TEST_F(ManagedWindow, KeepsSizePositionAndFullScreenAcrossSwapsAndRestarts) {
    driver.start("sdl2");
    driver.waitForText("Best scores");
    runWmctrl("-e", "0,130,70,900,660");
    waitForGeometry(" 900x660");
    const std::string geometry = getGeometry();
    swapToSfml();
    waitForGeometry(geometry);
    driver.quit();

    driver.start("sdl2");
    waitForGeometry(geometry);
    driver.pressKeys("F11");
    waitForGeometry(" 1280x800");
    swapToSfml();
    waitForGeometry(" 1280x800");
    driver.quit();

    driver.start("sfml");
    waitForGeometry(" 1280x800");
    driver.pressKeys("F11");
    waitForGeometry(geometry);
    driver.quit();
}

TEST_F(ManagedWindow, F11FollowsTheWindowManager) {
    for (const char* display : {"sdl2", "sfml"}) {
        driver.start(display);
        waitForGeometry(" 800x600");
        runWmctrl("-b", "add,fullscreen");
        waitForGeometry(" 1280x800");
        driver.pressKeys("F11");
        waitForGeometry(" 800x600");
        driver.pressKeys("F11");
        waitForGeometry(" 1280x800");
        runWmctrl("-b", "remove,fullscreen");
        waitForGeometry(" 800x600");
        driver.quit();
    }
}

TEST_F(ManagedWindow, StaysMaximizedAndRemembersItsNormalSize) {
    driver.start("sdl2");
    waitForGeometry(" 800x600");
    const std::string normal = getGeometry();
    runWmctrl("-b", "add,maximized_vert,maximized_horz");
    driver.waitUntil("a maximized window", [&] { return getGeometry().contains(" 1280x"); });
    waitForGeometry("");
    swapToSfml();
    driver.waitUntil("a maximized window", [&] { return getGeometry().contains(" 1280x"); });
    runWmctrl("-b", "remove,maximized_vert,maximized_horz");
    waitForGeometry(normal);
    driver.quit();
}

/// Pacman's frames update part of the bottom row, which sdl2-compat can write past.
TEST(SdlWindow, ClosesCleanlyAfterPartialUpdates) {
    UiDriver driver;
    driver.start("sdl2", {"--game", "pacman"});
    driver.waitForText("SCORE");
    driver.pressKeys("Left");
    driver.waitForText("SCORE +[1-9]");
    driver.loseFocus();
    driver.waitForText("Resume");
    ASSERT_TRUE(driver.server->focusWindow());
    driver.quit();
}

TEST(WindowStateFile, WithInvalidValuesStillGivesAVisibleWindow) {
    UiDriver driver;
    for (const char* text : {"not TOML", "x = 'a'\nwidth = -5\nheight = 99999999999",
                             "x = -9000\ny = 9000\nwidth = 9000\nheight = 700"}) {
        driver.home.write(driver.home.state() / "window.toml", text);
        driver.start("sdl2");
        driver.quit();
    }
    EXPECT_THAT(driver.home.read(driver.home.state() / "window.toml"),
                testing::StartsWith("x = -1216\ny = 736\nwidth = 1280\nheight = 700\n"));
}

TEST(Wayland, DrawsAtTheOutputScaleAndMapsThePointer) {
    UiDriver driver;
    const std::unique_ptr<Process> weston = startWeston(driver, 2);
    // Text is recognized only when it is drawn at the output's resolution, not when it is enlarged.
    driver.startGame("sdl2", "inputechogame");
    driver.movePointer(driver.findText("SCORE"));
    driver.waitForText("outside");
    const Picture frame = driver.server->picture();
    const auto index = static_cast<int>(std::ranges::find(frame.pixels, rgb(Color::Purple)) -
                                        frame.pixels.begin());
    driver.server->movePointer({index % frame.width + 8, index / frame.width + 8});
    driver.waitForText("at 7,4");
    driver.quit();
}

TEST(Wayland, FallsBackToTheTerminalWhenTheCompositorExits) {
    UiDriver driver;
    const std::unique_ptr<Process> weston = startWeston(driver, 1);
    driver.start("sdl2");
    driver.waitForText("Best scores");
    weston->signal(SIGTERM);
    driver.waitForDisplay("ncurses");
    driver.waitForText("Best scores");
    driver.quit();
}

TEST(Wayland, AFailedConnectionNamesTheCompositor) {
    const Result result = run(TempHome().arcade({"sdl2"}).with("WAYLAND_DISPLAY", "missing"));
    EXPECT_EQ(result.status, 84);
    EXPECT_THAT(result.err, testing::HasSubstr("cannot connect to the Wayland compositor missing"));
    EXPECT_THAT(result.err, testing::Not(testing::HasSubstr("X server")));
}

TEST(GnuScreen, ThePromptAfterQuittingIsOnAClearScreen) {
    const TempHome home;
    Terminal terminal;
    Command command = home.arcade({"ncurses"}).with("SCREENDIR", home.path() / "screen");
    command.arguments.insert_range(command.arguments.begin(),
                                   Arguments{"screen", "-c", "/dev/null", "sh", "-c",
                                             R"("$@"; echo PROMPT; read -r line)", "-"});
    terminal.start(command);
    ASSERT_TRUE(terminal.waitFor("Best scores"));
    terminal.type(keys::ctrlC);
    EXPECT_TRUE(terminal.waitUntil([&] { return terminal.screen() == "PROMPT"; }));
    terminal.type(keys::enter);
    EXPECT_EQ(terminal.waitForExit(), 0);
}

TEST(Tones, StopOnPauseHelpMuteRestartAndLeavingTheGame) {
    for (const char* keyBytes : {"p", keys::f1, "\033OQ", keys::f8, keys::escape}) {
        SCOPED_TRACE(testing::PrintToString(keyBytes));
        UiDriver driver(UiDriver::Windows::No);
        driver.environment = {{"SDL_AUDIODRIVER", "disk"}, {"SDL_DISKAUDIOFILE", "audio"}};
        const auto endsInSilence = [&] {
            return driver.home.read("audio").ends_with(std::string(2048, '\0'));
        };
        driver.startGame("ncurses", "inputechogame", {"--option", "sound=on"});
        driver.pressKeys("h");
        driver.waitUntil(
            "a tone", [&] { return driver.home.read("audio").size() > 4096 && !endsInSilence(); });
        driver.typeText(keyBytes);
        driver.waitUntil("silence", endsInSilence);
        driver.quit();
    }
}

} // namespace
} // namespace arcade::rig
