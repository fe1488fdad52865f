#pragma once

#include "core/model/GameInfo.hpp"

#include <arcade/abi/Frame.hpp>

#include <string>

namespace arcade {

/// Points and moves as they are, and ticks as `m:ss.t`.
std::string formatScore(int value, ScoreUnit unit);
/// "Score", "Time" or "Moves".
const char* getName(ScoreUnit unit);
/// True if a session that ended on `frame` belongs in a score table.
bool hasScore(const GameInfo& game, const abi::FrameHead& frame);
bool isBetterScore(int value, int other, Ranking ranking);

} // namespace arcade
