#pragma once

#include "core/os/Poller.hpp"

#include <arcade/device/DeviceEvent.hpp>

#include <cstdint>
#include <optional>
#include <vector>

namespace arcade {

/// Infers presses, repeats and releases for a terminal that reports only that a key arrived.
/// Auto-repeat is an initial delay followed by arrivals at a different, constant interval.
/// docs/controls.md states the rules.
class KeyHoldDetector {
public:
    /// How long a single arrival holds its key.
    static constexpr Duration holdTime = 120ms;
    /// The initial delays and repeat intervals that are recognized.
    static constexpr Duration minDelay = 90ms, maxDelay = 5100ms;
    static constexpr Duration minInterval = 4ms, maxInterval = 2100ms;
    /// No player taps faster than this, so one such interval proves auto-repeat.
    static constexpr Duration fastInterval = 60ms;
    static constexpr Duration shortDeferral = 110ms, longDeferral = 550ms;

    /// The first auto-repeat looks like a second tap. This says how long such an arrival may be
    /// deferred to find out which it is.
    enum class Debounce { None, Short, Long };

    /// Both append KeyPress, KeyRepeat and KeyRelease events to `output`.
    void addArrival(DeviceEvent event, TimePoint now, Debounce debounce,
                    std::vector<DeviceEvent>& output);
    void advance(TimePoint now, std::vector<DeviceEvent>& output);
    [[nodiscard]] std::optional<TimePoint> getDeadline() const;

    /// Forgets the current key, but not the measured auto-repeat timing.
    void reset();
    /// `key` may still be held from before the display opened. Until its auto-repeat would have
    /// started, its arrivals count only if they turn out not to be auto-repeat.
    void markPossiblyHeld(std::uint32_t key, TimePoint now);

private:
    /// What the gaps between the last key's arrivals suggest.
    enum class RepeatState {
        Tapped,
        /// The last gap may be the initial delay.
        AfterDelay,
        /// The gaps since `timing_.delay` may be repeat intervals.
        Steady,
        Repeating,
        /// Auto-repeat paused, as it does on a congested connection.
        Stalled,
    };
    struct RepeatTiming {
        Duration delay{}, interval{};
    };

    /// Returns the next state, and emits the deferred arrivals that `gap` shows to be taps.
    RepeatState classifyGap(Duration gap, std::vector<DeviceEvent>& output);
    RepeatState classifySteadyGap(Duration gap);
    /// For a `gap` that follows a possible initial `delay`.
    std::optional<RepeatState> classifyFirstInterval(Duration delay, Duration gap);
    [[nodiscard]] Duration getDeferral(Debounce debounce, Duration gap) const;
    [[nodiscard]] Duration getHoldTimeout() const;
    /// Emits a press for all but the last `keptCount` deferred arrivals.
    void flushDeferred(std::vector<DeviceEvent>& output, int keptCount = 0);
    void emitRelease(std::vector<DeviceEvent>& output);

    DeviceEvent lastEvent_;
    TimePoint lastArrivalTime_;
    Duration lastGap_{};
    std::optional<DeviceEvent> heldKey_;
    RepeatState state_ = RepeatState::Tapped;
    RepeatTiming timing_;
    /// Of the last hold that lasted, which is the desktop's setting.
    std::optional<RepeatTiming> measuredTiming_;
    /// Consecutive equal gaps while Steady, and arrivals while Repeating.
    int matchCount_ = 0;
    /// The hold is as slow as tapping, so it lasts only while the interval stays constant.
    bool requiresConstantInterval_ = false;
    int deferredCount_ = 0;
    TimePoint deferralDeadline_;
    std::uint32_t possiblyHeldKey_ = 0;
    TimePoint possiblyHeldDeadline_;
};

} // namespace arcade
