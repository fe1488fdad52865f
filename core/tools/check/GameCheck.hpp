#pragma once

#include "core/tools/check/Diagnostic.hpp"
#include "core/tools/check/FuzzCase.hpp"

namespace arcade {

/// Checks a game in sandboxed runners. A fault, or a failed runtime or speed check, skips the
/// remaining checks.
Diagnostics checkGame(const GameFile& game);

} // namespace arcade
