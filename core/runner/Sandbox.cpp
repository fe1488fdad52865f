#include "core/runner/Sandbox.hpp"

#include "core/runner/Descriptors.hpp"
#include "core/runner/SandboxSupport.hpp"
#include "core/runner/SyscallEmulation.hpp"

#include <sched.h>
#include <seccomp.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>

#include <memory>

namespace arcade {
namespace {

/// None of these takes a path or reaches another process. Writing needs a descriptor, and the only
/// writable ones lead to the host or to the runner's own memory.
constexpr const char* allowedSyscalls[] = {
    // Open files
    "readv", "pread64", "write", "writev", "close", "lseek", "dup", "dup2", "dup3", "fstat",
    "getdents64",
    // Memory
    "brk", "mmap", "munmap", "mremap", "mprotect",
    // Threads and signals
    "futex", "set_robust_list", "rseq", "sched_yield", "sched_getaffinity", "rt_sigaction",
    "rt_sigprocmask", "rt_sigreturn", "rt_sigsuspend", "sigaltstack", "restart_syscall", "exit",
    "exit_group",
    // Time and waiting
    "clock_gettime", "clock_getres", "gettimeofday", "time", "nanosleep", "clock_nanosleep", "poll",
    "ppoll", "select", "pselect6", "pause",
    // Information about the process
    "getpid", "gettid", "getuid", "geteuid", "getgid", "getegid", "getrandom", "getrusage", "times",
    "sysinfo", "uname"};

void restrictSyscalls(DenyAction denyAction) {
    const std::unique_ptr<void, void (*)(void*)> filter(
        seccomp_init(denyAction == DenyAction::Trap ? SCMP_ACT_TRAP : SCMP_ACT_ERRNO(EPERM)),
        seccomp_release);
    const auto addRule = [&](std::uint32_t action, const char* name,
                             std::initializer_list<scmp_arg_cmp> conditions = {}) {
        // This fails for a call that the architecture lacks, or for the default action.
        seccomp_rule_add_array(filter.get(), action, seccomp_syscall_resolve_name(name),
                               static_cast<unsigned>(conditions.size()), conditions.begin());
    };
    constexpr std::uint32_t allow = SCMP_ACT_ALLOW;
    for (const char* name : allowedSyscalls) {
        addRule(allow, name);
    }
    for (const int number : listEmulatedSyscalls()) {
        seccomp_rule_add(filter.get(), SCMP_ACT_TRAP, number, 0);
    }
    addRule(allow, "read", {{0, SCMP_CMP_LT, firstRandomDescriptor}});
    addRule(SCMP_ACT_TRAP, "read", {{0, SCMP_CMP_GE, firstRandomDescriptor}});
    addRule(allow, "recvmsg", {{0, SCMP_CMP_EQ, brokerDescriptor}});
    const auto self = static_cast<scmp_datum_t>(getpid());
    // Not F_SETFL: O_ASYNC would have the kernel send signals.
    addRule(allow, "fcntl", {{1, SCMP_CMP_LE, F_GETFL}});
    addRule(allow, "madvise", {{2, SCMP_CMP_LE, MADV_FREE}});
    addRule(allow, "clone", {{0, SCMP_CMP_MASKED_EQ, CLONE_THREAD, CLONE_THREAD}});
    addRule(allow, "kill", {{0, SCMP_CMP_EQ, self}});
    addRule(allow, "tgkill", {{0, SCMP_CMP_EQ, self}});
    addRule(allow, "prctl", {{0, SCMP_CMP_EQ, PR_SET_NAME}});
    addRule(allow, "prlimit64", {{0, SCMP_CMP_EQ, 0}, {2, SCMP_CMP_EQ, 0}});
    addRule(SCMP_ACT_ERRNO(ENOTTY), "ioctl");
    // The C library then uses the older calls, which the rules above cover.
    for (const char* name : {"openat2", "clone3", "statx"}) {
        addRule(SCMP_ACT_ERRNO(ENOSYS), name);
    }
    seccomp_attr_set(filter.get(), SCMP_FLTATR_ACT_BADARCH, SCMP_ACT_ERRNO(ENOSYS));
    if (!hasSeccomp() || seccomp_load(filter.get()) != 0) {
        throwError("this system has no seccomp to confine it; --in-process runs it unconfined");
    }
}

void restrictResources() {
    const auto setLimit = [](auto resource, rlim_t max) {
        rlimit limit{};
        getrlimit(resource, &limit);
        limit.rlim_cur = limit.rlim_max = std::min(max, limit.rlim_max);
        checkSyscall(setrlimit(resource, &limit), "setrlimit");
    };
    setLimit(RLIMIT_CORE, 0);
    setLimit(RLIMIT_NOFILE, maxDescriptorCount);
    setLimit(RLIMIT_AS, maxGameMemory + maxSnapshotMemory);
    // The only file that can grow is the base image of the snapshots.
    setLimit(RLIMIT_FSIZE, maxGameMemory);
}

} // namespace

void enterSandbox(DenyAction denyAction) {
    checkSyscall(chdir("/"), "chdir");
    checkSyscall(prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0), "prctl");
    restrictResources();
    // A second layer: the filter already lets no call with a path reach the kernel.
    if (const Fd ruleset = createLandlockRuleset()) {
        checkSyscall(syscall(SYS_landlock_restrict_self, ruleset.get(), 0), "Landlock");
    }
    restrictSyscalls(denyAction);
}

} // namespace arcade
