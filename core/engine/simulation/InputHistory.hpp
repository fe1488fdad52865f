#pragma once

#include "core/model/TimedInput.hpp"

#include <memory>
#include <ranges>
#include <span>
#include <utility>
#include <vector>

namespace arcade {

/// The inputs that a game has been given. Copies share their common start, so one costs O(1).
class InputHistory {
public:
    void append(std::span<const TimedInput> inputs) {
        if (inputs.empty()) {
            return;
        }
        if (last_.use_count() != 1) {
            last_ = std::make_shared<Segment>(std::move(last_));
        }
        last_->inputs.append_range(inputs);
    }

    [[nodiscard]] std::vector<TimedInput> collect() const {
        std::vector<const Segment*> segments;
        for (const Segment* segment = last_.get(); segment != nullptr;
             segment = segment->previous.get()) {
            segments.push_back(segment);
        }
        std::vector<TimedInput> inputs;
        for (const Segment* segment : segments | std::views::reverse) {
            inputs.append_range(segment->inputs);
        }
        return inputs;
    }

private:
    struct Segment {
        std::shared_ptr<Segment> previous;
        std::vector<TimedInput> inputs;

        explicit Segment(std::shared_ptr<Segment> earlier) : previous(std::move(earlier)) {}
        Segment(const Segment&) = delete;
        Segment& operator=(const Segment&) = delete;
        /// Iterative, since a long chain would overflow the stack.
        ~Segment() {
            while (previous.use_count() == 1) {
                previous = std::exchange(previous->previous, nullptr);
            }
        }
    };

    std::shared_ptr<Segment> last_;
};

} // namespace arcade
