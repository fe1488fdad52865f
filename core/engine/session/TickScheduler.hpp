#pragma once

#include "core/engine/session/TickClock.hpp"

#include <optional>

namespace arcade {

/// Decides when a running session steps. Every `tick` parameter is the last confirmed one.
class TickScheduler {
public:
    /// Counts from `tick` and `now`, and drops any ticks that were due.
    void start(Tick tick, TimePoint now) { clock_.start(tick, now, speed_); }

    void setSpeed(double speed, Tick tick, TimePoint now) {
        speed_ = speed;
        start(tick, now);
    }

    /// Call while a step is in progress. The missed ticks of a slow step are dropped.
    void noteStepInProgress(Tick tick, TimePoint now) {
        if (now - lastStepTime_ > slowStepThreshold) {
            start(tick, now);
        }
    }

    /// The tick to step to now, if any. With `isUrgent` the next tick runs early, but never more
    /// than one ahead of the clock, so that the speed stays exact.
    std::optional<Tick> takeTarget(Tick tick, TimePoint now, bool isUrgent) {
        if (clock_.getDueTick(now) > tick + maxCatchUpTicks) {
            start(tick, now);
        }
        const Tick dueTick = clock_.getDueTick(now);
        const Tick target = isUrgent && tick == dueTick ? tick + 1 : dueTick;
        if (target <= tick) {
            return std::nullopt;
        }
        lastStepTime_ = now;
        return target;
    }

    [[nodiscard]] TimePoint getNextTickTime(Tick tick) const { return clock_.getDueTime(tick + 1); }
    [[nodiscard]] bool isSlowMotion() const { return speed_ < 1; }

private:
    /// After a longer stall the game continues from where it was, with no burst of ticks.
    static constexpr Tick maxCatchUpTicks = abi::ticksPerSecond;
    static constexpr Duration slowStepThreshold = 100ms;

    TickClock clock_;
    TimePoint lastStepTime_;
    double speed_ = 1;
};

} // namespace arcade
