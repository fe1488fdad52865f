#pragma once

#include <arcade/device/DeviceEvent.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace arcade {

/// A control that can be held: a key with its modifiers, a button, or one direction of a stick.
struct PhysicalInput {
    enum class Device : std::uint8_t { Keyboard, Mouse, Pad, Stick };

    Device device = Device::Keyboard;
    /// For a stick, twice the PadAxis, plus one for the positive direction.
    std::uint32_t code = 0;
    std::uint8_t modifiers = 0;

    bool operator==(const PhysicalInput&) const = default;

    [[nodiscard]] bool isOnPad() const { return device >= Device::Pad; }
    /// A key that types a character, without Ctrl or Alt.
    [[nodiscard]] bool isCharacterKey() const {
        return device == Device::Keyboard && code < KeyUp && (modifiers & (Ctrl | Alt)) == 0;
    }
};

inline constexpr PhysicalInput leftButton{PhysicalInput::Device::Mouse,
                                          static_cast<std::uint32_t>(MouseButton::Left)};

/// Parses names such as `W`, `ctrl+j`, `Mouse:Left` and `Pad:LeftY-`, in any letter case.
std::optional<PhysicalInput> parsePhysicalInput(std::string_view name);
std::string getName(PhysicalInput control);
/// The name for players, such as `Stick up` or `Right click`. With `isPadImplied`, a pad button has
/// no prefix.
std::string getDisplayName(PhysicalInput control, bool isPadImplied = false);
std::string findClosestInputName(std::string_view name);

} // namespace arcade
