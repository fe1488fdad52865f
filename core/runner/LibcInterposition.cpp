// This executable's own clocks, sleeps, timed waits and random number sources, to which the dynamic
// loader binds every library. Outside a DeterministicEnvironment they call the C library's.

#include "core/model/DeterministicEnvironment.hpp"
#include "core/runner/ClockKinds.hpp"
#include "core/runner/Interposition.hpp"

#include <linux/futex.h>
#include <pthread.h>
#include <semaphore.h>
#include <sys/random.h>
#include <sys/syscall.h>
#include <sys/time.h>
#include <threads.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstdarg>
#include <cstdlib>
#include <random>

namespace {

using arcade::getClockKind;
using Environment = arcade::DeterministicEnvironment;

Environment::Nanoseconds toNanoseconds(const timespec& time) {
    return std::clamp<Environment::Nanoseconds>(time.tv_sec, 0, 4'000'000'000) *
               Environment::second +
           time.tv_nsec;
}

timespec toTimespec(Environment::Nanoseconds time) {
    return {time / Environment::second, time % Environment::second};
}

timespec readClock(clockid_t clock) {
    timespec now{};
    clock_gettime(clock, &now);
    return now;
}

/// A condition variable's clock cannot be queried, but the magnitude of `deadline` identifies it.
clockid_t guessClock(const timespec* deadline) {
    return toNanoseconds(*deadline) >= Environment::earliestDate ? CLOCK_REALTIME : CLOCK_MONOTONIC;
}

/// Calls `wait` with the real deadline that is as far ahead as the virtual `deadline`. Both this
/// function and `wait` return an errno value.
template <class Wait> int waitForDeadline(clockid_t clock, const timespec* deadline, Wait wait) {
    Environment* environment = Environment::getCurrent();
    if (environment == nullptr || deadline == nullptr) {
        return wait(deadline);
    }
    const Environment::Nanoseconds duration =
        toNanoseconds(*deadline) - environment->readClock(getClockKind(clock));
    timespec now{};
    NEXT_DEFINITION(clock_gettime)(clock, &now);
    const timespec real =
        toTimespec(toNanoseconds(now) + std::max<Environment::Nanoseconds>(duration, 0));
    const int error = wait(&real);
    if (error == ETIMEDOUT) {
        environment->sleep(duration);
    }
    return error;
}

int toSyscallResult(int error) {
    errno = error != 0 ? error : errno;
    return error != 0 ? -1 : 0;
}

int toThreadResult(int error) {
    return error == 0 ? thrd_success : error == ETIMEDOUT ? thrd_timedout : thrd_error;
}

void markMultithreaded() {
    if (Environment* environment = Environment::getCurrent()) {
        environment->markMultithreaded();
    }
}

} // namespace

#pragma GCC visibility push(default)
extern "C" {

int clock_gettime(clockid_t clock, timespec* now) noexcept {
    Environment* environment = Environment::getCurrent();
    if (environment == nullptr) {
        return NEXT_DEFINITION(clock_gettime)(clock, now);
    }
    *now = toTimespec(environment->readClock(getClockKind(clock)));
    return 0;
}

int gettimeofday(timeval* now, void* /*zone*/) noexcept {
    const timespec time = readClock(CLOCK_REALTIME);
    *now = {time.tv_sec, time.tv_nsec / 1000};
    return 0;
}

time_t time(time_t* copy) noexcept {
    const time_t now = readClock(CLOCK_REALTIME).tv_sec;
    return copy != nullptr ? *copy = now : now;
}

int timespec_get(timespec* now, int base) noexcept {
    *now = readClock(CLOCK_REALTIME);
    return base;
}

clock_t clock() noexcept {
    return toNanoseconds(readClock(CLOCK_PROCESS_CPUTIME_ID)) /
           (Environment::second / CLOCKS_PER_SEC);
}

int clock_nanosleep(clockid_t clock, int flags, const timespec* time, timespec* remaining) {
    Environment* environment = Environment::getCurrent();
    if (environment == nullptr) {
        return NEXT_DEFINITION(clock_nanosleep)(clock, flags, time, remaining);
    }
    const Environment::Nanoseconds from =
        (flags & TIMER_ABSTIME) != 0 ? environment->readClock(getClockKind(clock)) : 0;
    const timespec duration =
        toTimespec(std::max<Environment::Nanoseconds>(toNanoseconds(*time) - from, 0));
    return environment->sleep(toNanoseconds(duration))
               ? 0
               : NEXT_DEFINITION(clock_nanosleep)(CLOCK_MONOTONIC, 0, &duration, remaining);
}

int nanosleep(const timespec* duration, timespec* remaining) {
    return toSyscallResult(clock_nanosleep(CLOCK_MONOTONIC, 0, duration, remaining));
}

int usleep(useconds_t microseconds) {
    const timespec duration = toTimespec(Environment::Nanoseconds{microseconds} * 1000);
    return nanosleep(&duration, nullptr);
}

unsigned sleep(unsigned seconds) {
    timespec remaining{seconds, 0};
    return nanosleep(&remaining, &remaining) == 0 ? 0 : static_cast<unsigned>(remaining.tv_sec);
}

int pthread_cond_clockwait(pthread_cond_t* condition, pthread_mutex_t* mutex, clockid_t clock,
                           const timespec* deadline) {
    return waitForDeadline(clock, deadline, [&](const timespec* real) {
        return NEXT_DEFINITION(pthread_cond_clockwait)(condition, mutex, clock, real);
    });
}

int pthread_cond_timedwait(pthread_cond_t* condition, pthread_mutex_t* mutex,
                           const timespec* deadline) {
    return pthread_cond_clockwait(condition, mutex, guessClock(deadline), deadline);
}

int pthread_mutex_clocklock(pthread_mutex_t* mutex, clockid_t clock,
                            const timespec* deadline) noexcept {
    return waitForDeadline(clock, deadline, [&](const timespec* real) {
        return NEXT_DEFINITION(pthread_mutex_clocklock)(mutex, clock, real);
    });
}

int pthread_mutex_timedlock(pthread_mutex_t* mutex, const timespec* deadline) noexcept {
    return pthread_mutex_clocklock(mutex, CLOCK_REALTIME, deadline);
}

int cnd_timedwait(cnd_t* condition, mtx_t* mutex, const timespec* deadline) {
    return toThreadResult(pthread_cond_timedwait(reinterpret_cast<pthread_cond_t*>(condition),
                                                 reinterpret_cast<pthread_mutex_t*>(mutex),
                                                 deadline));
}

int mtx_timedlock(mtx_t* mutex, const timespec* deadline) {
    return toThreadResult(
        pthread_mutex_timedlock(reinterpret_cast<pthread_mutex_t*>(mutex), deadline));
}

int thrd_sleep(const timespec* duration, timespec* remaining) {
    return nanosleep(duration, remaining);
}

int pthread_rwlock_clockrdlock(pthread_rwlock_t* lock, clockid_t clock,
                               const timespec* deadline) noexcept {
    return waitForDeadline(clock, deadline, [&](const timespec* real) {
        return NEXT_DEFINITION(pthread_rwlock_clockrdlock)(lock, clock, real);
    });
}

int pthread_rwlock_timedrdlock(pthread_rwlock_t* lock, const timespec* deadline) noexcept {
    return pthread_rwlock_clockrdlock(lock, CLOCK_REALTIME, deadline);
}

int pthread_rwlock_clockwrlock(pthread_rwlock_t* lock, clockid_t clock,
                               const timespec* deadline) noexcept {
    return waitForDeadline(clock, deadline, [&](const timespec* real) {
        return NEXT_DEFINITION(pthread_rwlock_clockwrlock)(lock, clock, real);
    });
}

int pthread_rwlock_timedwrlock(pthread_rwlock_t* lock, const timespec* deadline) noexcept {
    return pthread_rwlock_clockwrlock(lock, CLOCK_REALTIME, deadline);
}

int pthread_clockjoin_np(pthread_t thread, void** result, clockid_t clock,
                         const timespec* deadline) {
    return waitForDeadline(clock, deadline, [&](const timespec* real) {
        return NEXT_DEFINITION(pthread_clockjoin_np)(thread, result, clock, real);
    });
}

int pthread_timedjoin_np(pthread_t thread, void** result, const timespec* deadline) {
    return pthread_clockjoin_np(thread, result, CLOCK_REALTIME, deadline);
}

int pthread_create(pthread_t* thread, const pthread_attr_t* attributes, void* (*function)(void*),
                   void* argument) noexcept {
    markMultithreaded();
    return NEXT_DEFINITION(pthread_create)(thread, attributes, function, argument);
}

int thrd_create(thrd_t* thread, thrd_start_t function, void* argument) {
    markMultithreaded();
    return NEXT_DEFINITION(thrd_create)(thread, function, argument);
}

int sem_clockwait(sem_t* semaphore, clockid_t clock, const timespec* deadline) {
    return toSyscallResult(waitForDeadline(clock, deadline, [&](const timespec* real) {
        return NEXT_DEFINITION(sem_clockwait)(semaphore, clock, real) == 0 ? 0 : errno;
    }));
}

int sem_timedwait(sem_t* semaphore, const timespec* deadline) {
    return sem_clockwait(semaphore, CLOCK_REALTIME, deadline);
}

/// std::future and the C++20 semaphores wait through this. Like the C library's, it takes six
/// arguments whether or not they were given.
__attribute__((no_sanitize("address"))) long syscall(long number, ...) noexcept {
    va_list list;
    va_start(list, number);
    long arguments[6];
    for (long& argument : arguments) {
        argument = va_arg(list, long);
    }
    va_end(list);
    const auto call = [&](long fourth) {
        return NEXT_DEFINITION(syscall)(number, arguments[0], arguments[1], arguments[2], fourth,
                                        arguments[4], arguments[5]);
    };
    if (number != SYS_futex || (arguments[1] & FUTEX_CMD_MASK) != FUTEX_WAIT_BITSET ||
        arguments[3] == 0) {
        return call(arguments[3]);
    }
    const clockid_t clock =
        (arguments[1] & FUTEX_CLOCK_REALTIME) != 0 ? CLOCK_REALTIME : CLOCK_MONOTONIC;
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the kernel's interface passes pointers so.
    const auto* deadline = reinterpret_cast<const timespec*>(arguments[3]);
    return toSyscallResult(waitForDeadline(clock, deadline, [&](const timespec* real) {
        return call(reinterpret_cast<long>(real)) == 0 ? 0 : errno;
    }));
}

ssize_t getrandom(void* buffer, size_t count, unsigned flags) {
    Environment* environment = Environment::getCurrent();
    if (environment == nullptr) {
        return NEXT_DEFINITION(getrandom)(buffer, count, flags);
    }
    environment->fillWithEntropy(buffer, count);
    return static_cast<ssize_t>(count);
}

int getentropy(void* buffer, size_t count) {
    return getrandom(buffer, count, 0) < 0 ? -1 : 0;
}

void arc4random_buf(void* buffer, size_t count) noexcept {
    Environment* environment = Environment::getCurrent();
    environment != nullptr ? environment->fillWithEntropy(buffer, count)
                           : NEXT_DEFINITION(arc4random_buf)(buffer, count);
}

uint32_t arc4random() noexcept {
    uint32_t value = 0;
    arc4random_buf(&value, sizeof value);
    return value;
}

uint32_t arc4random_uniform(uint32_t bound) noexcept {
    return Environment::getCurrent() != nullptr
               ? static_cast<uint32_t>(uint64_t{arc4random()} * bound >> 32U)
               : NEXT_DEFINITION(arc4random_uniform)(bound);
}

/// Games seed generators with it.
pid_t getpid() noexcept {
    const Environment* environment = Environment::getCurrent();
    return environment != nullptr ? environment->getProcessId() : NEXT_DEFINITION(getpid)();
}

int kill(pid_t process, int signal) noexcept {
    return NEXT_DEFINITION(kill)(process == getpid() ? NEXT_DEFINITION(getpid)() : process, signal);
}

long random() noexcept {
    Environment* environment = Environment::getCurrent();
    return environment != nullptr ? static_cast<long>(environment->nextInSequence() & RAND_MAX)
                                  : NEXT_DEFINITION(random)();
}

void srandom(unsigned seed) noexcept {
    Environment* environment = Environment::getCurrent();
    environment != nullptr ? environment->seedSequence(seed) : NEXT_DEFINITION(srandom)(seed);
}

int rand() noexcept {
    return static_cast<int>(random());
}

void srand(unsigned seed) noexcept {
    srandom(seed);
}

} // extern "C"

// libstdc++ would use the processor or a device, so these members are replaced too.
void std::random_device::_M_init(const std::string& /*token*/) {}

void std::random_device::_M_fini() {}

double std::random_device::_M_getentropy() const noexcept {
    return 32;
}

std::random_device::result_type std::random_device::_M_getval() {
    result_type value = 0;
    if (getentropy(&value, sizeof value) != 0) {
        throw std::runtime_error("the system gives no random bytes");
    }
    return value;
}

#pragma GCC visibility pop
