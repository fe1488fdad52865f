#pragma once

#include "Round.hpp"

#include <arcade/Random.hpp>

namespace bombers {

/// In the order of the `skill` option's choices.
enum class Skill { Normal, Easy, Hard };

/// A computer player. It uses only what a person can see, and the same commands.
class Opponent {
public:
    Command chooseCommand(const Round& round, int player, Skill skill, arcade::Random& rng);

private:
    /// The ticks until its next decision.
    int delayTicks_ = 0;
};

} // namespace bombers
