// `without inotify|landlock|seccomp PROGRAM ARGUMENT...` runs PROGRAM with that kernel feature
// disabled.

#include <seccomp.h>
#include <sys/prctl.h>
#include <unistd.h>

#include <cerrno>
#include <string_view>

int main(int argc, char** argv) {
    constexpr int execFailureStatus = 127;
    if (argc < 3) {
        return execFailureStatus;
    }
    scmp_filter_ctx filter = seccomp_init(SCMP_ACT_ALLOW);
    if (std::string_view(argv[1]) == "landlock") {
        seccomp_rule_add(filter, SCMP_ACT_ERRNO(ENOSYS), SCMP_SYS(landlock_create_ruleset), 0);
    } else if (std::string_view(argv[1]) == "inotify") {
        seccomp_rule_add(filter, SCMP_ACT_ERRNO(EMFILE), SCMP_SYS(inotify_init1), 0);
    } else {
        const scmp_arg_cmp setsFilter{0, SCMP_CMP_EQ, PR_SET_SECCOMP, 0};
        seccomp_rule_add(filter, SCMP_ACT_ERRNO(ENOSYS), SCMP_SYS(seccomp), 0);
        seccomp_rule_add_array(filter, SCMP_ACT_ERRNO(EINVAL), SCMP_SYS(prctl), 1, &setsFilter);
    }
    if (seccomp_load(filter) == 0) {
        execv(argv[2], argv + 2);
    }
    return execFailureStatus;
}
