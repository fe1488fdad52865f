#include "core/model/Command.hpp"

#include <algorithm>

namespace arcade {

std::span<const StandardCommand> getStandardCommands() {
    using enum Command;
    static constexpr StandardCommand table[] = {
        {Up, "up", "Up W Pad:DPadUp Pad:LeftY-", {"W", "I", "8"}},
        {Down, "down", "Down S Pad:DPadDown Pad:LeftY+", {"S", "K", "5"}},
        {Left, "left", "Left A Pad:DPadLeft Pad:LeftX-", {"A", "J", "4"}},
        {Right, "right", "Right D Pad:DPadRight Pad:LeftX+", {"D", "L", "6"}},
        {Primary, "action", "Space Mouse:Left Pad:A", {"E", "O", "0"}},
        {Second, "second", "X Tab Mouse:Right Pad:X Pad:B", {"F", "U", "9"}},
        {Accept, "accept", "Enter Pad:A"},
        {Retry, "retry", "F9"},
        {Pause, "pause", "P Pause Pad:Start"},
        {Restart, "restart", "R F8"},
        {Menu, "menu", "Escape M Pad:Back"},
        {Quit, "quit", "Ctrl+Q Ctrl+C"},
        {NextDisplay, "next_display", "F6 G Pad:RightShoulder"},
        {PreviousDisplay, "previous_display", "F5 Pad:LeftShoulder"},
        {NextGame, "next_game", "F7 N"},
        {Rewind, "rewind", "Backspace Pad:LeftTrigger"},
        {Help, "help", "F1"},
        {FullScreen, "full_screen", "F11"},
        {Screenshot, "screenshot", "F12"},
        {Mute, "mute", "F2"},
        {Step, "step", "F3"},
        {SlowMotion, "slow_motion", "F4"},
        {Suspend, "suspend", "Ctrl+Z"},
    };
    return table;
}

std::optional<BindingTarget> parseTarget(std::string_view name, const GameInfo& game) {
    std::uint8_t player = 0;
    if (name.size() > 2 && name[1] == ':') {
        player = static_cast<std::uint8_t>(name[0] - '1');
        name.remove_prefix(2);
    }
    std::optional<Command> command;
    const auto standard = std::ranges::find(getStandardCommands(), name, &StandardCommand::name);
    const auto custom = std::ranges::find(game.actions, name, &GameInfo::OwnAction::name);
    if (custom != game.actions.end()) {
        command = static_cast<Command>(ownAction(static_cast<int>(custom - game.actions.begin())));
    } else if (standard != getStandardCommands().end()) {
        command = standard->command;
    }
    if (!command || player >= (isForGame(*command) ? abi::maxPlayers : 1)) {
        return std::nullopt;
    }
    return BindingTarget{*command, player};
}

std::string getName(BindingTarget target, const GameInfo& game) {
    const auto standard =
        std::ranges::find(getStandardCommands(), target.command, &StandardCommand::command);
    const std::string name =
        standard != getStandardCommands().end()
            ? std::string(standard->name)
            : game.actions.at(static_cast<std::size_t>(target.command) - firstOwnAction).name;
    return target.player == 0 ? name : std::to_string(target.player + 1) + ":" + name;
}

std::string formatLabel(std::string_view name) {
    std::string label = name.find(':') == 1 ? "Player " + std::string(name) : std::string(name);
    std::ranges::replace_if(label, [](char letter) { return letter == '_' || letter == ':'; }, ' ');
    if (!label.empty() && label[0] >= 'a' && label[0] <= 'z') {
        label[0] = static_cast<char>(label[0] - 'a' + 'A');
    }
    return label;
}

std::vector<std::string> listTargetNames(const GameInfo& game) {
    std::vector<std::string> names;
    for (std::uint8_t player = 0; player < static_cast<std::uint8_t>(game.players); ++player) {
        for (std::size_t action = 0; action < firstOwnAction + game.actions.size(); ++action) {
            names.push_back(getName({static_cast<Command>(action), player}, game));
        }
    }
    for (const StandardCommand& standard : getStandardCommands().subspan(firstOwnAction)) {
        names.emplace_back(standard.name);
    }
    return names;
}

} // namespace arcade
