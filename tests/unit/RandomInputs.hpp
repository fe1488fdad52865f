#pragma once

#include "core/model/TimedInput.hpp"

#include <arcade/Random.hpp>

#include <vector>

namespace arcade::rig {

/// Taps of the four directions and the action, before tick `end`. No action is held across a tick.
inline std::vector<TimedInput> makeRandomTaps(Random& random, Tick end) {
    std::vector<TimedInput> inputs;
    for (Tick tick = 0; tick < end; tick += random.below(15)) {
        const int action = random.below(5);
        inputs.push_back({tick, TimedInput::Kind::Press, 0, action});
        inputs.push_back({tick, TimedInput::Kind::Release, 0, action});
    }
    return inputs;
}

} // namespace arcade::rig
