#pragma once

#include <cstdint>

namespace arcade::abi {

/// Reports errors that frames do not show. Only `arcade check` uses it.
struct DiagnosticsTable {
    static constexpr const char* name = "arcade.diagnostics/1";

    /// Must not be null. Returns the largest number of tones that the game has requested in one
    /// tick, or has in one tune whether or not it was played. Over maxTones, some are dropped.
    std::uint32_t (*getMaxToneCount)();
};

} // namespace arcade::abi
