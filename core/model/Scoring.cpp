#include "core/model/Scoring.hpp"

#include <arcade/abi/Query.hpp>

#include <fmt/format.h>

namespace arcade {

std::string formatScore(int value, ScoreUnit unit) {
    if (unit != ScoreUnit::Ticks || value < 0) {
        return std::to_string(value);
    }
    const int tenths = value / (abi::ticksPerSecond / 10);
    return fmt::format("{}:{:02}.{}", tenths / 600, tenths / 10 % 60, tenths % 10);
}

const char* getName(ScoreUnit unit) {
    return unit == ScoreUnit::Ticks ? "Time" : unit == ScoreUnit::Moves ? "Moves" : "Score";
}

bool hasScore(const GameInfo& game, const abi::FrameHead& frame) {
    return frame.players <= 1 &&
           (game.ranking == Ranking::LowestFirst ? frame.outcome == Outcome::Won
                                                 : game.ranking != Ranking::None);
}

bool isBetterScore(int value, int other, Ranking ranking) {
    return ranking == Ranking::LowestFirst ? value < other : value > other;
}

} // namespace arcade
