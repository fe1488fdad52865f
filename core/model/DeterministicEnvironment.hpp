#pragma once

#include "core/model/TimedInput.hpp"

#include <atomic>
#include <cstdint>
#include <optional>

namespace arcade {

/// The clocks and random number generators of one game: functions of the tick and the seed alone.
/// core/runner/LibcInterposition.cpp routes the C and C++ libraries' functions to it.
class DeterministicEnvironment {
public:
    using Nanoseconds = std::int64_t;
    static constexpr Nanoseconds second = 1'000'000'000;
    /// Every virtual or real calendar time is later than this, and every uptime is shorter.
    static constexpr Nanoseconds earliestDate = 1'000'000'000 * second;

    enum class ClockKind { Calendar, Uptime, CpuTime };

    enum class SideEffects {
        Commit,
        /// Clock and RNG state are restored when the scope ends, so a const method can be called
        /// any number of times.
        Rollback,
    };

    /// Activates an environment on the calling thread for the duration of one call into a game.
    class Scope {
    public:
        Scope(DeterministicEnvironment& environment, SideEffects sideEffects);
        Scope(const Scope&) = delete;
        Scope& operator=(const Scope&) = delete;
        ~Scope();

    private:
        DeterministicEnvironment& environment_;
        Nanoseconds mainThreadTime_;
        std::uint64_t entropyState_, sequenceState_;
    };

    explicit DeterministicEnvironment(std::uint64_t seed);

    /// The environment of the calling thread, or null if it uses the system's clocks.
    static DeterministicEnvironment* getCurrent();
    /// The mode of the calling thread's Scope. Empty outside one.
    static std::optional<SideEffects> getScopeMode();
    /// Makes the next Scope's environment that of every thread, for the life of the process.
    static void enableForAllThreads();

    void setTick(Tick tick);
    /// True while a sleep or a busy-wait has taken the game's clock past the current tick.
    [[nodiscard]] bool isAheadOfTick() const { return mainThreadTime_ >= nextTickTime_; }
    /// The total of the sleeps in the last Scope.
    [[nodiscard]] Nanoseconds getSleepDuration() const { return sleepDuration_; }

    Nanoseconds readClock(ClockKind clock);
    /// Advances the calling thread's clock. Returns false if the thread must also really sleep.
    bool sleep(Nanoseconds duration);
    /// From now on sleeps take real time, since one may be a wait for another thread's work.
    void markMultithreaded() { isMultithreaded_ = true; }

    /// The stream behind getrandom(), std::random_device and /dev/urandom.
    void fillWithEntropy(void* buffer, std::size_t size);
    /// The stream behind rand() and random().
    std::uint64_t nextInSequence() { return generate(sequenceState_); }
    void seedSequence(std::uint64_t seed) { sequenceState_ = seed; }
    /// What getpid() returns. It is above any real process id.
    [[nodiscard]] int getProcessId() const;

private:
    static std::uint64_t generate(std::atomic<std::uint64_t>& state);
    Nanoseconds& getThreadTime();

    std::atomic<Nanoseconds> tickTime_ = 0;
    Nanoseconds nextTickTime_ = 0;
    /// The latest time that the thread which calls the game has read or slept to.
    Nanoseconds mainThreadTime_ = 0;
    Nanoseconds sleepDuration_ = 0;
    Nanoseconds startDate_;
    std::atomic<std::uint64_t> entropyState_, sequenceState_;
    std::atomic<bool> isMultithreaded_ = false;
};

} // namespace arcade
