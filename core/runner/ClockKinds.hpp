#pragma once

#include "core/model/DeterministicEnvironment.hpp"

#include <ctime>

namespace arcade {

inline DeterministicEnvironment::ClockKind getClockKind(clockid_t clock) {
    using enum DeterministicEnvironment::ClockKind;
    switch (clock) {
    case CLOCK_REALTIME:
    case CLOCK_REALTIME_COARSE:
    case CLOCK_TAI: return Calendar;
    case CLOCK_PROCESS_CPUTIME_ID:
    case CLOCK_THREAD_CPUTIME_ID: return CpuTime;
    default: return Uptime;
    }
}

} // namespace arcade
