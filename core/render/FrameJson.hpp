#pragma once

#include "core/base/Json.hpp"
#include "core/model/GameInfo.hpp"
#include "core/model/TimedInput.hpp"

#include <cstdint>
#include <string>
#include <string_view>

namespace arcade {

/// The `hash` that `arcade run` prints for a packed frame.
std::string computeFrameHash(std::string_view frame);

/// The object of `run --json`.
Json describeFrame(const GameInfo& game, std::uint64_t seed, Tick tick, std::string_view frame);

} // namespace arcade
