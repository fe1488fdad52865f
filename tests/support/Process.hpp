#pragma once

#include "Descriptor.hpp"
#include "Wait.hpp"

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace arcade::rig {

using Arguments = std::vector<std::string>;
using Environment = std::map<std::string, std::string>;

struct Command {
    /// arguments[0] is a path, or a name to look up in PATH.
    Arguments arguments;
    /// Only PATH, LD_LIBRARY_PATH and the sanitizers' options are inherited in addition.
    Environment environment;
    std::string directory = "/";

    [[nodiscard]] Command with(const std::string& name, const std::string& value) const;
};

/// A child process that leads its own session. The destructor kills it and its process group.
class Process {
public:
    /// Sends `input` to stdin, and captures stdout and stderr.
    explicit Process(const Command& command, const std::string& input = {});
    /// Makes `terminal` its controlling terminal and its three standard streams.
    Process(const Command& command, const Descriptor& terminal);
    ~Process();
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;

    [[nodiscard]] pid_t id() const { return pid_; }
    void signal(int signalNumber) const;
    /// Empty while it runs. Then the exit code, or 128 plus the signal, as in a shell.
    [[nodiscard]] std::optional<int> status() const;
    /// The status, or -1 if it is still running after `timeout`.
    [[nodiscard]] int wait(Duration timeout = defaultTimeout) const;

    /// The output captured so far.
    [[nodiscard]] std::string out() const;
    [[nodiscard]] std::string err() const;

private:
    void start(const Command& command, int input, int output, int errorOutput);

    Descriptor out_, err_;
    pid_t pid_ = -1;
};

struct Result {
    /// As Process::wait().
    int status;
    std::string out, err;
};

Result run(const Command& command, const std::string& input = {},
           Duration timeout = 3 * defaultTimeout);

} // namespace arcade::rig
