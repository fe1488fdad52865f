#include "core/os/Signals.hpp"

#include "core/base/Error.hpp"

#include <sys/eventfd.h>
#include <unistd.h>

#include <atomic>
#include <csignal>
#include <cstdlib>

namespace arcade::signals {
namespace {

std::atomic<bool> pendingSignals[NSIG];
std::atomic<IDisplay*> cleanupDisplay;
int wakeEventFd = -1;

void rescueDisplay() {
    if (IDisplay* display = cleanupDisplay.exchange(nullptr)) {
        display->rescue();
    }
}

void handleFatalSignal(int signal) {
    rescueDisplay();
    std::signal(signal, SIG_DFL);
    raise(signal);
}

void handleSignal(int signal) {
    // The previous SIGINT was not consumed, so the host is hung, as in an --in-process game.
    if (pendingSignals[signal].exchange(true) && signal == SIGINT) {
        handleFatalSignal(signal);
    }
    const int savedErrno = errno;
    eventfd_write(wakeEventFd, 1);
    errno = savedErrno;
}

void installHandler(std::initializer_list<int> numbers, void (*handler)(int), int flags) {
    struct sigaction action{};
    action.sa_handler = handler;
    action.sa_flags = flags;
    for (const int number : numbers) {
        sigaction(number, &action, nullptr);
    }
}

} // namespace

void install() {
    wakeEventFd = checkSyscall(eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK), "eventfd");
    static char alternateStack[128 * 1024];
    const stack_t stack{alternateStack, 0, sizeof alternateStack};
    sigaltstack(&stack, nullptr);
    installHandler({SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGWINCH, SIGTSTP}, handleSignal, SA_RESTART);
    installHandler({SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGABRT, SIGTRAP, SIGSYS, SIGXCPU, SIGALRM,
                    SIGUSR1, SIGUSR2},
                   handleFatalSignal, SA_ONSTACK);
    // A library, or an --in-process game, may call exit().
    std::atexit(rescueDisplay);
    installHandler({SIGPIPE, SIGXFSZ}, SIG_IGN, 0);
}

void registerPollSources(Poller& poller) {
    // Force one more iteration, since a signal may have arrived after it was last checked.
    if (eventfd_t count = 0; poller.isReady(wakeEventFd)) {
        eventfd_read(wakeEventFd, &count);
        poller.wakeImmediately();
    }
    poller.addReadable(wakeEventFd);
}

bool consumeSignal(int signal) {
    return pendingSignals[signal] && pendingSignals[signal].exchange(false);
}

void setCrashCleanupDisplay(IDisplay* display) {
    cleanupDisplay = display;
}

void suspend(bool wholeProcessGroup) {
    installHandler({SIGTSTP}, SIG_DFL, 0);
    kill(wholeProcessGroup ? 0 : getpid(), SIGTSTP);
    installHandler({SIGTSTP}, handleSignal, SA_RESTART);
}

} // namespace arcade::signals
