#pragma once

#include "core/engine/recording/Playback.hpp"
#include "core/engine/session/TickClock.hpp"

#include <algorithm>
#include <string>

namespace arcade {

/// Plays a recording's frames backwards from a tick. No game runs.
class ReversePlayback {
public:
    ReversePlayback(const Recording& recording, Tick startTick, TimePoint now)
        : playback_(recording), startTick_(startTick) {
        clock_.start(0, now, speed);
    }

    [[nodiscard]] Tick getTick(TimePoint now) const {
        return subtractTicks(clock_.getDueTick(now));
    }
    /// Where the session continues if the key is released while `displayedTick` is on the screen.
    [[nodiscard]] Tick getResumeTick(Tick displayedTick) const {
        return std::min(displayedTick, subtractTicks(minDistance));
    }
    const std::string& getFrame(Tick tick) { return playback_.getFrame(tick); }

private:
    static constexpr double speed = 2;
    /// So that a tap has an effect, as it must in a terminal without key releases.
    static constexpr Tick minDistance = abi::ticksPerSecond / 2;

    [[nodiscard]] Tick subtractTicks(Tick count) const {
        return startTick_ - std::min(startTick_, count);
    }

    Playback playback_;
    Tick startTick_;
    TickClock clock_;
};

} // namespace arcade
