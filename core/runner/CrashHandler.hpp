#pragma once

#include "core/runner/Protocol.hpp"

#include <span>

namespace arcade {

/// Makes a crash or an uncaught exception leave its details in `sharedState`. The backtrace has
/// only the frames in the library at `gamePath`. All three arguments must outlive the process's
/// code.
void installCrashHandlers(RunnerSharedState& sharedState, const char* gamePath,
                          std::span<char> signalStack);

/// Sends the exception that is being handled to the host as a failure, and exits.
[[noreturn]] void exitWithException();

} // namespace arcade
