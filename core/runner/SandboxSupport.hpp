#pragma once

#include "core/os/Fd.hpp"

#include <linux/landlock.h>
#include <linux/seccomp.h>
#include <sys/syscall.h>

#include <cstdint>

// The kernel features that the sandbox is built on.
namespace arcade {

inline bool hasSeccomp() {
    std::uint32_t action = SECCOMP_RET_ERRNO;
    return syscall(SYS_seccomp, SECCOMP_GET_ACTION_AVAIL, 0, &action) == 0;
}

/// A ruleset that denies every right of Landlock's first version. Invalid without Landlock.
inline Fd createLandlockRuleset() {
    const landlock_ruleset_attr handled{(LANDLOCK_ACCESS_FS_MAKE_SYM << 1U) - 1};
    return Fd(static_cast<int>(syscall(SYS_landlock_create_ruleset, &handled, sizeof handled, 0)));
}

/// "landlock+seccomp", "seccomp" or "none".
inline const char* getSandboxLevel() {
    return !hasSeccomp() ? "none" : createLandlockRuleset() ? "landlock+seccomp" : "seccomp";
}

} // namespace arcade
