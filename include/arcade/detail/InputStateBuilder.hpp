#pragma once

#include <arcade/Point.hpp>
#include <arcade/abi/Input.hpp>

#include <cstdint>
#include <string_view>
#include <utility>
#include <vector>

namespace arcade::detail {

/// Accumulates input events into each tick's InputState. The host and Tester both use it.
class InputStateBuilder {
public:
    explicit InputStateBuilder(std::vector<Repeat> repeats = {}) : repeats_(std::move(repeats)) {
        state_.pointerX = state_.pointerY = -1;
    }

    /// Presses or releases `action`. Ignored if the state is unchanged, or if `action` or `player`
    /// is out of range. A press does not auto-repeat in its first `repeatSuppressionTicks`.
    void setAction(Action action, std::uint32_t player, bool isDown,
                   std::uint8_t repeatSuppressionTicks = 0) {
        const auto index = static_cast<std::uint32_t>(action);
        if (player >= abi::maxPlayers || index >= abi::maxActions ||
            ((state_.held[player] >> index & 1U) != 0) == isDown) {
            return;
        }
        state_.held[player] ^= 1U << index;
        pressTicks_[player][index] = tick_;
        suppressionTicks_[player][index] = repeatSuppressionTicks;
        addEvent({action, static_cast<std::uint8_t>(player), isDown, false});
    }

    void movePointer(Point cell) {
        state_.pointerX = cell.x;
        state_.pointerY = cell.y;
        state_.pointerMoved = 1;
    }

    void addWheelDelta(int notches) { state_.wheel += notches; }

    /// Drops all of `text` if the tick's total would exceed abi::maxTextBytes.
    void appendText(std::string_view text) {
        if (text.size() <= abi::maxTextBytes - state_.textBytes) {
            text.copy(state_.text + state_.textBytes, text.size());
            state_.textBytes += static_cast<std::uint32_t>(text.size());
        }
    }

    /// Adds the auto-repeats that are due, calls `callback` with the state, then starts the next
    /// tick.
    template <class Callback> void dispatchTick(Callback&& callback) {
        for (const Repeat& repeat : repeats_) {
            for (std::uint8_t player = 0; player < abi::maxPlayers; ++player) {
                if (isRepeatDue(repeat, player)) {
                    addEvent({repeat.action, player, true, true});
                }
            }
        }
        callback(std::as_const(state_));
        for (std::uint32_t player = 0; player < abi::maxPlayers; ++player) {
            state_.pressed[player] = state_.released[player] = 0;
        }
        state_.eventCount = state_.textBytes = state_.pointerMoved = 0;
        state_.wheel = 0;
        ++tick_;
    }

private:
    [[nodiscard]] bool isRepeatDue(const Repeat& repeat, std::uint8_t player) const {
        const auto index = static_cast<std::uint32_t>(repeat.action) % abi::maxActions;
        const std::uint32_t heldTicks = tick_ - pressTicks_[player][index];
        return (state_.held[player] >> index & 1U) != 0 && repeat.interval > 0 &&
               heldTicks > suppressionTicks_[player][index] && heldTicks >= repeat.delay &&
               (heldTicks - repeat.delay) % repeat.interval == 0;
    }

    void addEvent(ActionEvent event) {
        (event.pressed ? state_.pressed : state_.released)[event.player] |=
            1U << static_cast<std::uint32_t>(event.action) % abi::maxActions;
        if (state_.eventCount < abi::maxEvents) {
            state_.events[state_.eventCount++] = event;
        }
    }

    abi::InputState state_{};
    std::vector<Repeat> repeats_;
    std::uint32_t pressTicks_[abi::maxPlayers][abi::maxActions]{};
    std::uint8_t suppressionTicks_[abi::maxPlayers][abi::maxActions]{};
    std::uint32_t tick_ = 0;
};

} // namespace arcade::detail
