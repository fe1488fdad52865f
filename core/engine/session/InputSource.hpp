#pragma once

#include "core/model/TimedInput.hpp"

#include <vector>

namespace arcade {

/// Supplies a GameSession's inputs.
class InputSource {
public:
    virtual ~InputSource() = default;

    /// The inputs of the ticks from `begin` up to but not including `end`, in order.
    virtual std::vector<TimedInput> takeInputs(Tick begin, Tick end) = 0;
};

} // namespace arcade
