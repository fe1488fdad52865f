#include "core/tools/check/DeviceCheck.hpp"

#include "core/base/Text.hpp"
#include "core/model/GameEntryPoint.hpp"
#include "core/os/Poller.hpp"
#include "core/os/Subprocess.hpp"
#include "core/tools/check/DeviceCheckWorker.hpp"

#include <pty.h>
#include <sys/wait.h>

namespace arcade {
namespace {

/// A check that did not finish is the last diagnostic, and has an empty message.
Diagnostics readDiagnostics(const Fd& report) {
    const std::string bytes = readAt(report, 0, mebibyte);
    Diagnostics diagnostics;
    for (ByteReader reader(bytes); !reader.empty();) {
        if (!diagnostics.empty() && diagnostics.back().message.empty()) {
            diagnostics.pop_back();
        }
        diagnostics.push_back(
            {sanitizeText(reader.readString()), reader.readBounded(Severity::Fail),
             sanitizeText(reader.readString()), sanitizeText(reader.readString())});
    }
    return diagnostics;
}

/// Returns the exit status, or nullopt if `report` does not grow for `timeout`.
std::optional<int> waitForWorker(Subprocess& child, const Fd& report, const Fd& terminal,
                                 Duration timeout) {
    std::size_t reportSize = 0;
    Poller poller;
    for (TimePoint deadline = Clock::now() + timeout;
         !child.pollStatus() && Clock::now() < deadline; poller.wait()) {
        if (std::exchange(reportSize, getFileSize(report)) != reportSize) {
            deadline = Clock::now() + timeout;
        }
        // Discard the child's output, so that it does not block on a write.
        std::string discarded(65536, '\0');
        std::ignore = read(terminal.get(), discarded.data(), discarded.size());
        child.readOutput(discarded);
        poller.addReadable(terminal.get());
        poller.addReadable(child.getOutputDescriptor());
        poller.addDeadline(Clock::now() + 10ms);
    }
    return child.pollStatus();
}

} // namespace

Diagnostics checkDevice(const ModuleFile& device) {
    int ptyFds[2];
    const winsize size{30, 100};
    checkSyscall(openpty(&ptyFds[0], &ptyFds[1], nullptr, nullptr, &size),
                 "cannot make a terminal");
    const Fd master(ptyFds[0]);
    const Fd terminal(ptyFds[1]);
    fcntl(master.get(), F_SETFL, O_NONBLOCK);
    const Fd report = createMemfd("arcade-report");
    Subprocess child({"/proc/self/exe",
                      {std::string(deviceCheckFlag)},
                      {device.getContent().get(), report.get(), terminal.get(), master.get()}});
    const std::optional<int> status =
        waitForWorker(child, report, master, std::chrono::seconds(loadTimeoutSeconds));
    child.kill();

    Diagnostics diagnostics = readDiagnostics(report);
    if (diagnostics.empty()) {
        throwError("{}: the check could not start", device.getPath().native());
    }
    if (Diagnostic& last = diagnostics.back(); last.message.empty()) {
        last.severity = Severity::Fail;
        last.message = !status ? fmt::format("it did not return within {} s", loadTimeoutSeconds)
                       : WIFEXITED(*status)
                           ? fmt::format("it called exit({})", WEXITSTATUS(*status))
                           : fmt::format("it crashed: {}", strsignal(WTERMSIG(*status)));
    }
    return diagnostics;
}

} // namespace arcade
