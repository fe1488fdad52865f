// Routes a game's clocks, sleeps and random numbers to its DeterministicEnvironment, as
// core/runner/LibcInterposition.cpp does natively.

#include "core/model/DeterministicEnvironment.hpp"
#include "core/web/runner/Wasi.hpp"
#include "core/web/support/Bridge.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <ctime>

namespace {

using Environment = arcade::DeterministicEnvironment;

Environment& getEnvironment() {
    return *Environment::getCurrent();
}

Environment::Nanoseconds readWasiClock(__wasi_clockid_t clock) {
    using enum Environment::ClockKind;
    return getEnvironment().readClock(clock == __WASI_CLOCKID_REALTIME    ? Calendar
                                      : clock == __WASI_CLOCKID_MONOTONIC ? Uptime
                                                                          : CpuTime);
}

} // namespace

WASI_CALL(clock_time_get)(__wasi_clockid_t clock, __wasi_timestamp_t /*precision*/,
                          __wasi_timestamp_t* time) {
    *time = readWasiClock(clock);
    return 0;
}

/// Supports what the sleep functions pass: one subscription, to a clock.
WASI_CALL(poll_oneoff)(const __wasi_subscription_t* subscription, __wasi_event_t* event,
                       __wasi_size_t subscriptionCount, __wasi_size_t* eventCount) {
    if (subscriptionCount != 1 || subscription->u.tag != __WASI_EVENTTYPE_CLOCK) {
        return __WASI_ERRNO_NOTSUP;
    }
    const __wasi_subscription_clock_t& timer = subscription->u.u.clock;
    const bool isAbsolute = (timer.flags & __WASI_SUBCLOCKFLAGS_SUBSCRIPTION_CLOCK_ABSTIME) != 0;
    getEnvironment().sleep(static_cast<Environment::Nanoseconds>(timer.timeout) -
                           (isAbsolute ? readWasiClock(timer.id) : 0));
    *event = {.userdata = subscription->userdata, .type = __WASI_EVENTTYPE_CLOCK};
    *eventCount = 1;
    return 0;
}

WASI_CALL(random_get)(std::uint8_t* buffer, __wasi_size_t size) {
    getEnvironment().fillWithEntropy(buffer, size);
    return 0;
}

WASI_CALL(environ_sizes_get)(__wasi_size_t* variableCount, __wasi_size_t* byteCount) {
    *variableCount = *byteCount = 0;
    return 0;
}

extern "C" {

void __imported_wasi_snapshot_preview1_proc_exit(int status) {
    arcade::web::setError(fmt::format("it called exit({})", status));
    __builtin_trap();
}

clock_t clock() {
    return readWasiClock(__WASI_CLOCKID_PROCESS_CPUTIME_ID) /
           (Environment::second / CLOCKS_PER_SEC);
}

pid_t getpid() {
    return getEnvironment().getProcessId();
}

long random() {
    return static_cast<long>(getEnvironment().nextInSequence() & RAND_MAX);
}

void srandom(unsigned seed) {
    getEnvironment().seedSequence(seed);
}

int rand() {
    return static_cast<int>(random());
}

void srand(unsigned seed) {
    srandom(seed);
}

} // extern "C"
