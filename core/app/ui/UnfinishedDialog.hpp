#pragma once

#include "core/app/ui/Dialog.hpp"

#include <string>

namespace arcade {

/// The final score, the length and the options. Throws an Error if `recording` is corrupt.
std::string describeSession(const Recording& recording);

/// Lists the unfinished sessions of `game`, and continues the one that is chosen.
Dialog makeUnfinishedDialog(Navigator& navigator, const Path& game, const std::string& storageId);

} // namespace arcade
