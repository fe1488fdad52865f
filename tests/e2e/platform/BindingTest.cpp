// The same physical keys must fire the same bindings on every display and keyboard layout.

#include "UiDriver.hpp"
#include "Weston.hpp"

#include <cstddef>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace arcade::rig {
namespace {

/// With the game's own binding of `>` and the default bindings, this has each kind of binding.
constexpr const char* bindingConfig = R"(
[bindings]
up = ["+"]
down = ["2"]
left = ["é", "ß", "ж"]
right = ["."]
[games.inputechogame.bindings]
action = ["@", "ê", "Ctrl+J"]
accept = ["I", "Home"]
)";

struct KeyCase {
    const char* description;
    /// X keycodes. 50 is Shift, 37 Ctrl, 108 AltGr, 66 Caps Lock and 09 Escape.
    const char* keycodes;
    /// InputEchoGame's letter for each expected press.
    const char* expectedActions;
};

struct LayoutCase {
    const char* layout;
    const char* option;
    std::vector<KeyCase> keys;
};

const std::vector<LayoutCase> layoutCases{
    {"us",
     "",
     {{"shifted symbol", "50+21", "u"},
      {"its unshifted key", "21", ""},
      {"keypad twin", "86", "u"},
      {"digit", "11", "d"},
      {"shifted digit bound to another action", "50+11", "a"},
      {"unshifted symbol", "60", "r"},
      {"the game's own action on >", "50+60", "H"},
      {"default letter", "53", "s"},
      {"letter with Shift", "50+31", "e"},
      {"letter with Caps Lock", "66 31 66", "e"},
      {"Ctrl and a letter", "37+44", "a"}}},
    {"fr",
     "",
     {{"accented letter", "11", "l"},
      {"accented letter with Caps Lock", "66 11 66", "l"},
      {"shifted digit", "50+11", "d"},
      {"shifted period", "50+59", "r"},
      {"its unshifted key", "59", ""},
      {"shifted symbol", "50+21", "u"},
      {"AltGr symbol", "108+19", "a"},
      {"dead key sequence", "34 26", "a"},
      {"the game's own action on >", "50+94", "H"}}},
    {"de",
     "",
     {{"unshifted symbol", "35", "u"},
      {"letter without an upper case", "20", "l"},
      {"AltGr symbol", "108+24", "a"},
      {"the game's own action on >", "50+94", "H"}}},
    {"ru",
     "",
     {{"Cyrillic letter", "47", "l"},
      {"Cyrillic letter with Shift", "50+47", "l"},
      {"period", "61", "r"},
      {"shifted symbol", "50+21", "u"}}},
    {"us", "caps:swapescape", {{"Escape key as Caps Lock", "09 31 09", "e"}}},
    {"us", "caps:ctrl_modifier", {{"Caps Lock as Ctrl", "66+44", "a"}}}};

/// Returns the letters of the presses in InputEchoGame's `output`.
std::string extractPresses(std::string_view output) {
    std::string presses;
    for (std::size_t index = 0; index + 1 < output.size(); ++index) {
        if (output[index] == '+') {
            presses += output[index + 1];
        }
    }
    return presses;
}

class KeyBindings : public testing::TestWithParam<std::string> {
protected:
    /// With --in-process the game prints to the host's output, or in a terminal to the host's log.
    void startHost() {
        const std::string& display = GetParam();
        const bool isTerminal = display == "xterm" || display == "kitty";
        if (display == "wayland") {
            weston = startWeston(driver, 1);
        }
        driver.home.write(driver.home.config() / "config.toml", bindingConfig);
        Command command =
            driver.home.arcade({isTerminal          ? "ncurses"
                                : display == "sfml" ? "sfml"
                                                    : "sdl2",
                                "--game", getTestModulePath("inputechogame"), "--in-process"});
        command.environment.insert_range(driver.environment);
        if (isTerminal) {
            command.arguments.insert_range(
                command.arguments.begin(),
                display == "xterm"
                    ? Arguments{"xterm", "-e"}
                    : Arguments{"kitty", "--config", "NONE", "-o", "initial_window_width=80c", "-o",
                                "initial_window_height=24c", "-o", "remember_window_size=no"});
        }
        host = std::make_unique<Process>(command);
        driver.waitForDisplay(display);
        // Keys are lost until the game runs, and kitty sends taps until it enables its protocol.
        driver.waitUntil("the game", [&] {
            driver.server->xdotool({"keydown", "x", "h", "keyup", "h", "x", "sleep", "0.1"});
            return display == "xterm" ? readOutput().contains("+H")
                                      : readOutput().contains("+s+H-H-s");
        });
    }

    [[nodiscard]] std::string readOutput() const {
        return host->out() + driver.home.read(driver.home.state() / "arcade.log");
    }

    /// Returns the actions that `keycodes` pressed. Tab and Home mark the end.
    std::string collectPresses(const std::string& keycodes) {
        const std::size_t start = extractPresses(readOutput()).size();
        std::string presses;
        driver.pressKeys(keycodes + " Tab Home");
        driver.waitUntil("the end of " + keycodes, [&] {
            return (presses = extractPresses(readOutput()).substr(start)).ends_with("se");
        });
        return presses.substr(0, presses.size() - 2);
    }

    UiDriver driver;

    std::unique_ptr<Process> weston, host;
};

TEST_P(KeyBindings, MeanTheSameKeysOnEveryLayout) {
    startHost();
    collectPresses("End");
    for (const auto& [layout, option, keys] : layoutCases) {
        ASSERT_EQ(run(driver.server->on(driver.home.command(
                          {"setxkbmap", layout, "-option", "", "-option", option})))
                      .status,
                  0);
        for (const KeyCase& key : keys) {
            EXPECT_EQ(collectPresses(key.keycodes), key.expectedActions)
                << layout << ' ' << option << ": " << key.description;
        }
    }
    driver.pressKeys("66+24"); // Caps Lock as Ctrl, and Q.
    EXPECT_EQ(host->wait(), 0) << host->err();
}

INSTANTIATE_TEST_SUITE_P(On, KeyBindings,
                         testing::Values<std::string>("sdl2", "sfml", "wayland", "xterm", "kitty"),
                         byDisplayName);

using Rebinding = DisplayFixture;

TEST_P(Rebinding, SavesTheTypedCharacterWithoutShiftOrCapsLock) {
    driver.start(GetParam());
    driver.openControls();
    driver.click("Up  ");
    driver.waitForText("Press the new key");
    driver.typeText("+");
    driver.waitForText("Up +\\+, D-pad");
    driver.click("Up  ");
    driver.waitForText("Press the new key");
    driver.isTerminalDisplay() ? driver.typeText("I") : driver.pressKeys("Caps_Lock 31 Caps_Lock");
    driver.waitForText("Up +I, D-pad");
    driver.quit();
}

INSTANTIATE_TEST_SUITE_P(On, Rebinding, allDisplays, byDisplayName);

} // namespace
} // namespace arcade::rig
