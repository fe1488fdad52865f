#include "core/model/DeterministicEnvironment.hpp"

#include <arcade/Random.hpp>

#include <algorithm>

namespace arcade {
namespace {

using Nanoseconds = DeterministicEnvironment::Nanoseconds;

constexpr auto relaxed = std::memory_order_relaxed;

/// The first clock readings of a call are exact, so that `now - last >= period` holds on the very
/// tick. Each later one advances the clock, so that a busy-wait ends.
constexpr int exactReadingCount = 16;
constexpr Nanoseconds clockIncrement = 2'000;
/// Games assume that a zero time_point is long ago.
constexpr Nanoseconds initialUptime = 100'000 * DeterministicEnvironment::second;

thread_local DeterministicEnvironment* scopeEnvironment = nullptr;
thread_local DeterministicEnvironment::SideEffects scopeMode{};
thread_local int readingCount = 0;
thread_local Nanoseconds otherThreadTime = 0;
bool isEnabledForAllThreads = false;
std::atomic<DeterministicEnvironment*> processEnvironment = nullptr;

Nanoseconds getTickTime(Tick tick) {
    return tick * DeterministicEnvironment::second / abi::ticksPerSecond;
}

} // namespace

DeterministicEnvironment::DeterministicEnvironment(std::uint64_t seed) {
    Random random(seed);
    startDate_ = earliestDate + (1 + random.below(1'000'000'000)) * second;
    entropyState_ = random.next();
    sequenceState_ = random.next();
    setTick(0);
}

DeterministicEnvironment* DeterministicEnvironment::getCurrent() {
    return scopeEnvironment != nullptr ? scopeEnvironment : processEnvironment.load(relaxed);
}

std::optional<DeterministicEnvironment::SideEffects> DeterministicEnvironment::getScopeMode() {
    return scopeEnvironment != nullptr ? std::optional(scopeMode) : std::nullopt;
}

void DeterministicEnvironment::enableForAllThreads() {
    isEnabledForAllThreads = true;
}

DeterministicEnvironment::Scope::Scope(DeterministicEnvironment& environment,
                                       SideEffects sideEffects)
    : environment_(environment), mainThreadTime_(environment.mainThreadTime_),
      entropyState_(environment.entropyState_.load(relaxed)),
      sequenceState_(environment.sequenceState_.load(relaxed)) {
    scopeEnvironment = &environment;
    scopeMode = sideEffects;
    processEnvironment.store(isEnabledForAllThreads ? &environment : nullptr, relaxed);
    readingCount = 0;
    environment.sleepDuration_ = 0;
}

DeterministicEnvironment::Scope::~Scope() {
    scopeEnvironment = nullptr;
    if (scopeMode == SideEffects::Rollback) {
        environment_.mainThreadTime_ = mainThreadTime_;
        environment_.entropyState_.store(entropyState_, relaxed);
        environment_.sequenceState_.store(sequenceState_, relaxed);
    }
}

void DeterministicEnvironment::setTick(Tick tick) {
    tickTime_.store(getTickTime(tick), relaxed);
    nextTickTime_ = getTickTime(tick + 1);
}

Nanoseconds& DeterministicEnvironment::getThreadTime() {
    Nanoseconds& time = scopeEnvironment != nullptr ? mainThreadTime_ : otherThreadTime;
    time = std::max(time, tickTime_.load(relaxed));
    return time;
}

Nanoseconds DeterministicEnvironment::readClock(ClockKind clock) {
    Nanoseconds& time = getThreadTime();
    if (readingCount < exactReadingCount) {
        ++readingCount;
    } else {
        time += clockIncrement;
    }
    return time + (clock == ClockKind::Calendar ? startDate_
                   : clock == ClockKind::Uptime ? initialUptime
                                                : 0);
}

bool DeterministicEnvironment::sleep(Nanoseconds duration) {
    constexpr Nanoseconds maxTime = earliestDate / 2;
    duration = std::clamp<Nanoseconds>(duration, 0, maxTime);
    getThreadTime() = std::min(getThreadTime() + duration, maxTime);
    if (isMultithreaded_) {
        return false;
    }
    sleepDuration_ = std::min(sleepDuration_ + duration, maxTime);
    return true;
}

void DeterministicEnvironment::fillWithEntropy(void* buffer, std::size_t size) {
    std::generate_n(static_cast<char*>(buffer), size,
                    [this] { return static_cast<char>(generate(entropyState_)); });
}

int DeterministicEnvironment::getProcessId() const {
    constexpr int maxRealId = 1 << 22;
    return maxRealId + 1 + static_cast<int>(startDate_ / second % maxRealId);
}

std::uint64_t DeterministicEnvironment::generate(std::atomic<std::uint64_t>& state) {
    return Random(state.fetch_add(0x9e3779b97f4a7c15U, relaxed)).next();
}

} // namespace arcade
