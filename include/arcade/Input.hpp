#pragma once

#include <arcade/Point.hpp>
#include <arcade/abi/Input.hpp>

#include <cstdint>
#include <optional>
#include <string_view>

namespace arcade {

/// The direction of `action`, or NONE if it is not one of the four movement actions.
constexpr Direction directionOf(Action action) {
    return action <= Action::Right ? static_cast<Direction>(action) : Direction::NONE;
}

/// The movement action for `direction`, which must not be NONE.
constexpr Action actionOf(Direction direction) {
    return static_cast<Action>(direction);
}

/// A view of one tick's input, valid only during Game::tick(). `player` counts from 0. An
/// out-of-range `action` or `player` reads as no input.
class Input {
public:
    /// `state` is not owned and must outlive the Input.
    explicit Input(const abi::InputState& state) : state_(&state) {}

    /// Whether `action` is down. A tap between two ticks is pressed and released, but never held.
    [[nodiscard]] bool held(Action action, int player = 0) const {
        return isBitSet(state_->held, action, player);
    }
    /// Whether `action` was pressed, or auto-repeated, since the previous tick.
    [[nodiscard]] bool pressed(Action action, int player = 0) const {
        return isBitSet(state_->pressed, action, player);
    }
    /// Whether `action` was released since the previous tick.
    [[nodiscard]] bool released(Action action, int player = 0) const {
        return isBitSet(state_->released, action, player);
    }

    /// The sum of the directions pressed this tick.
    [[nodiscard]] Point move(int player = 0) const {
        Point sum;
        for (const Direction direction : directions) {
            sum = sum + step(direction) * (pressed(actionOf(direction), player) ? 1 : 0);
        }
        return sum;
    }

    /// The last direction pressed this tick, or else `otherwise`.
    [[nodiscard]] Direction direction(Direction otherwise = Direction::NONE, int player = 0) const {
        for (const ActionEvent event : *this) {
            if (event.pressed && event.player == player && event.action <= Action::Right) {
                otherwise = directionOf(event.action);
            }
        }
        return otherwise;
    }

    /// The first 64 presses and releases of this tick, in order: `for (ActionEvent event : input)`.
    [[nodiscard]] const ActionEvent* begin() const { return state_->events; }
    [[nodiscard]] const ActionEvent* end() const { return state_->events + state_->eventCount; }

    /// The cell under the pointer, or nullopt if the pointer is outside the board.
    [[nodiscard]] std::optional<Point> pointer() const {
        if (state_->pointerX < 0) {
            return std::nullopt;
        }
        return Point{state_->pointerX, state_->pointerY};
    }
    /// Whether the pointer moved since the previous tick.
    [[nodiscard]] bool pointerMoved() const { return state_->pointerMoved != 0; }
    /// Wheel notches since the previous tick, positive away from the player.
    [[nodiscard]] int wheel() const { return state_->wheel; }

    /// The UTF-8 typed this tick, while Frame::takeText() is in effect. Backspace is '\b'. The view
    /// is valid only during the tick.
    [[nodiscard]] std::string_view text() const { return {state_->text, state_->textBytes}; }

private:
    static bool isBitSet(const std::uint32_t* masks, Action action, int player) {
        const auto bit = static_cast<std::uint32_t>(action);
        return static_cast<std::uint32_t>(player) < abi::maxPlayers && bit < abi::maxActions &&
               (masks[player] >> bit & 1U) != 0;
    }

    const abi::InputState* state_;
};

} // namespace arcade
