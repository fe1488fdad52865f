#pragma once

#include "core/os/Fd.hpp"

#include <sys/types.h>

#include <optional>
#include <string>
#include <vector>

namespace arcade {

/// A child process in a new session, with no controlling terminal. The destructor kills it.
class Subprocess {
public:
    struct Command {
        /// A path, or a name to find in PATH.
        std::string program;
        std::vector<std::string> arguments;
        /// These become the child's descriptors 3, 4 and so on.
        std::vector<int> descriptors;
        /// `NAME=VALUE` entries. If unset, the child inherits this process's environment.
        std::optional<std::vector<std::string>> environment;
    };

    explicit Subprocess(const Command& command);
    Subprocess(const Subprocess&) = delete;
    Subprocess& operator=(const Subprocess&) = delete;
    ~Subprocess() { kill(); }

    [[nodiscard]] pid_t getId() const { return id_; }
    /// The pipe from the child's standard output and error. Negative after end of file.
    [[nodiscard]] int getOutputDescriptor() const { return output_.get(); }
    /// Appends up to 64 KiB of the child's output to `output`, without blocking.
    void readOutput(std::string& output);

    /// Returns the waitpid() status, or nullopt while the child is running.
    std::optional<int> pollStatus();
    /// Kills the child's process group unless the child was already reaped. Returns the waitpid()
    /// status.
    int kill();

private:
    pid_t id_ = 0;
    std::optional<int> status_;
    Fd output_;
};

} // namespace arcade
