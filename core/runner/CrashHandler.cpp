#include "core/runner/CrashHandler.hpp"

#include "core/model/GameInstance.hpp"
#include "core/os/Files.hpp"

#include <dlfcn.h>
#include <execinfo.h>

#include <bit>
#include <csignal>
#include <cstdio>
#include <cstdlib>

namespace arcade {
namespace {

RunnerSharedState* crashState = nullptr;
std::string_view gameLibraryPath;
const void* stackTop = nullptr;

/// Neither call is async-signal-safe, but the process is dying and the host has a watchdog.
void recordBacktrace() {
    void* addresses[4 * RunnerSharedState::listLength];
    const auto count = static_cast<std::size_t>(backtrace(addresses, std::size(addresses)));
    std::size_t length = 0;
    for (void* address : std::span(addresses, count)) {
        if (Dl_info info{}; length < RunnerSharedState::listLength && dladdr(address, &info) != 0 &&
                            info.dli_fname == gameLibraryPath) {
            crashState->backtrace[length++] = std::bit_cast<std::uintptr_t>(address) -
                                              std::bit_cast<std::uintptr_t>(info.dli_fbase);
        }
    }
}

void handleCrash(int signal, siginfo_t* details, void* /*context*/) {
    constexpr std::uintptr_t maxStackSize = 100 * mebibyte;
    crashState->outOfMemory = errno == ENOMEM ? 1 : 0;
    const std::uintptr_t depth =
        std::bit_cast<std::uintptr_t>(stackTop) - std::bit_cast<std::uintptr_t>(details->si_addr);
    crashState->stackOverflow = signal == SIGSEGV && depth < maxStackSize ? 1 : 0;
    recordBacktrace();
    raise(signal);
}

void handleTerminate() {
    recordBacktrace();
    if (std::current_exception()) {
        exitWithException();
    }
    std::abort();
}

} // namespace

void exitWithException() {
    std::string message;
    writeMessage(message, MessageType::Failure, describeException());
    writeAll(channelDescriptor, message, "the runner's channel");
    _exit(1);
}

void installCrashHandlers(RunnerSharedState& sharedState, const char* gamePath,
                          std::span<char> signalStack) {
    crashState = &sharedState;
    gameLibraryPath = gamePath;
    stackTop = __builtin_frame_address(0);
    const stack_t stack{signalStack.data(), 0, signalStack.size()};
    sigaltstack(&stack, nullptr);
    struct sigaction action{};
    action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESETHAND;
    action.sa_sigaction = handleCrash;
    for (const int signal : {SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGABRT, SIGTRAP}) {
        sigaction(signal, &action, nullptr);
    }
    std::set_terminate(handleTerminate);
    // The first call loads the unwinder, which a corrupt heap would prevent.
    recordBacktrace();
}

} // namespace arcade
