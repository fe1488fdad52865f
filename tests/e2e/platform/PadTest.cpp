// The host driven by SDL's virtual controllers, which VirtualPads.cpp attaches inside it.

#include "UiDriver.hpp"

#include <arcade/device/DeviceEvent.hpp>

#include <xcb/screensaver.h>
#include <xcb/xcb.h>

#include <cstddef>
#include <cstdlib>
#include <fstream>
#include <initializer_list>
#include <memory>
#include <string>

namespace arcade::rig {
namespace {

using enum PadButton;

class Pads : public testing::Test {
protected:
    void SetUp() override {
#ifdef __SANITIZE_ADDRESS__
        GTEST_SKIP() << "AddressSanitizer must be the first library to load";
#endif
        driver.environment["LD_PRELOAD"] = getTestModulePath("virtualpads");
        // Hides any real pad of the machine that runs the tests.
        driver.environment["SDL_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT"] = "0x0000/0x0000";
        sendCommand("plug", 0);
    }

    void sendCommand(const char* verb, int pad, int code = 0, int value = 0) {
        std::ofstream(driver.home.path() / "pads", std::ios::app)
            << verb << ' ' << pad << ' ' << code << ' ' << value << '\n';
    }
    void setButton(PadButton button, bool down, int pad = 0) {
        sendCommand("button", pad, static_cast<int>(button), down ? 1 : 0);
    }
    void tapButtons(std::initializer_list<PadButton> buttons, int pad = 0) {
        for (const PadButton button : buttons) {
            setButton(button, true, pad);
            setButton(button, false, pad);
        }
    }
    void moveAxis(PadAxis axis, int value) {
        sendCommand("axis", 0, static_cast<int>(axis), value);
    }

    UiDriver driver;
};

TEST_F(Pads, OperateEveryScreenWithoutAKeyboard) {
    driver.home.installModule(getTestModulePath("probe"), "arcade_a.so");
    driver.start("sdl2");
    driver.waitForText("Probe");
    tapButtons({DPadUp, DPadUp, A});
    driver.waitForText("Your name");
    tapButtons({DPadUp, A, DPadRight, A, DPadDown, A});
    driver.waitForText("Player +12");
    driver.waitForText("A Choose");

    tapButtons({DPadDown, DPadLeft, DPadLeft, A});
    driver.waitForText("Volume");
    tapButtons({DPadUp, DPadUp, A});
    driver.waitForText("Reset to defaults");
    tapButtons({A});
    driver.waitForText("Press the new key");
    tapButtons({Y});
    driver.waitForText("Up +Pad Y, Up, W");
    tapButtons({B, B, B, A});
    driver.waitForText("SCORE +0");
    tapButtons({Y, RightShoulder});
    driver.waitForDisplay("sfml");
    tapButtons({DPadLeft, Start});
    driver.waitForText("Resume");
    tapButtons({B});
    driver.waitForText("1 12 +2");

    tapButtons({RightShoulder});
    driver.waitForDisplay("ncurses");
    tapButtons({DPadUp, DPadRight, DPadRight, DPadRight, A});
    EXPECT_EQ(driver.terminal.waitForExit(), 0);
}

TEST_F(Pads, SteerOnEveryDisplayWithTheDeadZoneThatIsSet) {
    driver.home.write(driver.home.config() / "config.toml", "[input]\ndead_zone = 0.25");
    driver.startGame("sdl2", "inputechogame");
    for (const char* next : {"sfml", "ncurses", "sdl2"}) {
        moveAxis(PadAxis::LeftY, 7000);
        moveAxis(PadAxis::LeftX, -10000);
        moveAxis(PadAxis::LeftX, 0);
        tapButtons({DPadUp, Y, RightShoulder});
        driver.waitForDisplay(next);
        driver.waitForText("Press any key");
        tapButtons({X});
        driver.waitForText("-l\\+u-u\\+H-H\\+s-s *[^ +]");
        driver.waitForText("Pause +Start");
    }
    driver.quit();
}

TEST_F(Pads, AreAPlayerEachAndUnpluggingOnePausesAndReleases) {
    driver.startGame("ncurses", "inputechogame", {"--option", "players=two"});
    sendCommand("plug", 1);
    driver.waitForText("Pad 2: ");
    setButton(DPadLeft, true, 0);
    setButton(DPadDown, true, 1);
    driver.waitForText("\\+l\\+D");
    sendCommand("unplug", 1);
    driver.waitForText("Pad 2 was unplugged");
    driver.waitForText("Resume");
    tapButtons({Start});
    driver.waitForText("\\+l\\+D-D-l");
    driver.quit();
}

TEST_F(Pads, WorkAgainAfterBeingPluggedBackIn) {
    driver.startGame("ncurses", "inputechogame");
    setButton(DPadLeft, true);
    moveAxis(PadAxis::RightX, 30000);
    driver.waitForText("\\+l");
    sendCommand("unplug", 0);
    driver.waitForText("Resume");
    sendCommand("plug", 0);
    tapButtons({Start, DPadLeft, X});
    moveAxis(PadAxis::LeftY, 30000);
    driver.waitForText("\\+l-l\\+l-l\\+s-s\\+d");
    driver.quit();
}

TEST_F(Pads, FollowTheButtonMappingOfTheirModel) {
    driver.startGame("ncurses", "inputechogame");
    sendCommand("plug-generic", 1);
    driver.waitForText("Pad 2: ");
    constexpr int hatUp = 1, rawY = 0, rawX = 3, rawStart = 9;
    for (const int value : {1, 0}) {
        sendCommand("button", 1, rawY, value);
    }
    sendCommand("hat", 1, 0, hatUp);
    sendCommand("button", 1, rawX, 1);
    sendCommand("axis", 1, 1, 30000);
    driver.waitForText("\\+H-H\\+u\\+s\\+l");
    sendCommand("button", 1, rawStart, 1);
    driver.waitForText("Resume");
    driver.quit();
}

bool isScreenSaverActive(const XServer& server) {
    const std::unique_ptr<xcb_connection_t, decltype(&xcb_disconnect)> connection(
        xcb_connect(server.name().c_str(), nullptr), xcb_disconnect);
    const xcb_window_t root = xcb_setup_roots_iterator(xcb_get_setup(connection.get())).data->root;
    const std::unique_ptr<xcb_screensaver_query_info_reply_t, decltype(&std::free)> info(
        xcb_screensaver_query_info_reply(
            connection.get(), xcb_screensaver_query_info(connection.get(), root), nullptr),
        std::free);
    return info->state == XCB_SCREENSAVER_STATE_ON;
}

TEST_F(Pads, KeepTheScreenSaverOffDuringPlayOnly) {
    const std::string address = "unix:path=" + (driver.home.path() / "bus").native();
    const Process bus(driver.home.command(
        {"dbus-daemon", "--session", "--print-address", "--address=" + address}));
    driver.waitUntil("the session bus", [&] { return !bus.out().empty(); });
    const Process monitor(driver.home.command({"dbus-monitor", "--address", address}));
    driver.waitUntil("the bus monitor", [&] { return monitor.out().contains("NameLost"); });

    driver.startGame("ncurses", "inputechogame");
    tapButtons({X});
    std::size_t requestOffset = 0;
    driver.waitUntil("an Inhibit call", [&] {
        return (requestOffset = monitor.out().find("member=Inhibit")) != std::string::npos;
    });
    ASSERT_EQ(run(driver.server->on(driver.home.command({"xset", "s", "1", "s", "reset"}))).status,
              0);
    EXPECT_FALSE(
        waitForCondition([&] { return isScreenSaverActive(*driver.server); }, Duration(2000)));
    EXPECT_FALSE(monitor.out().substr(requestOffset).contains("NameLost"));

    tapButtons({Back});
    driver.waitUntil("the screen saver", [&] { return isScreenSaverActive(*driver.server); });
    driver.waitUntil("the end of the inhibition",
                     [&] { return monitor.out().substr(requestOffset).contains("NameLost"); });
    driver.quit();
}

TEST_F(Pads, SteerASnakeEachInADuel) {
    sendCommand("plug", 1);
    driver.start("ncurses", {"--game", "snake", "--option", "mode=duel"});
    driver.waitForText("Pad 2: ");
    tapButtons({DPadDown}, 1);
    // Left alone, the two reach their walls together.
    driver.waitForText("ROUND TO PLAYER 1");
    driver.waitForText("GET READY");
    tapButtons({DPadUp}, 0);
    driver.waitForText("ROUND TO PLAYER 2");
    driver.quit();
}

} // namespace
} // namespace arcade::rig
