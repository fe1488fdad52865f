#pragma once

#include "core/model/GameEntryPoint.hpp"
#include "core/os/Poller.hpp"

#include <algorithm>
#include <utility>

namespace arcade {

/// Tells a hung game from a long batch of calls, by the call count that the runner publishes.
class Watchdog {
public:
    /// Call when a request of up to `maxCallCount` calls is sent.
    void arm(std::uint64_t maxCallCount, const CallProgress& progress) {
        lastCallCount_ = std::min<std::uint64_t>(progress.callCount, callCountLimit_);
        callCountLimit_ = lastCallCount_ + maxCallCount;
        lastCheck_ = Clock::now();
        stallDuration_ = {};
    }

    /// Throws an Error if one call has lasted past its timeout.
    void checkProgress(const CallProgress& progress) {
        const TimePoint now = Clock::now();
        // A longer gap means that the host was stopped, which is not the game's fault.
        stallDuration_ += std::min(now - std::exchange(lastCheck_, now), 3 * checkPeriod);
        // The game can write the count, so only as much progress as was requested is accepted.
        if (const std::uint64_t count = progress.callCount;
            count > lastCallCount_ && count <= callCountLimit_) {
            lastCallCount_ = count;
            stallDuration_ = {};
        }
        if (const int timeout = getTimeoutSeconds(progress.entryPoint);
            stallDuration_ >= std::chrono::seconds(timeout)) {
            throwError("it did not return within the limit of {} s", timeout);
        }
    }

    [[nodiscard]] TimePoint getNextCheck() const { return lastCheck_ + checkPeriod; }

private:
    static constexpr Duration checkPeriod = 100ms;

    std::uint64_t lastCallCount_ = 0, callCountLimit_ = 0;
    TimePoint lastCheck_;
    Duration stallDuration_{};
};

} // namespace arcade
