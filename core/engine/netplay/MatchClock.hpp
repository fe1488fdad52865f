#pragma once

#include "core/model/TimedInput.hpp"
#include "core/os/Poller.hpp"

#include <algorithm>

namespace arcade {

/// A tick clock that follows the host's by changing its speed.
class MatchClock {
public:
    void start(Tick tick, TimePoint now) {
        position_ = tick;
        time_ = now;
    }

    /// Returns the tick that is due. The clock waits at `limit`, and builds up no debt there.
    Tick advance(TimePoint now, Tick limit) {
        const double elapsed = Seconds(now - std::exchange(time_, now)).count();
        position_ = std::max(position_, std::min<double>(position_ + elapsed * getRate(), limit));
        return static_cast<Tick>(position_);
    }

    [[nodiscard]] TimePoint getDueTime(Tick tick) const {
        return time_ + std::chrono::ceil<Duration>(Seconds((tick - position_) / getRate())) + 1us;
    }

    /// `offset` is one measurement of how many ticks this clock is ahead of the host's.
    void addOffsetSample(double offset) {
        constexpr double smoothing = 0.1;
        // A player who is this far behind would stall the others for too long.
        constexpr double jumpThreshold = 24;
        offset_ += (offset - offset_) * smoothing;
        if (offset_ < -jumpThreshold) {
            position_ -= std::exchange(offset_, 0);
        }
    }

private:
    using Seconds = std::chrono::duration<double>;

    /// In ticks a second.
    [[nodiscard]] double getRate() const {
        constexpr double gain = 0.005, maxCorrection = 0.1;
        return abi::ticksPerSecond *
               (1 - std::clamp(offset_ * gain, -maxCorrection, maxCorrection));
    }

    double position_ = 0, offset_ = 0;
    TimePoint time_;
};

} // namespace arcade
