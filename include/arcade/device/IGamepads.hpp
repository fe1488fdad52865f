#pragma once

#include <arcade/device/Device.hpp>
#include <arcade/device/DeviceEvent.hpp>

namespace arcade {

/// Every gamepad, under any display. It outlives display swaps, and follows IDisplay's rules.
class IGamepads {
public:
    virtual ~IGamepads() = default;

    /// Called first. Null on success, else a one-line reason that lives as long as the object.
    virtual const char* open() = 0;
    /// Never blocks. A pad that is already plugged in arrives as PadAdded too.
    virtual bool nextEvent(DeviceEvent& event) = 0;
    [[nodiscard]] virtual Wait wait() const = 0;
    /// Valid until the next call. Empty for a pad that is not there.
    [[nodiscard]] virtual const char* nameOf(int pad) const = 0;
};

} // namespace arcade

#define ARCADE_GAMEPADS(Class, title) ARCADE_DEVICE(Gamepads, Class, title, arcade::Surface::None)
