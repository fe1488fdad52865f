#include "core/app/input/AnalogStickMapper.hpp"

#include <cstdint>
#include <optional>

namespace arcade {

AnalogStickMapper::Change AnalogStickMapper::updateAxis(int pad, PadAxis axis, float value,
                                                        float deadZone) {
    constexpr float hysteresisFactor = 1.3F;
    if (axis > PadAxis::RightTrigger) {
        return {};
    }
    const auto index = static_cast<std::uint32_t>(axis);
    const bool isTrigger = axis >= PadAxis::LeftTrigger;
    const std::uint32_t first = isTrigger ? index : index & ~1U;
    Pad& state = pads_[pad];
    state.axes[index] = value;

    const std::optional<PhysicalInput> previous = state.held[first];
    std::optional<PhysicalInput> current;
    float maxDeflection = deadZone;
    for (std::uint32_t code = 2 * first; code < 2 * first + (isTrigger ? 2 : 4); ++code) {
        const PhysicalInput direction{PhysicalInput::Device::Stick, code};
        const float deflection = state.axes[code / 2] * (code % 2 == 0 ? -1.0F : 1.0F) *
                                 (direction == previous ? hysteresisFactor : 1.0F);
        if (deflection > maxDeflection) {
            maxDeflection = deflection;
            current = direction;
        }
    }
    state.held[first] = current;
    return current == previous ? Change{} : Change{previous, current};
}

} // namespace arcade
