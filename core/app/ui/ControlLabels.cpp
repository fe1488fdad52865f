#include "core/app/ui/ControlLabels.hpp"

#include "core/base/Text.hpp"

#include <algorithm>

namespace arcade {
namespace {

constexpr std::uint32_t moveActions = ActionLabel::forMoves("").actions;

/// The declared controls, or else every action that the game can receive.
std::vector<GameInfo::Control> getControls(const GameInfo& game) {
    if (!game.controls.empty()) {
        return game.controls;
    }
    std::vector<GameInfo::Control> controls{{"Move", moveActions}};
    const auto addControl = [&](std::string label, Action action) {
        controls.push_back({std::move(label), ActionLabel("", {action}).actions});
    };
    addControl("Action", Action::Primary);
    if (!game.classic) {
        addControl("Action 2", Action::Second);
        addControl("Accept", Action::Accept);
    }
    for (int index = 0; const GameInfo::OwnAction& action : game.actions) {
        addControl(formatLabel(action.name), ownAction(index++));
    }
    return controls;
}

/// `names` has the key names for up, down, left and right. Returns one name for all four.
std::string joinMoveKeys(const std::vector<std::string>& names) {
    if (names == std::vector<std::string>{"Up", "Down", "Left", "Right"}) {
        return "Arrows";
    }
    if (const std::string device = names[0].substr(0, names[0].rfind(' '));
        std::ranges::all_of(names, [&](auto& name) { return name.starts_with(device + " "); })) {
        return device;
    }
    const bool areLetters =
        std::ranges::all_of(names, [](auto& name) { return getTextWidth(name) == 1; });
    return joinStrings({names[0], names[2], names[1], names[3]}, areLetters ? "" : " ");
}

/// `keyLists` has the key names of each of the `actions`.
std::string formatKeys(const std::vector<std::vector<std::string>>& keyLists, std::uint32_t actions,
                       std::size_t maxKeyCount) {
    std::vector<std::string> result;
    for (std::size_t index = 0; index < maxKeyCount; ++index) {
        std::vector<std::string> names;
        for (const std::vector<std::string>& keys : keyLists) {
            if (index < keys.size()) {
                names.push_back(keys[index]);
            }
        }
        if (actions == moveActions && names.size() == keyLists.size()) {
            result.push_back(joinMoveKeys(names));
        } else if (!names.empty()) {
            result.push_back(joinStrings(names, "/"));
        }
    }
    return joinStrings(result, ", ");
}

} // namespace

std::vector<ControlLabel> listGameControls(const PlayerProfile& profile, const Keymap& keymap,
                                           const GameInfo& game, int player,
                                           std::size_t maxKeyCount) {
    std::vector<ControlLabel> labels;
    for (const GameInfo::Control& control : getControls(game)) {
        ControlLabel& label = labels.emplace_back(control.label);
        std::vector<std::vector<std::string>> keyLists;
        for (std::uint32_t action = 0; action < abi::maxActions; ++action) {
            if ((control.actions >> action & 1U) != 0) {
                label.targets.push_back(
                    {static_cast<Command>(action), static_cast<std::uint8_t>(player)});
                keyLists.push_back(
                    splitText(profile.getHint(keymap, label.targets.back(), maxKeyCount), ","));
            }
        }
        label.keys = formatKeys(keyLists, control.actions, maxKeyCount);
    }
    return labels;
}

std::string_view describeCommand(Command command) {
    switch (command) {
    case Command::Primary: return "The game's main action, such as firing.";
    case Command::Second: return "The game's second action, such as planting a flag.";
    case Command::Accept: return "Confirms a choice.";
    case Command::Restart: return "Restart saves the score and loads the game afresh.";
    case Command::Retry:
        return "Retry asks the running game to reset itself, which may keep its progress.";
    case Command::Rewind:
        return "Hold it to go back in time. The score is then marked as assisted.";
    case Command::Step: return "Advances the game by one tick.";
    case Command::Suspend: return "Returns to the shell, in a terminal.";
    default: return {};
    }
}

} // namespace arcade
