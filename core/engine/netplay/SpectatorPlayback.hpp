#pragma once

#include "core/engine/netplay/Messages.hpp"
#include "core/engine/netplay/Presentation.hpp"
#include "core/engine/session/TickClock.hpp"
#include "core/model/Delta.hpp"

#include <deque>

namespace arcade {

/// Presents the host's frames at an even rate, a few ticks after they arrive in bursts.
class SpectatorPlayback {
public:
    explicit SpectatorPlayback(Presentation& presentation) : presentation_(presentation) {}

    void addFrame(net::FrameDelta message, TimePoint now) {
        constexpr Tick bufferedTicks = 4, maxBufferedTicks = 30;
        const Tick dueTick = clock_.getDueTick(now);
        if (message.tick < dueTick || message.tick > dueTick + maxBufferedTicks ||
            queue_.size() > maxBufferedTicks) {
            presentFrames(maxTicks);
            clock_.start(message.tick - std::min(message.tick, bufferedTicks), now);
        }
        checkLimit(queue_.emplace_back(std::move(message)).tick, maxTicks, "ticks");
    }

    void start(TimePoint now) { clock_.start(0, now); }
    void update(TimePoint now) { presentFrames(clock_.getDueTick(now)); }

    /// Presents the frames up to `tick`. Throws an Error if one is malformed.
    void presentFrames(Tick tick) {
        for (; !queue_.empty() && queue_.front().tick <= tick; queue_.pop_front()) {
            applyDelta(frame_, queue_.front().delta);
            presentation_.setFrame(queue_.front().tick, frame_);
            presentation_.sounds.append_range(listSoundCues(presentation_.frame));
        }
    }

    [[nodiscard]] std::optional<TimePoint> getDeadline() const {
        return queue_.empty() ? std::nullopt
                              : std::optional(clock_.getDueTime(queue_.front().tick) + 1us);
    }

private:
    Presentation& presentation_;
    std::deque<net::FrameDelta> queue_;
    std::string frame_;
    TickClock clock_;
};

} // namespace arcade
