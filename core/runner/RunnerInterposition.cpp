// The C library functions that only the runner replaces, and not a host under --in-process.

#include "core/runner/Interposition.hpp"
#include "core/runner/MemoryMap.hpp"

#include <sys/mman.h>

#include <cerrno>
#include <csignal>
#include <cstdarg>

#pragma GCC visibility push(default)
extern "C" {

void* mmap(void* address, size_t size, int protection, int flags, int file, off_t offset) noexcept {
    arcade::invalidateMemoryLayout();
    return NEXT_DEFINITION(mmap)(address, size, protection, flags, file, offset);
}

int munmap(void* address, size_t size) noexcept {
    arcade::invalidateMemoryLayout();
    return NEXT_DEFINITION(munmap)(address, size);
}

int mprotect(void* address, size_t size, int protection) noexcept {
    arcade::invalidateMemoryLayout();
    return NEXT_DEFINITION(mprotect)(address, size, protection);
}

void* mremap(void* address, size_t oldSize, size_t newSize, int flags, ...) noexcept {
    va_list list;
    va_start(list, flags);
    void* newAddress = (flags & MREMAP_FIXED) != 0 ? va_arg(list, void*) : nullptr;
    va_end(list);
    arcade::invalidateMemoryLayout();
    return NEXT_DEFINITION(mremap)(address, oldSize, newSize, flags, newAddress);
}

// Every open() is served by the handler of SIGSYS, so a game may neither block nor take that
// signal.

int pthread_sigmask(int operation, const sigset_t* signals, sigset_t* previous) noexcept {
    sigset_t allowed{};
    if (signals != nullptr) {
        allowed = *signals;
        sigdelset(&allowed, SIGSYS);
    }
    return NEXT_DEFINITION(pthread_sigmask)(operation, signals != nullptr ? &allowed : nullptr,
                                            previous);
}

int sigprocmask(int operation, const sigset_t* signals, sigset_t* previous) noexcept {
    const int error = pthread_sigmask(operation, signals, previous);
    errno = error != 0 ? error : errno;
    return error != 0 ? -1 : 0;
}

int sigaction(int number, const struct sigaction* action, struct sigaction* previous) noexcept {
    return NEXT_DEFINITION(sigaction)(number, number == SIGSYS ? nullptr : action, previous);
}

sighandler_t signal(int number, sighandler_t handler) noexcept {
    return number == SIGSYS ? SIG_DFL : NEXT_DEFINITION(signal)(number, handler);
}

} // extern "C"
#pragma GCC visibility pop
