#pragma once

#include "core/app/input/PhysicalInput.hpp"
#include "core/model/Command.hpp"

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

namespace arcade {

/// Controls by the lower-case name of their action. An action named here loses its defaults.
using Bindings = std::map<std::string, std::vector<PhysicalInput>>;

/// The one mapping table, for the menus or for one game.
class Keymap {
public:
    /// Arrows, Enter, Escape and their pad equivalents work regardless of the bindings. A menu over
    /// a game keeps that game's hotkeys, so that the key that paused it also resumes it.
    static Keymap forMenus(const Bindings& global, Bindings perGame = {});
    /// `playerCount` is the number of players in this session.
    static Keymap forGame(const Bindings& global, const Bindings& perGame, const GameInfo& game,
                          int playerCount);

    /// Returns the targets of a press: at most one, or two when `action` and `accept` share a
    /// control.
    [[nodiscard]] std::vector<BindingTarget> getTargets(PhysicalInput control, int pad = 0) const;
    /// Returns every control bound to `target`, even if another binding takes precedence.
    [[nodiscard]] std::vector<PhysicalInput> getPhysicalInputs(BindingTarget target) const;
    /// Returns another target of the same player, or a host command, that shares `control` with
    /// `target`.
    [[nodiscard]] std::optional<BindingTarget> findConflict(BindingTarget target,
                                                            PhysicalInput control) const;
    /// Returns the names of up to `maxCount` controls that trigger `target`, on a pad if `onPad`.
    [[nodiscard]] std::string getHint(BindingTarget target, bool onPad,
                                      std::size_t maxCount = 1) const;

    /// Escape is always `menu` and Ctrl+C always `quit`, so that nobody is locked out.
    static std::optional<Command> findReservedCommand(PhysicalInput control);

    bool operator==(const Keymap&) const = default;

private:
    enum class Priority { Default, Global, GameDefined, PerGame, Fixed };

    struct Binding {
        PhysicalInput control;
        BindingTarget target;
        Priority priority;

        /// Of a control's bindings, the one with the greatest value applies. The first player's
        /// keys pass to the others when they join, wherever either was set.
        [[nodiscard]] auto getPrecedence() const {
            return std::tuple(priority == Priority::Fixed, target.player > 0, priority);
        }
        bool operator==(const Binding&) const = default;
    };

    void addBindings(BindingTarget target, std::string_view controlNames, Priority priority);
    void addGameDefinedBindings(const GameInfo& game);
    void replaceBindings(const Bindings& bindings, const GameInfo& game, Priority priority);

    std::vector<Binding> bindings_;
    int playerCount_ = 1;
    bool isGameModuleOnly_ = false;
};

} // namespace arcade
