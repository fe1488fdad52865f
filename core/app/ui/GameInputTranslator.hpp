#pragma once

#include "core/app/input/InputMapper.hpp"
#include "core/model/TimedInput.hpp"
#include "core/render/GameView.hpp"

#include <optional>
#include <utility>

namespace arcade {

/// Turns a screen's events into a game's inputs.
class GameInputTranslator {
public:
    void setBoard(const Placement& board) { board_ = board; }
    [[nodiscard]] const Placement& getBoard() const { return board_; }
    /// After a seek, the cell that the game last got is unknown.
    void resetPointer() { pointer_.reset(); }

    /// The result has no tick. Nullopt for an event that means nothing to a game.
    std::optional<TimedInput> translateEvent(const InputEvent& event) {
        using Kind = InputEvent::Kind;
        const auto action = static_cast<std::int32_t>(event.target.command);
        if (event.kind == Kind::Press) {
            // An inferred hold must not repeat until it has outlasted a single tap.
            constexpr auto tapTicks =
                static_cast<int>(KeyHoldDetector::holdTime * abi::ticksPerSecond / 1s) + 3;
            return TimedInput{0, TimedInput::Kind::Press, event.target.player,
                              action + (event.value != 0 ? 256 * tapTicks : 0)};
        }
        if (event.kind == Kind::Release && isForGame(event.target.command)) {
            return TimedInput{0, TimedInput::Kind::Release, event.target.player, action};
        }
        if (event.kind == Kind::Text || event.kind == Kind::Wheel) {
            return TimedInput{
                0, event.kind == Kind::Text ? TimedInput::Kind::Text : TimedInput::Kind::Wheel, 0,
                event.value};
        }
        if (const Point cell = findCellAt(board_, event.x, event.y);
            event.kind == Kind::Pointer && std::exchange(pointer_, cell) != cell) {
            return TimedInput{0, TimedInput::Kind::Pointer, 0, encodePointerCell(cell)};
        }
        return std::nullopt;
    }

private:
    Placement board_;
    std::optional<Point> pointer_;
};

} // namespace arcade
