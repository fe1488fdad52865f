#pragma once

#include "core/app/input/PhysicalInput.hpp"

#include <array>
#include <map>
#include <optional>

namespace arcade {

/// Maps sticks and triggers to buttons, with hysteresis. A stick has one direction at a time: that
/// of its more deflected axis.
class AnalogStickMapper {
public:
    struct Change {
        std::optional<PhysicalInput> released, pressed;
    };

    /// A `value` beyond `deadZone` presses. It is released only well inside it, and the other axis
    /// takes over only when clearly stronger, so that a stick resting on an edge does not chatter.
    Change updateAxis(int pad, PadAxis axis, float value, float deadZone);
    void removePad(int pad) { pads_.erase(pad); }

private:
    struct Pad {
        std::array<float, 6> axes{};
        /// For each stick and trigger, at the index of its first axis.
        std::array<std::optional<PhysicalInput>, 6> held;
    };

    std::map<int, Pad> pads_;
};

} // namespace arcade
