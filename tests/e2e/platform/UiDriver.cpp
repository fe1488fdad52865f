#include "UiDriver.hpp"

#include "WindowText.hpp"

#include <regex.h>

#include <cstddef>
#include <functional>
#include <map>
#include <optional>
#include <sstream>
#include <stdexcept>
#include <string>
#include <thread>

namespace arcade::rig {
namespace {

std::string getKeyBytes(const std::string& name) {
    static const std::map<std::string, std::string> named{
        {"Up", keys::up},        {"Down", keys::down},
        {"Left", keys::left},    {"Right", keys::right},
        {"Return", keys::enter}, {"Escape", keys::escape},
        {"F1", keys::f1},        {"F5", keys::f5},
        {"F6", keys::f6},        {"F7", keys::f7},
        {"F8", keys::f8},        {"space", " "},
        {"ctrl+q", keys::ctrlQ}, {"BackSpace", keys::backspace}};
    return name.size() == 1 ? name : named.at(name);
}

std::string formatMouseReport(int button, Point cell, char end) {
    return "\033[<" + std::to_string(button) + ";" + std::to_string(cell.x + 1) + ";" +
           std::to_string(cell.y + 1) + end;
}

std::optional<std::string> findFirstMatch(const std::string& pattern, const std::string& text) {
    regex_t compiled;
    if (regcomp(&compiled, pattern.c_str(), REG_EXTENDED | REG_NEWLINE) != 0) {
        throw std::invalid_argument(pattern);
    }
    regmatch_t match;
    const bool found = regexec(&compiled, text.c_str(), 1, &match, 0) == 0;
    regfree(&compiled);
    return found ? std::optional(text.substr(match.rm_so, match.rm_eo - match.rm_so))
                 : std::nullopt;
}

} // namespace

UiDriver::UiDriver(Windows windows) {
    if (windows == Windows::Yes) {
        server.emplace();
        // Away from where windows open. The server also sets its keyboard up on first use.
        server->xdotool({"mousemove", "1279", "799", "key", "Shift_L"});
        environment["DISPLAY"] = server->name();
    }
}

void UiDriver::start(const std::string& display, Arguments arguments) {
    arguments.insert(arguments.begin(), getBundledModulePath(display));
    Command command = home.arcade(arguments);
    for (const auto& [name, value] : environment) {
        command.environment[name] = value;
    }
    terminal.start(command);
    window_ = 0;
    waitForDisplay(display);
}

void UiDriver::startGame(const std::string& display, const std::string& module, Arguments more) {
    more.insert(more.end(), {"--game", home.installModule(getTestModulePath(module))});
    start(display, more);
    waitForText("SCORE|tick");
}

void UiDriver::waitForDisplay(const std::string& display) {
    display_ = display;
    if (isTerminalDisplay()) {
        waitUntil("the terminal", [&] { return !server || server->window() == 0; });
        window_ = 0;
        return;
    }
    waitUntil("a new window", [&] { return server->window() != 0 && server->window() != window_; });
    waitUntil("the focus", [&] { return server->focusWindow(window_); });
    window_ = server->window();
}

void UiDriver::quit() {
    pressKeys("ctrl+q");
    EXPECT_EQ(terminal.waitForExit(), 0) << terminal.screen();
    EXPECT_TRUE(terminal.isStateRestored());
}

void UiDriver::pressKeys(const std::string& names) const {
    Arguments arguments{"key"};
    std::string bytes;
    std::istringstream words(names);
    for (std::string name; words >> name;) {
        arguments.push_back(name);
        bytes += isTerminalDisplay() ? getKeyBytes(name) : "";
    }
    isTerminalDisplay() ? terminal.type(bytes) : server->xdotool(arguments);
}

void UiDriver::typeText(const std::string& text) const {
    isTerminalDisplay() ? terminal.type(text) : server->type(text);
}

void UiDriver::movePointer(Point cell) {
    constexpr int motion = 35;
    pointer_ = cell;
    isTerminalDisplay() ? terminal.type(formatMouseReport(motion, cell, 'M'))
                        : server->movePointer(getCellCenter(cell, server->picture()));
}

void UiDriver::click(int button) const {
    constexpr int wheelUp = 64;
    if (!isTerminalDisplay()) {
        server->click(button);
    } else if (button >= 4) {
        terminal.type(formatMouseReport(wheelUp + button - 4, pointer_, 'M'));
    } else {
        terminal.type(formatMouseReport(button - 1, pointer_, 'M') +
                      formatMouseReport(button - 1, pointer_, 'm'));
    }
}

void UiDriver::click(const std::string& text) {
    movePointer(findText(text));
    click();
}

void UiDriver::playFromMenu(const std::string& title) {
    click(title);
    pressKeys("Return");
    waitForText("Rewind");
    waitForTextAbsent("Get ready");
}

void UiDriver::openControls() {
    click("Settings");
    click("Controls");
}

void UiDriver::loseFocus() const {
    isTerminalDisplay() ? terminal.type("\033[O") : server->xdotool({"windowfocus", "0"});
}

std::string UiDriver::readScreen() {
    terminal.pump();
    return isTerminalDisplay() ? terminal.screen() : recognizeText(server->picture());
}

std::string UiDriver::waitForText(const std::string& pattern) {
    std::optional<std::string> match;
    waitUntil(pattern, [&] { return (match = findFirstMatch(pattern, readScreen())).has_value(); });
    return match.value_or("");
}

void UiDriver::waitForTextAbsent(const std::string& text) {
    waitUntil("no " + text, [&] { return !readScreen().contains(text); });
}

Point UiDriver::findText(const std::string& text) {
    constexpr int lineLength = 81;
    std::size_t at = 0;
    waitUntil(text, [&] { return (at = readScreen().find(text)) != std::string::npos; });
    const auto index = static_cast<int>(at);
    return isTerminalDisplay() ? terminal.find(text).value_or(Point{})
                               : Point{index % lineLength, index / lineLength};
}

void UiDriver::waitUntil(const std::string& description, const std::function<bool()>& condition) {
    // Reading a window is costly, and the host needs the processor more.
    const Duration pause(isTerminalDisplay() ? 0 : 10);
    if (!waitForCondition(
            [&] { return std::this_thread::sleep_for(pause), terminal.pump(), condition(); })) {
        throw std::runtime_error("timed out waiting for " + description + " on " + display_ +
                                 ":\n" + readScreen() +
                                 (isTerminalDisplay() ? "" : terminal.screen()));
    }
}

std::string UiDriver::runCommand(const Arguments& arguments) const {
    return run(home.arcade(arguments)).out;
}

} // namespace arcade::rig
