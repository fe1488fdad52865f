#pragma once

#include <arcade/abi/Query.hpp>
#include <arcade/detail/InputStateBuilder.hpp>

#include <cstdint>
#include <ctime>

namespace arcade::detail {

/// For a host that uses no extension: derives ticks from the clock, and held actions from
/// GameEvents.
class FallbackScheduler {
public:
    static std::int64_t getMonotonicNanoseconds() {
        timespec now{};
        clock_gettime(CLOCK_MONOTONIC, &now);
        return std::int64_t{now.tv_sec} * nanosecondsPerSecond + now.tv_nsec;
    }

    /// Holds `action` for `holdTicks`, because GameEvent has no releases.
    void press(Action action) {
        inputBuilder_.setAction(heldAction_, 0, false);
        inputBuilder_.setAction(action, 0, true);
        heldAction_ = action;
        releaseTick_ = completedTicks_ + holdTicks;
    }

    /// Calls `tick` once for each tick that is due. Ticks beyond `maxCatchUpTicks` are dropped.
    template <class Callback> void runDueTicks(Callback&& tick) {
        const std::int64_t dueTicks = (getMonotonicNanoseconds() - startNanoseconds_) *
                                      abi::ticksPerSecond / nanosecondsPerSecond;
        if (dueTicks - completedTicks_ > maxCatchUpTicks) {
            completedTicks_ = dueTicks - maxCatchUpTicks;
        }
        for (; completedTicks_ < dueTicks; ++completedTicks_) {
            inputBuilder_.dispatchTick(tick);
            if (completedTicks_ >= releaseTick_) {
                inputBuilder_.setAction(heldAction_, 0, false);
            }
        }
    }

private:
    static constexpr std::int64_t nanosecondsPerSecond = 1'000'000'000;
    static constexpr std::int64_t holdTicks = 6;
    static constexpr std::int64_t maxCatchUpTicks = 30;

    InputStateBuilder inputBuilder_;
    Action heldAction_ = Action::Up;
    std::int64_t startNanoseconds_ = getMonotonicNanoseconds();
    std::int64_t completedTicks_ = 0;
    std::int64_t releaseTick_ = 0;
};

} // namespace arcade::detail
