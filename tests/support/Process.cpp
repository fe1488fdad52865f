#include "Process.hpp"

#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/wait.h>

#include <csignal>
#include <cstdlib>

namespace arcade::rig {
namespace {

Descriptor createMemfd(const std::string& bytes = {}) {
    Descriptor file(memfd_create("stream", MFD_CLOEXEC), "memfd_create");
    if (pwrite(file.get(), bytes.data(), bytes.size(), 0) != std::ssize(bytes)) {
        throw std::system_error(errno, std::generic_category(), "pwrite");
    }
    return file;
}

std::string readContents(const Descriptor& file) {
    struct stat status{};
    fstat(file.get(), &status);
    std::string bytes(static_cast<std::size_t>(status.st_size), '\0');
    const ssize_t count = pread(file.get(), bytes.data(), bytes.size(), 0);
    bytes.resize(count > 0 ? static_cast<std::size_t>(count) : 0);
    return bytes;
}

Arguments formatEnvironment(Environment environment) {
    for (const char* name :
         {"PATH", "LD_LIBRARY_PATH", "ASAN_OPTIONS", "LSAN_OPTIONS", "UBSAN_OPTIONS"}) {
        if (const char* value = std::getenv(name)) {
            environment.emplace(name, value);
        }
    }
    Arguments assignments;
    for (const auto& [name, value] : environment) {
        assignments.emplace_back(name).append("=").append(value);
    }
    return assignments;
}

std::vector<char*> makePointerArray(Arguments& strings) {
    std::vector<char*> pointers;
    for (std::string& string : strings) {
        pointers.push_back(string.data());
    }
    pointers.push_back(nullptr);
    return pointers;
}

/// The test runner may have ignored or blocked signals, and the child would inherit that state.
void resetSignals() {
    for (int signalNumber = 1; signalNumber < NSIG; ++signalNumber) {
        std::signal(signalNumber, SIG_DFL);
    }
    sigset_t emptySet;
    sigemptyset(&emptySet);
    sigprocmask(SIG_SETMASK, &emptySet, nullptr);
}

} // namespace

Command Command::with(const std::string& name, const std::string& value) const {
    Command command = *this;
    command.environment[name] = value;
    return command;
}

Process::Process(const Command& command, const std::string& input)
    : out_(createMemfd()), err_(createMemfd()) {
    start(command, createMemfd(input).get(), out_.get(), err_.get());
}

Process::Process(const Command& command, const Descriptor& terminal) {
    start(command, terminal.get(), terminal.get(), terminal.get());
}

void Process::start(const Command& command, int input, int output, int errorOutput) {
    Arguments arguments = command.arguments, assignments = formatEnvironment(command.environment);
    const std::vector<char*> argv = makePointerArray(arguments),
                             envp = makePointerArray(assignments);
    pid_ = fork();
    if (pid_ < 0) {
        throw std::system_error(errno, std::generic_category(), "fork");
    }
    if (pid_ > 0) {
        return;
    }
    constexpr int execFailureStatus = 127;
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    setsid();
    resetSignals();
    if (isatty(input) != 0) {
        ioctl(input, TIOCSCTTY, 0);
    }
    dup2(input, STDIN_FILENO);
    dup2(output, STDOUT_FILENO);
    dup2(errorOutput, STDERR_FILENO);
    closefrom(STDERR_FILENO + 1);
    if (chdir(command.directory.c_str()) == 0) {
        execvpe(argv[0], argv.data(), envp.data());
    }
    _exit(execFailureStatus);
}

// The process is reaped only here, so its pid cannot be reused before the kill.
Process::~Process() {
    kill(-pid_, SIGKILL);
    kill(pid_, SIGKILL);
    while (waitpid(pid_, nullptr, 0) < 0 && errno == EINTR) {
    }
}

void Process::signal(int signalNumber) const {
    kill(pid_, signalNumber);
}

std::optional<int> Process::status() const {
    siginfo_t info{};
    waitid(P_PID, static_cast<id_t>(pid_), &info, WEXITED | WNOHANG | WNOWAIT);
    if (info.si_pid == 0) {
        return std::nullopt;
    }
    return info.si_code == CLD_EXITED ? info.si_status : 128 + info.si_status;
}

int Process::wait(Duration timeout) const {
    return waitForCondition([&] { return status().has_value(); }, timeout) ? status().value_or(-1)
                                                                           : -1;
}

std::string Process::out() const {
    return readContents(out_);
}

std::string Process::err() const {
    return readContents(err_);
}

Result run(const Command& command, const std::string& input, Duration timeout) {
    const Process process(command, input);
    const int status = process.wait(timeout);
    return {status, process.out(), process.err()};
}

} // namespace arcade::rig
