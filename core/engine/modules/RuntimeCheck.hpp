#pragma once

#include "core/engine/modules/ModuleFile.hpp"

#include <optional>
#include <string>

namespace arcade {

/// A link-time property of a game that the runner does not support.
struct RuntimeDefect {
    bool preventsLoading;
    std::string message;
    std::string advice;
};

std::optional<RuntimeDefect> findRuntimeDefect(const ModuleFile& game);

} // namespace arcade
