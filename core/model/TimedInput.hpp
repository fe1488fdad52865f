#pragma once

#include "core/base/Bytes.hpp"

#include <arcade/Point.hpp>
#include <arcade/abi/Input.hpp>
#include <arcade/abi/Query.hpp>

#include <cstdint>
#include <span>
#include <string>

namespace arcade {

/// Frame 0 is the frame drawn after init(). Tick N advances a game from frame N to frame N + 1.
using Tick = std::uint32_t;

inline constexpr Tick maxTicks = 1000U * 3600 * abi::ticksPerSecond;
/// The longest that an online match may delay inputs.
inline constexpr Tick maxInputDelay = 30;

/// One input event. A seed and a list of these fully determine a session.
struct TimedInput {
    enum class Kind : std::uint8_t {
        /// `value` is the action, plus 256 times the ticks before which it must not repeat.
        Press,
        Release,
        ReleaseAll,
        /// `value` is from encodePointerCell().
        Pointer,
        Wheel,
        Text,
        /// `value` is 1 to pause the game, and 0 to resume it.
        Pause,
    };

    Tick tick = 0;
    Kind kind = Kind::Press;
    std::uint8_t player = 0;
    /// The action, notches or character.
    std::int32_t value = 0;

    bool operator==(const TimedInput&) const = default;
};

/// Returns 0 if `cell` is outside the maximum board size.
std::int32_t encodePointerCell(Point cell);
Point decodePointerCell(std::int32_t value);

/// The part of `inputs`, which are in order, from tick `begin` up to but not including `end`.
std::span<const TimedInput> selectInputs(std::span<const TimedInput> inputs, Tick begin, Tick end);

/// These omit the tick, which the runner protocol and recordings encode differently.
void writeInput(std::string& out, const TimedInput& input);
TimedInput readInput(ByteReader& reader, Tick tick);

} // namespace arcade
