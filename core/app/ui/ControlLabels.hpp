#pragma once

#include "core/app/ui/PlayerProfile.hpp"
#include "core/model/Command.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace arcade {

/// A line of the sidebar or the help screen.
struct ControlLabel {
    std::string label;
    /// The key names. Empty if nothing is bound on the device in use.
    std::string keys;
    /// More than one for a group such as the four directions.
    std::vector<BindingTarget> targets;
};

/// The actions that `game` uses, for the 0-based `player`, each with up to `maxKeyCount` keys.
std::vector<ControlLabel> listGameControls(const PlayerProfile& profile, const Keymap& keymap,
                                           const GameInfo& game, int player,
                                           std::size_t maxKeyCount);

/// One sentence on what `command` does, or empty if its name says enough.
std::string_view describeCommand(Command command);

} // namespace arcade
