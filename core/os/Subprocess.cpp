#include "core/os/Subprocess.hpp"

#include "core/base/Error.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>

#include <algorithm>
#include <csignal>

namespace arcade {
namespace {

struct SpawnAttributes {
    posix_spawn_file_actions_t actions{};
    posix_spawnattr_t attributes{};

    SpawnAttributes() {
        posix_spawn_file_actions_init(&actions);
        posix_spawnattr_init(&attributes);
        sigset_t signals;
        sigemptyset(&signals);
        posix_spawnattr_setsigmask(&attributes, &signals);
        sigfillset(&signals);
        posix_spawnattr_setsigdefault(&attributes, &signals);
        posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGMASK |
                                                  POSIX_SPAWN_SETSIGDEF);
    }
    SpawnAttributes(const SpawnAttributes&) = delete;
    SpawnAttributes& operator=(const SpawnAttributes&) = delete;
    ~SpawnAttributes() {
        posix_spawn_file_actions_destroy(&actions);
        posix_spawnattr_destroy(&attributes);
    }
};

/// Ends in a null pointer.
std::vector<char*> toPointers(const std::vector<std::string>& strings) {
    std::vector<char*> pointers(strings.size() + 1);
    std::ranges::transform(strings, pointers.begin(),
                           [](const std::string& text) { return const_cast<char*>(text.c_str()); });
    return pointers;
}

} // namespace

Subprocess::Subprocess(const Command& command) {
    int pipeFds[2];
    checkSyscall(pipe2(pipeFds, O_CLOEXEC), command.program);
    output_ = Fd(pipeFds[0]);
    const Fd writeEnd(pipeFds[1]);
    fcntl(output_.get(), F_SETFL, O_NONBLOCK);

    std::vector<int> inherited{writeEnd.get(), writeEnd.get()};
    inherited.insert(inherited.end(), command.descriptors.begin(), command.descriptors.end());
    const int firstUnused = static_cast<int>(inherited.size()) + 1;
    SpawnAttributes spawn;
    // Duplicate above the target range, so that one dup2 cannot overwrite the next source.
    std::vector<Fd> copies;
    for (const int descriptor : inherited) {
        copies.emplace_back(checkSyscall(fcntl(descriptor, F_DUPFD_CLOEXEC, firstUnused), "dup"));
        posix_spawn_file_actions_adddup2(&spawn.actions, copies.back().get(),
                                         static_cast<int>(copies.size()));
    }
    posix_spawn_file_actions_addopen(&spawn.actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_addclosefrom_np(&spawn.actions, firstUnused);

    std::vector<char*> arguments = toPointers(command.arguments);
    arguments.insert(arguments.begin(), const_cast<char*>(command.program.c_str()));
    if (const int error =
            posix_spawnp(&id_, arguments[0], &spawn.actions, &spawn.attributes, arguments.data(),
                         command.environment ? toPointers(*command.environment).data() : environ)) {
        throwError("cannot start {}: {}", command.program, std::strerror(error));
    }
}

void Subprocess::readOutput(std::string& output) {
    char block[65536];
    const ssize_t count = read(output_.get(), block, sizeof block);
    if (count > 0) {
        output.append(block, static_cast<std::size_t>(count));
    } else if (count == 0) {
        output_ = {};
    }
}

std::optional<int> Subprocess::pollStatus() {
    if (int result = 0; !status_ && waitpid(id_, &result, WNOHANG) == id_) {
        status_ = result;
    }
    return status_;
}

int Subprocess::kill() {
    if (!status_) {
        int result = 0;
        ::kill(-id_, SIGKILL);
        TEMP_FAILURE_RETRY(waitpid(id_, &result, 0));
        status_ = result;
    }
    return *status_;
}

} // namespace arcade
