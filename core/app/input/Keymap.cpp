#include "core/app/input/Keymap.hpp"

#include "core/base/Text.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace arcade {
namespace {

constexpr std::pair<PhysicalInput, Command> reservedControls[] = {
    {{PhysicalInput::Device::Keyboard, KeyEscape}, Command::Menu},
    {{PhysicalInput::Device::Keyboard, 'c', Ctrl}, Command::Quit}};

bool canShareControl(BindingTarget a, BindingTarget b) {
    return a.player == b.player && std::min(a.command, b.command) == Command::Primary &&
           std::max(a.command, b.command) == Command::Accept;
}

} // namespace

std::optional<Command> Keymap::findReservedCommand(PhysicalInput control) {
    for (const auto& [reserved, command] : reservedControls) {
        if (reserved == control) {
            return command;
        }
    }
    return std::nullopt;
}

void Keymap::addBindings(BindingTarget target, std::string_view controlNames, Priority priority) {
    for (const std::string& name : splitText(controlNames, " ")) {
        if (const std::optional<PhysicalInput> control = parsePhysicalInput(name)) {
            bindings_.push_back({*control, target, priority});
        }
    }
}

void Keymap::addGameDefinedBindings(const GameInfo& game) {
    for (const GameInfo::OwnAction& action : game.actions) {
        for (const std::string& text : action.bindings) {
            // "2:Q" is the second player's.
            const std::size_t prefix = text.size() > 2 && text[1] == ':' ? 2 : 0;
            const auto target = parseTarget(text.substr(0, prefix) + action.name, game);
            const auto control = parsePhysicalInput(text.substr(prefix));
            const bool isHostKey = std::ranges::any_of(bindings_, [&](const Binding& other) {
                return other.control == control && !isForGame(other.target.command) &&
                       !control->isCharacterKey();
            });
            if (target && control && !isHostKey) {
                bindings_.push_back({*control, *target, Priority::GameDefined});
            }
        }
    }
}

void Keymap::replaceBindings(const Bindings& bindings, const GameInfo& game, Priority priority) {
    for (const auto& [name, controls] : bindings) {
        if (const std::optional<BindingTarget> target = parseTarget(name, game)) {
            std::erase_if(bindings_, [&](const Binding& old) { return old.target == target; });
            for (const PhysicalInput control : controls) {
                bindings_.push_back({control, *target, priority});
            }
        }
    }
}

Keymap Keymap::forGame(const Bindings& global, const Bindings& perGame, const GameInfo& game,
                       int playerCount) {
    Keymap map;
    map.playerCount_ = playerCount;
    map.isGameModuleOnly_ = game.classic;
    for (const StandardCommand& standard : getStandardCommands()) {
        map.addBindings({standard.command}, standard.defaults, Priority::Default);
        for (std::uint8_t player = 1; player < abi::maxPlayers; ++player) {
            map.addBindings({standard.command, player}, standard.otherPlayers[player - 1],
                            Priority::Default);
        }
    }
    map.replaceBindings(global, {}, Priority::Global);
    map.addGameDefinedBindings(game);
    map.replaceBindings(perGame, game, Priority::PerGame);
    std::erase_if(map.bindings_,
                  [&](const Binding& binding) { return binding.target.player >= playerCount; });
    for (const auto& [control, command] : reservedControls) {
        map.bindings_.push_back({control, {command}, Priority::Fixed});
    }
    return map;
}

Keymap Keymap::forMenus(const Bindings& global, Bindings perGame) {
    std::erase_if(perGame, [](const auto& entry) {
        const std::optional<BindingTarget> target = parseTarget(entry.first, {});
        return !target || isForGame(target->command);
    });
    Keymap map = forGame(global, perGame, {}, 1);
    // In a menu the mouse points and clicks.
    std::erase_if(map.bindings_, [](const Binding& binding) {
        return binding.control == leftButton ||
               (binding.control.device == PhysicalInput::Device::Mouse &&
                isForGame(binding.target.command));
    });
    for (const StandardCommand& move : getStandardCommands().first(4)) {
        for (const std::string& name : splitText(move.defaults, " ")) {
            map.addBindings({move.command}, name.size() > 1 ? name : "", Priority::Fixed);
        }
    }
    map.addBindings({Command::Accept}, "Enter Pad:A", Priority::Fixed);
    map.addBindings({Command::Menu}, "Pad:B", Priority::Fixed);
    return map;
}

std::vector<BindingTarget> Keymap::getTargets(PhysicalInput control, int pad) const {
    const Binding* best = nullptr;
    for (const Binding& binding : bindings_) {
        if (binding.control == control &&
            (best == nullptr || binding.getPrecedence() > best->getPrecedence())) {
            best = &binding;
        }
    }
    if (best == nullptr) {
        const bool shifted = (control.modifiers & Shift) != 0;
        control.modifiers &= ~Shift;
        return shifted ? getTargets(control, pad) : std::vector<BindingTarget>{};
    }
    std::vector<BindingTarget> targets{best->target};
    // An IGameModule game would get ACTION twice.
    for (const Binding& other : bindings_) {
        if (!isGameModuleOnly_ && other.control == control &&
            canShareControl(other.target, best->target)) {
            targets.push_back(other.target);
            break;
        }
    }
    for (BindingTarget& target : targets) {
        if (control.isOnPad() && isForGame(target.command) && target.player == 0) {
            target.player = static_cast<std::uint8_t>(pad % playerCount_);
        }
    }
    return targets;
}

std::vector<PhysicalInput> Keymap::getPhysicalInputs(BindingTarget target) const {
    std::vector<PhysicalInput> controls;
    for (const Binding& binding : bindings_) {
        if (binding.target == target && !std::ranges::contains(controls, binding.control)) {
            controls.push_back(binding.control);
        }
    }
    return controls;
}

std::optional<BindingTarget> Keymap::findConflict(BindingTarget target,
                                                  PhysicalInput control) const {
    for (const Binding& other : bindings_) {
        // The first player's letters pass to the second in a game for two, by design.
        const bool related = other.target.player == target.player ||
                             !isForGame(other.target.command) || !isForGame(target.command);
        if (related && other.control == control && other.target != target &&
            !canShareControl(other.target, target)) {
            return other.target;
        }
    }
    return std::nullopt;
}

std::string Keymap::getHint(BindingTarget target, bool onPad, std::size_t maxCount) const {
    std::vector<std::string> names;
    for (const PhysicalInput control : getPhysicalInputs(target)) {
        if (control.isOnPad() == onPad && names.size() < maxCount &&
            std::ranges::contains(getTargets(control), target)) {
            names.push_back(getDisplayName(control, true));
        }
    }
    return joinStrings(names, ", ");
}

} // namespace arcade
