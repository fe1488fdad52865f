#pragma once

#include <cstdint>

namespace arcade::abi {

/// What the host lets players do to a session. Without this table, everything is allowed.
struct SessionTable {
    static constexpr const char* name = "arcade.session/1";

    /// If 0, the rewind key does nothing. Recording, replay and Continue are not affected.
    std::uint32_t allowsRewind;
};

} // namespace arcade::abi
