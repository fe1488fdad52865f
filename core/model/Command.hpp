#pragma once

#include "core/model/GameInfo.hpp"

#include <optional>
#include <span>

namespace arcade {

/// What a physical input can be bound to. The values below Pause are a game's Actions.
enum class Command : std::uint8_t {
    Up,
    Down,
    Left,
    Right,
    Primary,
    Second,
    Accept,
    Retry,
    Pause = abi::maxActions,
    Restart,
    Menu,
    Quit,
    NextDisplay,
    PreviousDisplay,
    NextGame,
    Rewind,
    Help,
    FullScreen,
    Screenshot,
    Mute,
    Step,
    SlowMotion,
    Suspend,
};

constexpr bool isForGame(Command command) {
    return command < Command::Pause;
}

/// A command and, for a game action, the 0-based player index.
struct BindingTarget {
    Command command;
    std::uint8_t player = 0;

    bool operator==(const BindingTarget&) const = default;
};

struct StandardCommand {
    Command command;
    /// In config.toml and in scripts.
    std::string_view name;
    /// The default physical inputs, separated by spaces.
    std::string_view defaults;
    /// The defaults for players 2 to 4 in a multiplayer game.
    std::string_view otherPlayers[abi::maxPlayers - 1];
};

std::span<const StandardCommand> getStandardCommands();

/// Parses `up`, `2:up`, `pause` or the name of an action that `game` defines, in lower case.
std::optional<BindingTarget> parseTarget(std::string_view name, const GameInfo& game);
std::string getName(BindingTarget target, const GameInfo& game);
/// `Next display` for `next_display`, and `Player 2 up` for `2:up`.
std::string formatLabel(std::string_view name);
/// The names of each player's actions in `game`, then those of the host's commands.
std::vector<std::string> listTargetNames(const GameInfo& game);

} // namespace arcade
