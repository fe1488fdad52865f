#pragma once

#include "core/engine/modules/ModuleFile.hpp"
#include "core/tools/check/Diagnostic.hpp"

namespace arcade {

/// Checks a display, gamepad or audio module. It runs without a sandbox, in a child process with a
/// timeout and a pseudoterminal.
Diagnostics checkDevice(const ModuleFile& device);

} // namespace arcade
