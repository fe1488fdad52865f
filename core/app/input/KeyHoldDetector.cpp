#include "core/app/input/KeyHoldDetector.hpp"

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

namespace arcade {
namespace {

/// The timing error of a terminal's auto-repeat on an idle machine, and on a busy one.
constexpr Duration typicalJitter = 5ms, maxJitter = 25ms;

bool isNear(Duration a, Duration b, Duration tolerance) {
    return std::chrono::abs(a - b) <= tolerance;
}

} // namespace

void KeyHoldDetector::addArrival(DeviceEvent event, TimePoint now, Debounce debounce,
                                 std::vector<DeviceEvent>& output) {
    advance(now, output);
    const bool isSameKey = event.code == lastEvent_.code && event.modifiers == lastEvent_.modifiers;
    const bool isPossiblyHeld = event.code == possiblyHeldKey_ && now < possiblyHeldDeadline_;
    const Duration gap = now - lastArrivalTime_;
    if (!isSameKey) {
        flushDeferred(output);
        state_ = RepeatState::Tapped;
    } else if (isPossiblyHeld && deferredCount_ > 0) {
        state_ = RepeatState::Repeating;
        timing_ = {{}, gap};
        requiresConstantInterval_ = false;
    } else {
        state_ = classifyGap(gap, output);
    }
    lastEvent_ = event;
    lastArrivalTime_ = now;
    lastGap_ = gap;
    if (state_ == RepeatState::Repeating) {
        deferredCount_ = 0;
        event.kind = DeviceEvent::Kind::KeyRepeat;
        output.push_back(event);
        return;
    }
    ++deferredCount_;
    if (isPossiblyHeld) {
        deferralDeadline_ =
            now + std::max(shortDeferral, measuredTiming_.value_or({}).interval + maxJitter);
    } else if (debounce != Debounce::None && state_ != RepeatState::Tapped) {
        deferralDeadline_ = now + getDeferral(debounce, gap);
    } else {
        flushDeferred(output);
    }
}

KeyHoldDetector::RepeatState KeyHoldDetector::classifyGap(Duration gap,
                                                          std::vector<DeviceEvent>& output) {
    using enum RepeatState;
    const bool matchesInterval = isNear(gap, timing_.interval, maxJitter);
    if (state_ == Repeating && gap < getHoldTimeout() &&
        (matchesInterval || !requiresConstantInterval_)) {
        constexpr int minRepeatsToMeasure = 4;
        if (matchesInterval && ++matchCount_ == minRepeatsToMeasure && timing_.delay >= minDelay) {
            measuredTiming_ = timing_;
        }
        return Repeating;
    }
    if (state_ == Repeating && requiresConstantInterval_ && gap < getHoldTimeout()) {
        matchCount_ = 0;
        return Steady;
    }
    if (state_ == Repeating && gap <= maxDelay) {
        return Stalled;
    }
    if (state_ == Stalled &&
        (gap <= fastInterval || (matchesInterval && !requiresConstantInterval_))) {
        return Repeating;
    }
    if (state_ == Steady && isNear(gap, timing_.interval, timing_.interval / 4)) {
        return classifySteadyGap(gap);
    }
    if (state_ == AfterDelay && gap < minInterval) {
        // Arrivals in one burst are separate presses.
        flushDeferred(output);
        return AfterDelay;
    }
    if (state_ != Tapped) {
        const Duration delay = state_ == AfterDelay ? timing_.delay : lastGap_;
        if (const std::optional<RepeatState> next = classifyFirstInterval(delay, gap)) {
            flushDeferred(output, 1);
            return *next;
        }
    }
    flushDeferred(output);
    timing_.delay = gap;
    return gap >= minDelay && gap <= maxDelay ? AfterDelay : Tapped;
}

std::optional<KeyHoldDetector::RepeatState> KeyHoldDetector::classifyFirstInterval(Duration delay,
                                                                                   Duration gap) {
    const bool isMeasuredTiming = measuredTiming_ &&
                                  isNear(delay, measuredTiming_->delay, maxJitter) &&
                                  isNear(gap, measuredTiming_->interval, 2 * typicalJitter);
    // Taps at an even pace have no distinct initial delay.
    const bool isDelayDistinct = 5 * std::min(delay, gap) <= 4 * std::max(delay, gap);
    if (delay < minDelay || gap < minInterval || gap > maxInterval ||
        !(isDelayDistinct || isMeasuredTiming)) {
        return std::nullopt;
    }
    timing_ = {delay, gap};
    matchCount_ = 0;
    requiresConstantInterval_ = false;
    return gap <= fastInterval || isMeasuredTiming ? RepeatState::Repeating : RepeatState::Steady;
}

KeyHoldDetector::RepeatState KeyHoldDetector::classifySteadyGap(Duration gap) {
    constexpr int minEqualGaps = 3;
    matchCount_ = isNear(gap, lastGap_, typicalJitter) ? matchCount_ + 1 : 0;
    timing_.interval = (timing_.interval + gap) / 2;
    // Arrivals that are still deferred get a weaker test: they are too fast to be a player's taps
    // of a hotkey, or their command must not run twice.
    const bool isDeferred = deferredCount_ > 1;
    if (isDeferred ? matchCount_ == 0 && gap > shortDeferral : matchCount_ < minEqualGaps) {
        return RepeatState::Steady;
    }
    matchCount_ = 0;
    requiresConstantInterval_ = !isDeferred;
    return RepeatState::Repeating;
}

Duration KeyHoldDetector::getDeferral(Debounce debounce, Duration gap) const {
    Duration deferral = debounce == Debounce::Long
                            ? longDeferral
                            : std::clamp(gap * 2 / 3, fastInterval, shortDeferral);
    if (deferredCount_ > 1) {
        deferral = std::max(deferral, timing_.interval * 5 / 4);
    }
    if (measuredTiming_ && isNear(gap, measuredTiming_->delay, maxJitter)) {
        deferral = std::max(deferral, measuredTiming_->interval + maxJitter);
    }
    return deferral;
}

Duration KeyHoldDetector::getHoldTimeout() const {
    return state_ == RepeatState::Repeating
               ? std::max(holdTime, timing_.interval * 5 / 4 + 2 * maxJitter)
               : holdTime;
}

void KeyHoldDetector::advance(TimePoint now, std::vector<DeviceEvent>& output) {
    if (now >= deferralDeadline_) {
        flushDeferred(output);
    }
    if (now >= lastArrivalTime_ + getHoldTimeout()) {
        emitRelease(output);
    }
}

std::optional<TimePoint> KeyHoldDetector::getDeadline() const {
    const TimePoint releaseTime = lastArrivalTime_ + getHoldTimeout();
    if (deferredCount_ > 0) {
        return heldKey_ ? std::min(deferralDeadline_, releaseTime) : deferralDeadline_;
    }
    return heldKey_ ? std::optional(releaseTime) : std::nullopt;
}

void KeyHoldDetector::reset() {
    const std::optional<RepeatTiming> timing = measuredTiming_;
    *this = {};
    measuredTiming_ = timing;
}

void KeyHoldDetector::markPossiblyHeld(std::uint32_t key, TimePoint now) {
    possiblyHeldKey_ = key;
    possiblyHeldDeadline_ = now + maxDelay;
}

void KeyHoldDetector::flushDeferred(std::vector<DeviceEvent>& output, int keptCount) {
    for (; deferredCount_ > keptCount; --deferredCount_) {
        emitRelease(output);
        heldKey_ = lastEvent_;
        output.emplace_back(lastEvent_).kind = DeviceEvent::Kind::KeyPress;
    }
}

void KeyHoldDetector::emitRelease(std::vector<DeviceEvent>& output) {
    if (heldKey_) {
        output.emplace_back(*std::exchange(heldKey_, std::nullopt)).kind =
            DeviceEvent::Kind::KeyRelease;
    }
}

} // namespace arcade
