#pragma once

#include "core/engine/simulation/Transport.hpp"

namespace arcade {

/// Runs each game in this process without a sandbox, for --in-process. There are no snapshots.
TransportFactory makeInProcessTransportFactory();

} // namespace arcade
