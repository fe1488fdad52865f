#pragma once

#include "core/engine/simulation/Simulation.hpp"
#include "core/tools/check/Diagnostic.hpp"

// Detects invalid frame data that the host sanitizes without an error. Each function validates the
// current frame of `simulation`, and appends each kind of warning to `diagnostics` at most once.
namespace arcade {

void validateCells(Simulation& simulation, Diagnostics& diagnostics);
void validateEntities(Simulation& simulation, Diagnostics& diagnostics);

} // namespace arcade
