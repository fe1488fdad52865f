#include "core/app/input/PhysicalInput.hpp"

#include "core/base/Text.hpp"

#include <algorithm>
#include <cctype>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace arcade {
namespace {

struct NamedControl {
    std::string name;
    PhysicalInput control;
};

constexpr std::pair<std::string_view, Modifier> modifierNames[] = {
    {"Ctrl+", Ctrl}, {"Alt+", Alt}, {"Shift+", Shift}};

/// All but the keys that are named by their character. A control's first name is the one shown.
const std::vector<NamedControl>& getNamedControls() {
    static const std::vector<NamedControl> controls = [] {
        std::vector<NamedControl> all;
        const auto addConsecutive = [&](PhysicalInput::Device device, std::uint32_t code,
                                        const std::string& prefix, std::string_view names) {
            for (const std::string& name : splitText(names, " ")) {
                all.push_back({prefix + name, {device, code++}});
            }
        };
        using enum PhysicalInput::Device;
        addConsecutive(
            Keyboard, KeyUp, "",
            "Up Down Left Right Enter Escape Tab Backspace Insert Delete Home End PageUp "
            "PageDown Pause F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12");
        addConsecutive(Keyboard, ' ', "", "Space");
        addConsecutive(Keyboard, ',', "", "Comma");
        addConsecutive(Keyboard, KeyEnter, "", "Return Esc");
        addConsecutive(Mouse, 0, "Mouse:", "Left Middle Right");
        addConsecutive(
            Pad, 0, "Pad:",
            "A B X Y Back Guide Start LeftStick RightStick LeftShoulder RightShoulder DPadUp "
            "DPadDown DPadLeft DPadRight");
        addConsecutive(Stick, 0,
                       "Pad:", "LeftX- LeftX+ LeftY- LeftY+ RightX- RightX+ RightY- RightY+");
        addConsecutive(Stick, 2 * static_cast<unsigned>(PadAxis::LeftTrigger) + 1,
                       "Pad:", "LeftTrigger");
        addConsecutive(Stick, 2 * static_cast<unsigned>(PadAxis::RightTrigger) + 1,
                       "Pad:", "RightTrigger");
        return all;
    }();
    return controls;
}

bool equalsIgnoringCase(std::string_view a, std::string_view b) {
    return std::ranges::equal(
        a, b, [](unsigned char x, unsigned char y) { return std::tolower(x) == std::tolower(y); });
}

std::uint8_t consumeModifiers(std::string_view& name) {
    std::uint8_t modifiers = 0;
    for (std::size_t round = 0; round < std::size(modifierNames); ++round) {
        for (const auto& [prefix, bit] : modifierNames) {
            if (equalsIgnoringCase(name.substr(0, prefix.size()), prefix)) {
                name.remove_prefix(prefix.size());
                modifiers |= bit;
            }
        }
    }
    return modifiers;
}

std::string formatModifiers(std::uint8_t modifiers) {
    std::string text;
    for (const auto& [prefix, bit] : modifierNames) {
        text += (modifiers & bit) != 0 ? prefix : "";
    }
    return text;
}

} // namespace

std::optional<PhysicalInput> parsePhysicalInput(std::string_view name) {
    const std::uint8_t modifiers = consumeModifiers(name);
    for (const auto& [entry, control] : getNamedControls()) {
        if (equalsIgnoringCase(entry, name) &&
            (modifiers == 0 || control.device == PhysicalInput::Device::Keyboard)) {
            return PhysicalInput{control.device, control.code, modifiers};
        }
    }
    const std::u32string characters = decodeUtf8(toLowerCase(name));
    if (characters.size() == 1 && isPrintable(characters[0])) {
        return PhysicalInput{PhysicalInput::Device::Keyboard, characters[0], modifiers};
    }
    return std::nullopt;
}

std::string getName(PhysicalInput control) {
    const std::string prefix = formatModifiers(std::exchange(control.modifiers, 0));
    const auto entry = std::ranges::find(getNamedControls(), control, &NamedControl::control);
    if (entry != getNamedControls().end()) {
        return prefix + entry->name;
    }
    const std::string letter = sanitizeText(encodeUtf8(control.code));
    return prefix + (toLowerCase(toUpperCase(letter)) == letter ? toUpperCase(letter) : letter);
}

std::string getDisplayName(PhysicalInput control, bool isPadImplied) {
    static constexpr std::pair<std::string_view, std::string_view> displayNames[] = {
        {"Mouse:Left", "Click"},
        {"Mouse:Middle", "Middle click"},
        {"Mouse:Right", "Right click"},
        {"Pad:DPadUp", "D-pad ↑"},
        {"Pad:DPadDown", "D-pad ↓"},
        {"Pad:DPadLeft", "D-pad ←"},
        {"Pad:DPadRight", "D-pad →"},
        {"Pad:LeftX-", "Stick ←"},
        {"Pad:LeftX+", "Stick →"},
        {"Pad:LeftY-", "Stick ↑"},
        {"Pad:LeftY+", "Stick ↓"},
        {"Pad:RightX-", "Right stick ←"},
        {"Pad:RightX+", "Right stick →"},
        {"Pad:RightY-", "Right stick ↑"},
        {"Pad:RightY+", "Right stick ↓"},
        {"Pad:LeftStick", "Stick click"},
        {"Pad:RightStick", "Right stick click"},
        {"Pad:LeftShoulder", "L bumper"},
        {"Pad:RightShoulder", "R bumper"},
        {"Pad:LeftTrigger", "L trigger"},
        {"Pad:RightTrigger", "R trigger"}};
    std::string name = getName(control);
    for (const auto& [configName, displayName] : displayNames) {
        if (configName == name) {
            return std::string(displayName);
        }
    }
    return control.isOnPad() ? (isPadImplied ? "" : "Pad ") + name.substr(name.find(':') + 1)
                             : name;
}

std::string findClosestInputName(std::string_view name) {
    const std::string prefix = formatModifiers(consumeModifiers(name));
    std::vector<std::string> names;
    for (const auto& [entry, control] : getNamedControls()) {
        if (prefix.empty() || control.device == PhysicalInput::Device::Keyboard) {
            names.push_back(entry);
        }
    }
    for (char letter = 'A'; letter <= 'Z'; ++letter) {
        names.emplace_back(1, letter);
        names.push_back((prefix.empty() ? "Ctrl+" : "") + names.back());
    }
    return prefix + findClosestMatch(name, names);
}

} // namespace arcade
