#pragma once

namespace arcade {

/// What a denied system call does.
enum class DenyAction {
    /// It fails with EPERM.
    ReturnErrno,
    /// It raises SIGSYS, so that an audit can name it.
    Trap,
};

/// Confines this process for good. Call it while the process has one thread, and after
/// installSyscallEmulation(). Throws an Error if the system has no seccomp.
void enterSandbox(DenyAction denyAction);

} // namespace arcade
