#include "InputFixture.hpp"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace arcade {
namespace {

Bindings makeBindings(const std::string& action, std::string_view names) {
    std::vector<PhysicalInput> controls;
    for (const std::string& name : splitText(names, " ")) {
        controls.push_back(parsePhysicalInput(name).value());
    }
    return {{action, controls}};
}

/// Returns the targets of each control in `names`, or `-` for none.
std::string formatTargets(const Keymap& keymap, std::string_view names) {
    std::vector<std::string> targetNames;
    for (const std::string& name : splitText(names, " ")) {
        std::vector<std::string> actions;
        for (const BindingTarget target : keymap.getTargets(parsePhysicalInput(name).value())) {
            actions.push_back(getName(target, makeDuelGame()));
        }
        targetNames.push_back(actions.empty() ? "-" : joinStrings(actions, "&"));
    }
    return joinStrings(targetNames, " ");
}

TEST(PhysicalInputNames, RoundTripInAnyLetterCase) {
    using enum PhysicalInput::Device;
    std::vector<PhysicalInput> all;
    for (std::uint32_t code = 0; code < 15; ++code) {
        all.insert(all.end(), {{Pad, code}, {Mouse, code % 3}, {Stick, code % 8}});
    }
    std::u32string keys = U" ,+:-#az09éßцñ²ı";
    for (char32_t key = KeyUp; key <= KeyF12; ++key) {
        keys += key;
    }
    for (const char32_t key : keys) {
        for (std::uint8_t modifiers = 0; modifiers < 8; ++modifiers) {
            all.push_back({Keyboard, key, modifiers});
        }
    }
    for (const PhysicalInput control : all) {
        EXPECT_EQ(parsePhysicalInput(getName(control)), control) << getName(control);
        EXPECT_EQ(parsePhysicalInput(toLowerCase(getName(control))), control) << getName(control);
    }
    EXPECT_EQ(getName(parsePhysicalInput("SHIFT+ctrl+ESC").value()), "Ctrl+Shift+Escape");
}

TEST(PhysicalInputNames, SuggestTheClosestMatch) {
    for (const auto& [misspelled, expected] : {std::pair{"Spcae", "Space"},
                                               {"Pad:DUp", "Pad:DPadUp"},
                                               {"Ctrl-J", "Ctrl+J"},
                                               {"alt+Entre", "Alt+Enter"}}) {
        EXPECT_FALSE(parsePhysicalInput(misspelled)) << misspelled;
        EXPECT_EQ(findClosestInputName(misspelled), expected);
    }
    EXPECT_FALSE(parsePhysicalInput(""));
    EXPECT_FALSE(parsePhysicalInput("Ctrl+Pad:A"));
}

TEST(Keymap, HasThePublishedDefaults) {
    const Keymap keys = Keymap::forGame({}, {}, {}, 1);
    EXPECT_EQ(formatTargets(keys, "Up W A S D Space X Enter Shift+W Ctrl+W"),
              "up up left down right action second accept up -");
    EXPECT_EQ(formatTargets(keys, "P Pause Escape M Ctrl+C Ctrl+Q F8 R Backspace"),
              "pause pause menu menu quit quit restart restart rewind");
    EXPECT_EQ(formatTargets(keys, "F6 G F5 F7 N"),
              "next_display next_display previous_display next_game next_game");
    EXPECT_EQ(formatTargets(keys, "F1 F11 F12"), "help full_screen screenshot");
    EXPECT_EQ(formatTargets(Keymap::forMenus({}), "Pad:A Pad:B Pad:Start"), "accept menu pause");
}

TEST(Keymap, GivesEveryGameAndHostFunctionAKeyThatIsNoLetter) {
    const Keymap keys = Keymap::forGame({}, {}, {}, 1);
    for (const StandardCommand& standard : getStandardCommands()) {
        EXPECT_TRUE(std::ranges::any_of(keys.getPhysicalInputs({standard.command}),
                                        [](PhysicalInput key) {
                                            return key.device == PhysicalInput::Device::Keyboard &&
                                                   (!key.isCharacterKey() || key.code == ' ');
                                        }))
            << standard.name;
    }
}

TEST(Keymap, ReplacesDefaultsAndLetsTheNarrowerBindingWin) {
    const Keymap global = Keymap::forGame(makeBindings("up", "I P"), {}, makeDuelGame(), 1);
    EXPECT_EQ(formatTargets(global, "I P W Up Pause"), "up up - - pause");
    const Keymap both =
        Keymap::forGame(makeBindings("up", "I"), makeBindings("down", "I"), makeDuelGame(), 1);
    EXPECT_EQ(formatTargets(both, "I S"), "down -");
}

TEST(Keymap, KeepsTheSecondPlayersKeysWhenEitherIsRebound) {
    const Bindings first = makeBindings("up", "Up W I");
    EXPECT_EQ(formatTargets(Keymap::forGame({}, first, makeDuelGame(), 2), "W I"), "2:up up");
    EXPECT_EQ(formatTargets(Keymap::forGame({}, first, makeDuelGame(), 1), "W I"), "up up");
    EXPECT_EQ(
        formatTargets(Keymap::forGame(makeBindings("2:up", "E"), {}, makeDuelGame(), 2), "E W"),
        "2:up up");
}

TEST(Keymap, LetsAGameOverrideOnlyLetterHotkeys) {
    const Keymap keys = Keymap::forGame({}, {}, makeDuelGame(), 1);
    EXPECT_EQ(formatTargets(keys, "G F6 Pad:Y Q"), "hold next_display hold -");
}

TEST(Keymap, SendsAnIGameModuleGameOneActionForPadA) {
    EXPECT_EQ(formatTargets(Keymap::forGame({}, {}, {}, 1), "Pad:A"), "action");
    EXPECT_EQ(formatTargets(Keymap::forGame({}, {}, makeDuelGame(), 1), "Pad:A"), "action&accept");
}

TEST(Keymap, CannotLockThePlayerOut) {
    Bindings emptyBindings;
    for (const std::string& name : listTargetNames({})) {
        emptyBindings[name] = {};
    }
    emptyBindings["mute"] = makeBindings("", "Up Enter Escape Ctrl+C Pad:A Pad:B Pad:DPadDown")[""];
    EXPECT_EQ(formatTargets(Keymap::forMenus(emptyBindings),
                            "Up Enter Escape Ctrl+C Pad:A Pad:B Pad:DPadDown"),
              "up accept menu quit accept menu down");
    EXPECT_EQ(formatTargets(Keymap::forGame(emptyBindings, emptyBindings, {}, 1), "Escape Ctrl+C"),
              "menu quit");
}

TEST(Keymap, ReportsConflictsAndHintsOnlyEffectiveBindings) {
    const Keymap keys = Keymap::forGame(makeBindings("up", "P"), {}, makeDuelGame(), 2);
    EXPECT_EQ(keys.findConflict({Command::Up}, *parsePhysicalInput("P")),
              BindingTarget{Command::Pause});
    EXPECT_EQ(keys.findConflict({Command::Left}, *parsePhysicalInput("A")), std::nullopt);
    EXPECT_EQ(keys.findConflict({Command::Accept}, *parsePhysicalInput("Pad:A")), std::nullopt);
    EXPECT_EQ(keys.getHint({Command::Pause}, false, 2), "Pause");
    EXPECT_EQ(keys.getHint({Command::Pause}, true), "Start");
}

} // namespace
} // namespace arcade
