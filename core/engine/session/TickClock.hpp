#pragma once

#include "core/model/TimedInput.hpp"
#include "core/os/Poller.hpp"

#include <chrono>

namespace arcade {

/// Converts between ticks and time. It counts from a fixed start, so that no error accumulates.
class TickClock {
public:
    /// `tick` is due at `now`. A `speed` of 1 is 60 ticks a second.
    void start(Tick tick, TimePoint now, double speed = 1) {
        startTick_ = tick;
        startTime_ = now;
        period_ = std::chrono::duration<double>(1 / (speed * abi::ticksPerSecond));
    }

    [[nodiscard]] Tick getDueTick(TimePoint now) const {
        return startTick_ + static_cast<Tick>((now - startTime_) / period_);
    }

    [[nodiscard]] TimePoint getDueTime(Tick tick) const {
        return startTime_ +
               std::chrono::ceil<Duration>((static_cast<double>(tick) - startTick_) * period_);
    }

private:
    Tick startTick_ = 0;
    TimePoint startTime_;
    std::chrono::duration<double> period_{1};
};

} // namespace arcade
