#pragma once

#include "tests/support/Terminal.hpp"
#include "tests/support/XServer.hpp"

#include <gmock/gmock.h>

#include <functional>
#include <optional>
#include <string>

namespace arcade::rig {

/// Drives the real host through a terminal and optionally an X server, with the same calls on every
/// display. A wait that fails throws, with the screen in its message.
class UiDriver {
public:
    enum class Windows { No, Yes };

    explicit UiDriver(Windows windows = Windows::Yes);

    /// Runs `arcade DISPLAY ARGUMENTS...` and waits for that display.
    void start(const std::string& display, Arguments arguments = {});
    /// Starts a test module at once.
    void startGame(const std::string& display, const std::string& module, Arguments more = {});
    /// Waits for `display` to replace the previous one.
    void waitForDisplay(const std::string& display);
    /// Presses Ctrl+Q, and expects a clean exit and the terminal as it was.
    void quit();
    [[nodiscard]] bool isTerminalDisplay() const { return display_ == "ncurses"; }

    /// Keys have xdotool's names, and spaces between them.
    void pressKeys(const std::string& names) const;
    void typeText(const std::string& text) const;
    /// To a character cell.
    void movePointer(Point cell);
    /// 1 is left, 3 right, 4 and 5 the wheel.
    void click(int button = 1) const;
    /// Waits for the text, and clicks it.
    void click(const std::string& text);
    /// Selects the game in the menu, starts it, and waits for its countdown to end.
    void playFromMenu(const std::string& title);
    /// From the menu or the pause menu.
    void openControls();
    void loseFocus() const;

    [[nodiscard]] std::string readScreen();
    /// Waits for a match of a POSIX extended regular expression, and returns it.
    std::string waitForText(const std::string& pattern);
    void waitForTextAbsent(const std::string& text);
    /// Waits for the text, and returns the cell where it starts.
    Point findText(const std::string& text);
    void waitUntil(const std::string& description, const std::function<bool()>& condition);
    /// What `arcade ARGUMENTS...` prints for this player.
    [[nodiscard]] std::string runCommand(const Arguments& arguments) const;

    TempHome home;
    std::optional<XServer> server;
    Terminal terminal;
    /// Overrides the host's environment variables.
    Environment environment;

private:
    std::string display_;
    unsigned long window_ = 0;
    Point pointer_;
};

/// For a suite that runs on each display.
class DisplayFixture : public testing::TestWithParam<std::string> {
protected:
    UiDriver driver{GetParam() == "ncurses" ? UiDriver::Windows::No : UiDriver::Windows::Yes};
};

inline const auto allDisplays = testing::Values<std::string>("sdl2", "sfml", "ncurses");
inline const auto byDisplayName = [](const auto& test) { return test.param; };

} // namespace arcade::rig
