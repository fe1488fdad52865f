#pragma once

#include "core/engine/session/InputSource.hpp"

#include <deque>
#include <vector>

namespace arcade {

/// Device inputs that are waiting for the next tick. What one tick cannot carry goes to a later
/// one.
class InputQueue final : public InputSource {
public:
    static constexpr std::size_t capacity = 1024;
    static constexpr std::size_t maxInputsPerTick = abi::maxEvents / 2;

    /// `input.tick` is ignored.
    void push(const TimedInput& input) {
        using enum TimedInput::Kind;
        if (!pending_.empty() && input.kind == Pointer && pending_.back().kind == Pointer) {
            pending_.back() = input;
        } else if (pending_.size() < capacity) {
            pending_.push_back(input);
        } else {
            // A dropped input may be a release, and no action may stay held.
            pending_.back() = {.kind = ReleaseAll};
        }
    }

    std::vector<TimedInput> takeInputs(Tick begin, Tick /*end*/) override {
        std::vector<TimedInput> inputs;
        for (bool hasPress = false; !pending_.empty() && inputs.size() < maxInputsPerTick;
             pending_.pop_front()) {
            // A game sees one pointer position a tick, and a click must keep its own.
            if (hasPress && pending_.front().kind == TimedInput::Kind::Pointer) {
                break;
            }
            hasPress = hasPress || pending_.front().kind == TimedInput::Kind::Press;
            inputs.emplace_back(pending_.front()).tick = begin;
        }
        return inputs;
    }

private:
    std::deque<TimedInput> pending_;
};

} // namespace arcade
