#pragma once

#include <arcade/abi/Query.hpp>

#include <algorithm>
#include <iterator>

namespace pacman {

using arcade::abi::ticksPerSecond;

/// Speeds are percentages of 1.25 pixels a tick.
struct LevelRules {
    int playerSpeed, playerFrightSpeed;
    int ghostSpeed, ghostFrightSpeed, ghostTunnelSpeed;
    /// "Cruise Elroy": Blinky's speed rises by 5 when this many dots remain, and by 5 more at half
    /// as many.
    int elroyDots;
    int frightSeconds, flashCount;
    /// An index into fruitPoints.
    int fruitIndex;
};

inline constexpr int fruitPoints[] = {100, 300, 500, 700, 1000, 2000, 3000, 5000};

// clang-format off
inline constexpr LevelRules levels[] = {
    { 80,  90, 75, 50, 40,  20, 6, 5, 0},
    { 90,  95, 85, 55, 45,  30, 5, 5, 1},
    { 90,  95, 85, 55, 45,  40, 4, 5, 2},
    { 90,  95, 85, 55, 45,  40, 3, 5, 2},
    {100, 100, 95, 60, 50,  40, 2, 5, 3},
    {100, 100, 95, 60, 50,  50, 5, 5, 3},
    {100, 100, 95, 60, 50,  50, 2, 5, 4},
    {100, 100, 95, 60, 50,  50, 2, 5, 4},
    {100, 100, 95, 60, 50,  60, 1, 3, 5},
    {100, 100, 95, 60, 50,  60, 5, 5, 5},
    {100, 100, 95, 60, 50,  60, 2, 5, 6},
    {100, 100, 95, 60, 50,  80, 1, 3, 6},
    {100, 100, 95, 60, 50,  80, 1, 3, 7},
    {100, 100, 95, 60, 50,  80, 3, 5, 7},
    {100, 100, 95, 60, 50, 100, 1, 3, 7},
    {100, 100, 95, 60, 50, 100, 1, 3, 7},
    {100, 100, 95, 60, 50, 100, 0, 0, 7},
    {100, 100, 95, 60, 50, 100, 1, 3, 7},
    {100, 100, 95, 60, 50, 120, 0, 0, 7},
    {100, 100, 95, 60, 50, 120, 0, 0, 7},
    { 90,  90, 95, 60, 50, 120, 0, 0, 7},
};
// clang-format on

/// `level` counts from 1. The last row of `levels` applies to all later levels.
constexpr const LevelRules& getLevelRules(int level) {
    return levels[std::min(level, static_cast<int>(std::size(levels))) - 1];
}

/// Alternates the scatter and chase phases. The final chase phase never ends.
class Schedule {
public:
    explicit Schedule(int level = 1)
        : durations_(phaseDurations[level == 1  ? 0
                                    : level < 5 ? 1
                                                : 2]) {}

    [[nodiscard]] bool isScatterPhase() const { return phase_ % 2 == 0; }

    /// Advances one tick. Returns true if the phase changed.
    bool tick() {
        if (phase_ == timedPhaseCount || ++elapsedTicks_ < durations_[phase_]) {
            return false;
        }
        elapsedTicks_ = 0;
        ++phase_;
        return true;
    }

private:
    static constexpr int timedPhaseCount = 7;
    static constexpr int phaseDurations[3][timedPhaseCount] = {
        {7 * ticksPerSecond, 20 * ticksPerSecond, 7 * ticksPerSecond, 20 * ticksPerSecond,
         5 * ticksPerSecond, 20 * ticksPerSecond, 5 * ticksPerSecond},
        {7 * ticksPerSecond, 20 * ticksPerSecond, 7 * ticksPerSecond, 20 * ticksPerSecond,
         5 * ticksPerSecond, 1033 * ticksPerSecond, 1},
        {5 * ticksPerSecond, 20 * ticksPerSecond, 5 * ticksPerSecond, 20 * ticksPerSecond,
         5 * ticksPerSecond, 1037 * ticksPerSecond, 1}};

    const int* durations_;
    int phase_ = 0;
    int elapsedTicks_ = 0;
};

} // namespace pacman
