// Layouts, and the host in a real terminal that reports releases.

#include "UiDriver.hpp"

#include <string>

namespace arcade::rig {
namespace {

/// X keycodes, which identify physical keys.
struct Layout {
    const char* name;
    /// The keys for W, A, S, D and X, and for Ctrl+Q.
    const char* letters;
    const char* quit;
};

constexpr Layout layouts[] = {{"fr", "52 24 39 40 53", "37+38"},
                              {"de", "25 38 39 40 53", "37+24"},
                              {"ru", "25 38 39 40 53", "37+24"}};
constexpr const char* keycodeOfP = "33";

void setLayout(UiDriver& driver, const Layout& layout) {
    ASSERT_EQ(run(driver.server->on(driver.home.command({"setxkbmap", layout.name}))).status, 0);
}

using Layouts = DisplayFixture;

TEST_P(Layouts, ReachEveryFunction) {
    for (const Layout& layout : layouts) {
        SCOPED_TRACE(layout.name);
        setLayout(driver, layout);
        driver.startGame(GetParam(), "inputechogame");
        driver.pressKeys(layout.letters);
        driver.waitForText("\\+l-l\\+d-d\\+r-r\\+s-s");
        driver.pressKeys(keycodeOfP);
        driver.waitForText("Resume");
        driver.pressKeys("F8");
        driver.waitForTextAbsent("+s-s");
        driver.pressKeys("Up Tab space Return");
        driver.waitForText(" \\+u-u\\+s-s\\+a-a\\+e-e");
        driver.pressKeys("Pause");
        driver.waitForText("Resume");
        driver.pressKeys("Escape");
        driver.waitForText("Best scores");
        driver.pressKeys(layout.quit);
        EXPECT_EQ(driver.terminal.waitForExit(), 0);
    }
}

INSTANTIATE_TEST_SUITE_P(On, Layouts, testing::Values<std::string>("sdl2", "sfml"), byDisplayName);

TEST(Kitty, ReportsRealHoldsOnEveryLayout) {
    UiDriver driver;
    // In this process the game prints to the host's log, which can be read while it runs.
    Command command = driver.home.arcade(
        {"ncurses", "--game", getTestModulePath("inputechogame"), "--in-process"});
    command.arguments.insert(command.arguments.begin(),
                             {"kitty", "--config", "NONE", "-o", "initial_window_width=80c", "-o",
                              "initial_window_height=24c", "-o", "remember_window_size=no"});
    const Process kitty(driver.server->on(command));
    driver.waitForDisplay("kitty");
    const auto readLog = [&] { return driver.home.read(driver.home.state() / "arcade.log"); };
    const auto waitForLog = [&](const std::string& end) {
        driver.waitUntil(end, [&] { return readLog().ends_with(end); });
    };
    // Keys are taps, of which only one is held, until kitty has enabled the protocol.
    driver.waitUntil("true releases", [&] {
        driver.server->xdotool({"keydown", "Up", "Left", "keyup", "Left", "Up", "sleep", "0.1"});
        return readLog().ends_with("+u+l-l-u");
    });
    driver.server->xdotool({"key", "h", "keydown", "Down", "sleep", "0.9"});
    waitForLog("-H+d");
    driver.server->keyUp("Down");
    waitForLog("-H+d-d");
    for (const Layout& layout : layouts) {
        setLayout(driver, layout);
        driver.pressKeys(std::string("space ") + layout.letters);
        waitForLog("+a-a+u-u+l-l+d-d+r-r+s-s");
        driver.pressKeys("Return");
        waitForLog("+e-e");
    }
    driver.pressKeys(layouts[2].quit);
    EXPECT_EQ(kitty.wait(), 0);
}

TEST(PlainTerminal, NeverQuitsOnEscapeNorReadsASequenceAsKeys) {
    UiDriver driver(UiDriver::Windows::No);
    driver.startGame("ncurses", "inputechogame");
    driver.typeText("\033[99;9zцh");
    driver.waitForText(" \\+H-H");
    driver.pressKeys("Escape");
    driver.waitForText("Best scores");
    driver.typeText("\033\033");
    driver.pressKeys("F1");
    driver.waitForText("Next display +F6");
    driver.quit();
}

} // namespace
} // namespace arcade::rig
