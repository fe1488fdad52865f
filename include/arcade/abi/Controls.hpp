#pragma once

#include <arcade/abi/Input.hpp>

#include <cstdint>
#include <initializer_list>

namespace arcade {

/// What some actions do in a game, such as `{"Fire", {Action::Primary}}`.
struct ActionLabel {
    /// A word or two. The sidebar has room for about 9 columns.
    const char* label;
    /// One bit for each Action.
    std::uint32_t actions = 0;

    constexpr ActionLabel(const char* text, std::initializer_list<Action> list) : label(text) {
        for (const Action action : list) {
            actions |= 1U << static_cast<std::uint32_t>(action) % abi::maxActions;
        }
    }
    /// A control for the four directions.
    static constexpr ActionLabel forMoves(const char* text) {
        return {text, {Action::Up, Action::Left, Action::Down, Action::Right}};
    }
};

namespace abi {

/// The actions that a game uses, for the sidebar and the help screen. It does not filter input.
/// Without this table, or with an empty one, the host lists every action.
struct ControlsTable {
    static constexpr const char* name = "arcade.controls/1";

    /// An array of `controlCount` elements. More than maxActions is a load error. May be null if
    /// the count is 0.
    const ActionLabel* controls;
    std::uint32_t controlCount;
};

} // namespace abi
} // namespace arcade
