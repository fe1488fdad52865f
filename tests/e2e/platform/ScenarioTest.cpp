// The same scenarios on each real display, with real keys and a real mouse.

#include "UiDriver.hpp"

#include <arcade/Color.hpp>

#include <algorithm>
#include <cstddef>
#include <string>
#include <thread>
#include <utility>

namespace arcade::rig {
namespace {

using testing::HasSubstr;
using Scenario = DisplayFixture;

TEST_P(Scenario, PersistsAScoreAcrossRestarts) {
    driver.home.installModule(getTestModulePath("probe"));
    driver.start(GetParam(), {"--player", "Ada"});
    driver.waitForText("Pacman");
    driver.playFromMenu("Probe");
    driver.waitForText("SCORE +0");
    driver.pressKeys("Up Left w d Down p");
    driver.waitForText("Resume");
    driver.pressKeys("Down Up Return");
    driver.waitForTextAbsent("Resume");
    driver.pressKeys("F1");
    driver.waitForText("Next display +F6, G");
    driver.pressKeys("Escape");
    driver.waitForText("Resume");
    driver.pressKeys("p");
    driver.waitForTextAbsent("Resume");
    driver.pressKeys("space space space");
    driver.waitForText("Game over");
    driver.waitForText("Score 8");
    driver.quit();

    driver.start(GetParam());
    driver.waitForText("1 Ada +8");
    driver.quit();
}

TEST_P(Scenario, GivesAnIGameModuleGameOneEventPerPressAndScoresItOnExit) {
    driver.startGame(GetParam(), "probe", {"--record", "play.rec"});
    driver.pressKeys("Up Up Left space Right Down");
    driver.waitForText("SCORE +6");
    driver.pressKeys("Escape");
    driver.waitForText("1 tester +6");
    driver.quit();
    EXPECT_THAT(driver.runCommand({"replay", "play.rec", "--json"}), HasSubstr(">UULARD "));
}

/// A snake's body is all that is green.
bool hasGreenCell(const UiDriver& driver) {
    constexpr int xtermGreen = 35;
    if (!driver.isTerminalDisplay()) {
        return driver.server->picture().count(rgb(Color::Green)) > 0;
    }
    for (int index = 0; index < 80 * 24; ++index) {
        const ScreenCell cell = driver.terminal.cell({index % 80, index / 80});
        if (cell.ink == xtermGreen || cell.paper == xtermGreen) {
            return true;
        }
    }
    return false;
}

TEST_P(Scenario, DrawsIGameModuleGamesOfAnySize) {
    for (const char* name : {"habits_O2", "habits_tall", "habits_huge"}) {
        driver.home.installModule(getTestModulePath(name));
    }
    driver.startGame(GetParam(), "habits_O0");
    for (int game = 0; game < 4; ++game) {
        driver.waitForText("SCORE +[1-9]");
        driver.waitUntil("the snake", [&] { return hasGreenCell(driver); });
        driver.pressKeys("p");
        driver.waitForText("Resume");
        driver.pressKeys("F7");
        driver.waitForTextAbsent("Resume");
    }
    driver.quit();
}

TEST_P(Scenario, OperatesTheMenusWithTheMouse) {
    driver.start(GetParam());
    driver.click("Snake");
    driver.waitForText("Eat, grow");
    driver.click(4);
    driver.waitForTextAbsent("Eat, grow");
    driver.click(5);
    driver.waitForText("Eat, grow");
    driver.click("walls");
    driver.waitForText("Mode .* wrap");
    driver.openControls();
    driver.click("Second ");
    driver.waitForText("Press the new key");
    driver.click(2);
    driver.waitForText("Second +Middle click, X");
    driver.click(" Back");
    driver.waitForText("Volume");
    driver.click(" Back");
    driver.click("Quit");
    EXPECT_EQ(driver.terminal.waitForExit(), 0);
}

/// A window's board is found by its colour, so that nothing here repeats the host's arithmetic.
void expectExactPointerCells(UiDriver& driver) {
    const Picture picture = driver.server->picture();
    const auto& pixels = picture.pixels;
    const auto first = std::ranges::find(pixels, rgb(Color::Purple)) - pixels.begin();
    const auto last =
        pixels.rend() - 1 - std::find(pixels.rbegin(), pixels.rend(), rgb(Color::Purple));
    const auto pixel = [&](std::ptrdiff_t index) {
        return Point{static_cast<int>(index % picture.width),
                     static_cast<int>(index / picture.width)};
    };
    for (const auto& [to, expected] : {std::pair{pixel(first), "at 7,4"},
                                       {pixel(first) - Point{1, 1}, "at 6,3"},
                                       {pixel(last), "at 7,4"},
                                       {pixel(last) + Point{1, 1}, "at 8,5"},
                                       {Point{1, 1}, "outside"}}) {
        driver.server->movePointer(to);
        driver.waitForText(expected);
    }
}

TEST_P(Scenario, GivesAGameThePointerInCellsAtAnySize) {
    driver.startGame(GetParam(), "inputechogame");
    if (driver.isTerminalDisplay()) {
        for (const Point size : {Point{80, 24}, {131, 43}}) {
            driver.terminal.resize(size);
            driver.waitUntil("the new size",
                             [&] { return driver.findText("Menu").y > size.y * 3 / 4; });
            driver.movePointer(driver.findText("@"));
            driver.waitForText("at 7,4");
            driver.movePointer({0, 0});
            driver.waitForText("outside");
        }
    } else {
        for (const Point size : {Point{1011, 490}, {650, 687}}) {
            driver.server->xdotool({"windowsize", std::to_string(driver.server->window()),
                                    std::to_string(size.x), std::to_string(size.y)});
            driver.waitUntil("the new size",
                             [&] { return driver.server->picture().width == size.x; });
            const std::string tick = driver.waitForText("tick [0-9]+\\.");
            driver.waitForTextAbsent(tick);
            driver.waitForText("outside");
            expectExactPointerCells(driver);
        }
        driver.pressKeys("F11");
        driver.waitUntil("full screen", [&] { return driver.server->picture().width == 1280; });
        driver.waitForText("tick");
        expectExactPointerCells(driver);
    }
    for (const int button : {1, 4, 4, 3, 5, 4}) {
        driver.click(button);
    }
    driver.waitForText("\\+a-a\\+s-s");
    driver.waitForText("wheel 2");
    driver.quit();
}

TEST_P(Scenario, PausesAndReleasesEverythingOnFocusLoss) {
    driver.startGame(GetParam(), "inputechogame");
    driver.isTerminalDisplay() ? driver.pressKeys("Left") : driver.server->keyDown("Left");
    driver.waitForText("\\+l");
    driver.loseFocus();
    driver.waitForText("Resume");
    if (!driver.isTerminalDisplay()) {
        ASSERT_TRUE(driver.server->focusWindow());
    }
    driver.pressKeys("p h");
    driver.waitForText(" \\+l-l\\+H-H");
    driver.quit();
}

TEST_P(Scenario, IgnoresAKeyHeldThroughGameOver) {
    driver.startGame(GetParam(), "probe");
    driver.pressKeys("Up space space");
    driver.waitForText("SCORE +3");
    if (driver.isTerminalDisplay()) {
        driver.pressKeys("space");
        for (int repeat = 0; repeat < 25; ++repeat) {
            std::this_thread::sleep_for(Duration(repeat == 0 ? 300 : 25));
            driver.pressKeys("space");
        }
        driver.pressKeys("space");
    } else {
        driver.server->xdotool({"keydown", "space", "sleep", "0.9", "keyup", "space"});
    }
    driver.waitForText("Game over");
    driver.pressKeys("Up Return");
    driver.waitForText("1 tester +4");
    driver.quit();
}

TEST_P(Scenario, TakesAUnicodeNameAndFiresNoHotkey) {
    if (driver.server) {
        ASSERT_EQ(run(driver.server->on(driver.home.command({"setxkbmap", "de"}))).status, 0);
    }
    driver.start(GetParam());
    driver.click("tester");
    driver.waitForText("Your name");
    driver.typeText("Grüßen mpqx");
    driver.pressKeys("BackSpace");
    driver.waitForText("Gr.+en mpq[^x]");
    if (driver.server) {
        ASSERT_EQ(run(driver.server->on(driver.home.command({"setxkbmap", "ru"}))).status, 0);
    }
    driver.typeText("пьз");
    driver.pressKeys("Return");
    driver.waitForTextAbsent("Your name");
    driver.waitForText("Player +Gr");
    EXPECT_THAT(driver.home.read(driver.home.config() / "settings.toml"),
                HasSubstr("Grüßen mpqпьз"));
}

TEST_P(Scenario, RebindsAKeyShowsItAndKeepsIt) {
    const std::string config = "# Mine\n[bindings]\nleft = ['J']\ndwon = ['K']\n";
    driver.home.write(driver.home.config() / "config.toml", config);
    driver.start(GetParam());
    driver.waitForText(R"(config.toml:4: no action "dwon"; did you mean "down"\?)");
    driver.openControls();
    driver.click("Pause  ");
    driver.waitForText("Press the new key");
    driver.pressKeys("r");
    driver.waitForText("R is also Restart");
    driver.pressKeys("Return");
    driver.waitForText("Press the new key");
    driver.pressKeys("o");
    driver.waitForText("Pause +O, Pad Start");
    driver.quit();
    EXPECT_THAT(driver.terminal.output(), HasSubstr("arcade: " + driver.home.config().native()));

    driver.startGame(GetParam(), "inputechogame");
    driver.waitForText("Pause +O");
    driver.pressKeys("p Left j");
    driver.waitForText(" \\+l-l[^+]");
    driver.pressKeys("o");
    driver.openControls();
    driver.click("ZQSD");
    driver.waitForText("Up +Up, Z, D-pad");
    driver.click("HJKL");
    driver.waitForText("Up +Up, K, D-pad");
    driver.click("Reset");
    driver.waitForText("Pause +P, Pause");
    driver.quit();
    EXPECT_EQ(driver.home.read(driver.home.config() / "config.toml"), config);
}

TEST(Settings, OfOneGameApplyToItAloneAndAreCheckedAgainstIt) {
    UiDriver driver(UiDriver::Windows::No);
    driver.home.installModule(getTestModulePath("inputechogame"), "inputechogame2.so");
    driver.home.write(driver.home.config() / "config.toml", R"([games.inputechogame.bindings]
signal = ["Ctrl+J"]
signl = ["K"]
pause = ["O"]
[games.snak.bindings]
up = ["H"]
)");
    driver.start("ncurses");
    driver.waitForText(R"(:3: no action "signl"; did you mean "signal")");
    driver.waitForText(R"(:5: no game "snak"; did you mean "snake")");
    driver.playFromMenu("InputEcho");
    driver.waitForText("tick");
    driver.typeText("h\n");
    driver.waitForText(" \\+H-H ");
    driver.pressKeys("o");
    driver.waitForText("Resume +O");
    driver.pressKeys("o");
    driver.waitForTextAbsent("Resume");
    driver.quit();
}

INSTANTIATE_TEST_SUITE_P(On, Scenario, allDisplays, byDisplayName);

TEST(SmallTerminal, PausesAndNamesTheSizeThatIsNeeded) {
    UiDriver driver(UiDriver::Windows::No);
    driver.start("ncurses", {"--game", "pacman"});
    driver.waitForText("SCORE");
    driver.terminal.resize({70, 20});
    driver.waitForText("needs 80x24.*70x20");
    driver.terminal.resize({80, 24});
    driver.waitForText("Resume");
    driver.quit();
}

} // namespace
} // namespace arcade::rig
