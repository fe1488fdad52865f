#pragma once

#include "core/app/AppContext.hpp"

namespace arcade {

/// Returns the settings errors that can be detected only with the modules' metadata, or nullopt
/// while the registry or a preview is still loading.
std::optional<std::vector<std::string>> checkGameSettings(AppContext& context);

} // namespace arcade
