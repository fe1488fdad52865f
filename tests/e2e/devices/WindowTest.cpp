#include "graphicals/raster/Raster.hpp"
#include "tests/e2e/devices/DeviceModule.hpp"
#include "tests/support/XServer.hpp"

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <iterator>
#include <string>

namespace arcade {
namespace {

void drawScene(ICanvas& canvas, int step) {
    const Look cells[] = {Tile::Wall, Tile::Dot, Tile::Food, Tile::Ghost};
    const Sprite pacman{static_cast<std::int16_t>(step), 8, subcells, Tile::Pacman};
    canvas.drawRect({1, 1, 40, 20}, Color::Shade, Color::Cyan);
    canvas.drawText({3, 1}, std::to_string(step).c_str(), Color::Yellow, Color::Default);
    canvas.drawGrid({44, 2, 12, 6}, {2, 2, cells, &pacman, nullptr, nullptr, 1});
}

class Windows : public testing::TestWithParam<const char*> {
protected:
    using Kind = DeviceEvent::Kind;

    /// SFML can use only one server in a process.
    static rig::XServer& getServer() {
        static rig::XServer shared(rig::XServer::Manager::None, {1000, 700});
        return shared;
    }

    void SetUp() override {
        unsetenv("WAYLAND_DISPLAY");
        unsetenv("SDL_VIDEODRIVER");
        setenv("DISPLAY", getServer().name().c_str(), 1);
        setLayout("us");
    }

    static void setLayout(const std::string& name, const std::string& option = "") {
        ASSERT_EQ(rig::run(getServer().on({{"setxkbmap", name, "-option", "", "-option", option}}))
                      .status,
                  0);
    }

    const char* reopenDisplay() {
        display.reset();
        display = createDevice<IDisplay>(GetParam(), "Display");
        return display->open();
    }

    DeviceEvent waitForEventKind(Kind kind) {
        for (;;) {
            if (const DeviceEvent event = waitForEvent(*display); event.kind == kind) {
                return event;
            }
        }
    }

    /// The presses and text of these keys, by X keycode or name, as words such as "^c" and "'c".
    std::u32string typeKeys(rig::Arguments keys) {
        keys.insert(keys.begin(), "key");
        keys.emplace_back("Pause");
        getServer().xdotool(keys);
        std::u32string words;
        for (DeviceEvent event; (event = waitForEvent(*display)).code != KeyPause;) {
            if (event.kind == Kind::KeyPress || event.kind == Kind::Text) {
                words += event.kind == Kind::Text        ? U"'"
                         : (event.modifiers & Ctrl) != 0 ? U"^"
                                                         : U"";
                words += {event.code, ' '};
            }
        }
        waitForEventKind(Kind::KeyRelease);
        return words;
    }

    /// Waits until the window equals a raster of `size` that shows the scene at `step`.
    bool waitForScene(int step, Point size) {
        Raster raster(size.x, size.y);
        drawScene(raster, step);
        raster.renderFrame();
        const rig::Picture expected{
            size.x, size.y, {raster.getPixels(), raster.getPixels() + size.x * size.y}};
        return rig::waitForCondition([&] {
            for (DeviceEvent event; display->nextEvent(event);) {
            }
            drawScene(*display, step);
            display->present();
            return getServer().picture() == expected;
        });
    }

    Device<IDisplay> display{nullptr, nullptr};
};

TEST_P(Windows, ShowTheRastersPixelsAtEverySizeAndThenSleep) {
    ASSERT_STREQ(reopenDisplay(), nullptr);
    EXPECT_TRUE(waitForScene(0, {800, 600}));
    EXPECT_TRUE(waitForScene(5, {800, 600}));
    display->setFullScreen(true);
    EXPECT_TRUE(waitForScene(5, {1000, 700}));
    display->setFullScreen(false);
    EXPECT_TRUE(waitForScene(6, {800, 600}));
    getServer().xdotool({"windowsize", std::to_string(getServer().window()), "501", "333"});
    EXPECT_TRUE(waitForScene(7, {501, 333}));
    EXPECT_TRUE(rig::waitForCondition([&] {
        DeviceEvent event;
        return !display->nextEvent(event) && display->wait().milliseconds == -1;
    }));
}

TEST_P(Windows, ReportThePointerInCharacterCells) {
    ASSERT_STREQ(reopenDisplay(), nullptr);
    display->setFullScreen(true);
    ASSERT_TRUE(waitForScene(0, {1000, 700}));
    getServer().movePointer({60 + 11 * 7 + 5, 20 + 22 * 3});
    getServer().click(3);
    getServer().click(5);
    const DeviceEvent press = waitForEventKind(Kind::MousePress);
    EXPECT_EQ(static_cast<MouseButton>(press.code), MouseButton::Right);
    EXPECT_FLOAT_EQ(press.x, 7.5F);
    EXPECT_NEAR(press.y, 3, 0.05);
    waitForEventKind(Kind::MouseRelease);
    EXPECT_EQ(waitForEventKind(Kind::Wheel).y, -1);
}

TEST_P(Windows, ReportKeysByLabelAndTextOnAnyLayout) {
    ASSERT_STREQ(reopenDisplay(), nullptr);
    EXPECT_EQ(typeKeys({"w", "shift+w", "ctrl+1", "space"}), U"w 'w w 'W ^1   '  ");
    EXPECT_EQ(typeKeys({"Left", "KP_Enter", "F12"}),
              (std::u32string{KeyLeft, ' ', KeyEnter, ' ', KeyF12, ' '}));
    setLayout("fr");
    EXPECT_EQ(typeKeys({"25", "11", "34", "26"}), U"z 'z é 'é ê 'ê ");
    setLayout("us", "caps:swapescape");
    EXPECT_EQ(typeKeys({"66", "09", "09"}), (std::u32string{KeyEscape, ' '}));
    setLayout("ru");
    EXPECT_EQ(typeKeys({"25", "47"}), U"w 'ц ; 'ж ");
}

TEST_P(Windows, AKeyHeldBeforeOpeningOnlyRepeats) {
    const auto waitForKeyEventKind = [&] {
        for (;;) {
            const Kind kind = waitForEvent(*display).kind;
            if (kind <= Kind::KeyRepeat || kind == Kind::FocusLost) {
                return kind;
            }
        }
    };
    ASSERT_STREQ(reopenDisplay(), nullptr);
    getServer().keyDown("F6");
    EXPECT_EQ(waitForKeyEventKind(), Kind::KeyPress);
    ASSERT_STREQ(reopenDisplay(), nullptr);
    EXPECT_EQ(waitForKeyEventKind(), Kind::KeyRepeat);
    EXPECT_EQ(waitForKeyEventKind(), Kind::KeyRepeat);
    getServer().keyUp("F6");
    getServer().key("F6");
    waitForEventKind(Kind::KeyRelease);
    EXPECT_EQ(waitForKeyEventKind(), Kind::KeyPress);
}

TEST_P(Windows, AutoRepeatDuringOpeningIsNoPress) {
    ASSERT_EQ(rig::run(getServer().on({{"xset", "r", "rate", "1", "250"}})).status, 0);
    getServer().keyDown("F6");
    ASSERT_STREQ(reopenDisplay(), nullptr);
    for (int repeatCount = 0; repeatCount < 50;) {
        const Kind kind = waitForEvent(*display).kind;
        EXPECT_NE(kind, Kind::KeyPress);
        repeatCount += kind == Kind::KeyRepeat ? 1 : 0;
    }
    getServer().keyUp("F6");
    ASSERT_EQ(rig::run(getServer().on({{"xset", "r", "rate"}})).status, 0);
}

TEST_P(Windows, FollowAWindowManager) {
    const rig::TempHome home;
    const rig::Process manager(
        getServer().on(home.command({"openbox", "--sm-disable", "--startup", "touch ready"})));
    ASSERT_TRUE(rig::waitForCondition([&] { return exists(home.path() / "ready"); }));
    ASSERT_STREQ(reopenDisplay(), nullptr);
    display->setFullScreen(true);
    EXPECT_TRUE(waitForScene(0, {1000, 700}));
    display->setFullScreen(false);
    EXPECT_TRUE(waitForScene(0, {800, 600}));
    // Not by Alt+F4, which a busy Openbox can miss.
    const std::string window = std::to_string(getServer().window());
    ASSERT_EQ(rig::run(getServer().on(home.command({"wmctrl", "-i", "-c", window}))).status, 0);
    waitForEventKind(Kind::Close);
    getServer().xdotool({"windowminimize", window});
    waitForEventKind(Kind::FocusLost);
    display.reset();
}

TEST_P(Windows, LeakNoWindowDescriptorOrThread) {
    const auto countResourcesAfter = [&](int cycles) {
        for (int cycle = 0; cycle < cycles; ++cycle) {
            EXPECT_STREQ(reopenDisplay(), nullptr);
            display->present();
        }
        display.reset();
        const auto count = [](const char* directory) {
            return std::distance(std::filesystem::directory_iterator(directory), {});
        };
        return count("/proc/self/fd") + count("/proc/self/task");
    };
    const auto baseline = countResourcesAfter(1);
    EXPECT_LE(countResourcesAfter(4), baseline);
    EXPECT_TRUE(rig::waitForCondition([] { return getServer().window() == 0; }));
}

TEST_P(Windows, ReportAMissingServer) {
    unsetenv("DISPLAY");
    EXPECT_STREQ(reopenDisplay(), "no X server: DISPLAY is not set");
}

/// Neither library can be used again in a process that has lost its server.
using WindowsDeathTest = Windows;

TEST_P(WindowsDeathTest, SurviveTheLossOfTheServer) {
    GTEST_FLAG_SET(death_test_style, "threadsafe");
    const auto stopServer = [&] {
        reopenDisplay();
        getServer().stop();
        drawScene(*display, 0);
        display->present();
        waitForEventKind(Kind::Lost);
        std::fputs(reopenDisplay(), stderr);
        display.reset();
        std::exit(7);
    };
    EXPECT_EXIT(stopServer(), testing::ExitedWithCode(7), "cannot start again");
}

const auto windowModules = testing::Values("sdl2", "sfml");
const auto moduleName = [](const auto& test) { return std::string(test.param); };
INSTANTIATE_TEST_SUITE_P(On, Windows, windowModules, moduleName);
INSTANTIATE_TEST_SUITE_P(On, WindowsDeathTest, windowModules, moduleName);

} // namespace
} // namespace arcade
