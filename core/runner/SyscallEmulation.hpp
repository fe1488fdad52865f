#pragma once

#include "core/runner/Protocol.hpp"

#include <string>
#include <vector>

// The system calls that name a file trap in the sandbox, and are served here through the host's
// file broker. This code runs in the game's process, so only the broker's checks are a defence.
namespace arcade {

/// The numbers of the system calls that must raise SIGSYS.
std::vector<int> listEmulatedSyscalls();

/// Installs the handler of SIGSYS. It notes any other call that traps in `sharedState`, and fails
/// it with EPERM. The initial working `directory` is absolute, and need not exist.
void installSyscallEmulation(RunnerSharedState& sharedState, const std::string& directory);

} // namespace arcade
