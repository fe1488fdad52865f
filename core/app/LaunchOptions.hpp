#pragma once

#include "core/engine/simulation/Transport.hpp"
#include "core/model/GameInfo.hpp"

#include <cstdint>
#include <optional>
#include <string>

namespace arcade {

/// The options that several commands share.
struct LaunchOptions {
    /// A path or a short name, or empty.
    std::string display, game;
    std::optional<std::uint64_t> seed;
    std::string player;
    Path record;
    /// For `game`, or without one for each game that has these options.
    OptionValues options;
    TransportFactory connect = useRunner();
};

} // namespace arcade
