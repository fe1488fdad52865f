#pragma once

#include "Field.hpp"

#include <algorithm>
#include <array>
#include <cstddef>

namespace snake {

struct Segment {
    Point cell;
    /// The direction of the head when it entered this cell.
    Direction heading = Direction::RIGHT;
};

/// One snake's segments, head first, and its queue of pending turns.
class Body {
public:
    static constexpr int startLength = 3;

    Body() = default;
    Body(Point head, Direction heading) : length_(startLength) {
        for (int index = 0; index < length_; ++index) {
            segments_[index] = {head - arcade::step(heading) * index, heading};
        }
    }

    /// Queues a turn, so that two presses within one step both apply. A reversal is ignored.
    void queueTurn(Direction direction) {
        const Direction last = turnCount_ > 0 ? turns_[turnCount_ - 1] : getHead().heading;
        if (direction != last && direction != arcade::opposite(last) && turnCount_ < maxTurns) {
            turns_[turnCount_++] = direction;
        }
    }

    /// Removes and returns the oldest queued turn, or returns the current heading if there is none.
    Direction popTurn() {
        if (turnCount_ == 0) {
            return getHead().heading;
        }
        const Direction turn = turns_[0];
        std::copy(turns_.begin() + 1, turns_.end(), turns_.begin());
        --turnCount_;
        return turn;
    }

    void moveHead(Segment newHead, bool grows) {
        length_ += grows ? 1 : 0;
        std::copy_backward(begin(), end() - 1, segments_.begin() + length_);
        segments_[0] = newHead;
    }

    [[nodiscard]] bool occupiesCell(Point cell) const {
        return std::any_of(begin(), end(),
                           [&](const Segment& segment) { return segment.cell == cell; });
    }

    [[nodiscard]] int getLength() const { return length_; }
    [[nodiscard]] const Segment& getHead() const { return segments_[0]; }
    [[nodiscard]] const Segment& getTail() const { return segments_[length_ - 1]; }
    [[nodiscard]] const Segment* begin() const { return segments_.data(); }
    [[nodiscard]] const Segment* end() const { return begin() + length_; }

private:
    static constexpr int maxTurns = 3;

    std::array<Segment, std::size_t{width} * height> segments_{};
    std::array<Direction, maxTurns> turns_{};
    int length_ = 0;
    int turnCount_ = 0;
};

} // namespace snake
