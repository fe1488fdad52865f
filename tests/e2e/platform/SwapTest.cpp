#include "UiDriver.hpp"

#include <set>
#include <string>
#include <utility>

namespace arcade::rig {
namespace {

constexpr std::pair<const char*, const char*> allSixSwaps[] = {{"F6", "sfml"}, {"F6", "ncurses"},
                                                               {"g", "sdl2"},  {"F5", "ncurses"},
                                                               {"F5", "sfml"}, {"F5", "sdl2"}};

TEST(Swap, WorksBetweenAllDisplaysInTheMenu) {
    UiDriver driver;
    driver.start("sdl2");
    driver.click("Snake");
    driver.movePointer({0, 0});
    for (const auto& [key, display] : allSixSwaps) {
        driver.waitForText("Eat, grow");
        driver.pressKeys(key);
        driver.waitForDisplay(display);
    }
    driver.waitForText("Eat, grow");
    driver.quit();
}

TEST(Swap, WorksBetweenAllDisplaysAtTheSameTick) {
    UiDriver driver;
    driver.startGame("sdl2", "inputechogame");
    driver.pressKeys("Up");
    driver.waitForText("\\+u-u");
    std::set<std::string> ticks;
    for (const auto& [key, display] : allSixSwaps) {
        driver.pressKeys(key);
        driver.waitForDisplay(display);
        driver.waitForText("Press any key");
        ticks.insert(driver.waitForText("tick [0-9]+\\."));
    }
    EXPECT_THAT(ticks, testing::SizeIs(1));
    driver.pressKeys("Left");
    driver.waitForText("\\+u-u\\+l-l");
    driver.waitForTextAbsent(*ticks.begin());
    driver.quit();
}

TEST(Swap, KeepsAPacmanSessionAndItsScore) {
    UiDriver driver;
    driver.start("sdl2");
    driver.playFromMenu("Pacman");
    driver.waitForText("SCORE");
    driver.server->keyDown("Left");
    driver.waitForText("SCORE +[1-9]");
    driver.server->keyUp("Left");
    driver.pressKeys("F6");
    driver.waitForDisplay("sfml");
    const std::string line = driver.waitForText("SCORE +[0-9]+");
    driver.pressKeys("F6");
    driver.waitForDisplay("ncurses");
    driver.waitForText(line + " ");
    driver.quit();
    EXPECT_THAT(driver.runCommand({"scores", "pacman"}),
                testing::ContainsRegex("1  tester +" + line.substr(line.rfind(' ')) + " "));
}

TEST(FirstDisplay, IsTheTerminalOverSshAndElseTheLastOneUsed) {
    UiDriver driver;
    driver.start("sfml");
    driver.waitForText("Snake");
    driver.quit();
    const Command plain = driver.server->on(driver.home.arcade());
    driver.terminal.start(plain.with("SSH_TTY", "/dev/pts/0"));
    driver.waitForDisplay("ncurses");
    driver.waitForText("Best scores");
    driver.quit();
    driver.terminal.start(plain);
    driver.waitForDisplay("sfml");
    driver.waitForText("SDL2 +~SFML");
    driver.quit();
}

TEST(Swap, HappensOnceForAHeldKeyAndReleasesTheOthers) {
    UiDriver driver;
    driver.startGame("sdl2", "inputechogame");
    driver.server->keyDown("Down");
    for (const auto& [key, display] : {std::pair{"F6", "sfml"}, {"F5", "sdl2"}}) {
        driver.server->keyDown(key);
        driver.waitForDisplay(display);
        const unsigned long window = driver.server->window();
        // Past the start of the server's auto-repeat.
        driver.server->xdotool({"sleep", "0.9", "keyup", key});
        driver.pressKeys("h");
        driver.waitForTextAbsent("Press any key");
        EXPECT_EQ(driver.server->window(), window);
    }
    driver.waitForText(" \\+d-d\\+H-H\\+H-H");
    driver.quit();
}

TEST(Swap, ReportsAWindowErrorAndStaysInTheTerminal) {
    UiDriver driver(UiDriver::Windows::No);
    driver.startGame("ncurses", "inputechogame");
    driver.pressKeys("F6");
    driver.waitForText("Cannot open arcade_sdl2.so: .*DISPLAY");
    driver.pressKeys("Up");
    driver.waitForText("\\+u-u");
    driver.quit();
}

TEST(Swap, SkipsTheTerminalWhenThereIsNone) {
    UiDriver driver;
    const Process host(driver.server->on(driver.home.arcade({"sfml"})));
    driver.waitForDisplay("sfml");
    driver.waitForText("Snake");
    driver.pressKeys("F6");
    driver.waitForDisplay("sdl2");
    driver.waitForText("Cannot open arcade_ncurses.so: ");
    driver.pressKeys("ctrl+c");
    EXPECT_EQ(host.wait(), 0);
    EXPECT_THAT(host.err(), testing::ContainsRegex("arcade: Cannot open arcade_ncurses.so: "));
}

} // namespace
} // namespace arcade::rig
