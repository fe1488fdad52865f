#pragma once

#include "tests/support/TempHome.hpp"
#include "tests/support/Terminal.hpp"

#include <fmt/format.h>

// Functions that measure a program externally and report the results.
namespace arcade::bench {

using namespace std::chrono_literals;
using rig::Path;

/// Measures milliseconds since its construction.
class Stopwatch {
public:
    [[nodiscard]] double elapsed() const {
        return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start_)
            .count();
    }
    /// Polls `condition` about ten times a millisecond, and returns elapsed(). Throws after 20 s.
    double waitUntil(const std::function<bool()>& condition) const;

private:
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

double measureMedian(int count, const std::function<double()>& sample);
/// Lets `terminal` read output and respond to queries for `time`.
void pumpFor(rig::Terminal& terminal, rig::Duration time);
double waitUntilDisplayed(const Stopwatch& watch, rig::Terminal& terminal, const char* text);
/// Sleeps for a time that differs on each call, so that presses fall anywhere within a frame.
void sleepWithJitter();

/// Percent of one core that a process and its descendants use: the median of three runs of
/// `workload`, which by default sleeps.
double measureCpuPercent(pid_t root, const std::function<void()>& workload = {});
/// The proportional set size of `root` and its descendants, in MiB.
double measureMemory(pid_t root);

/// Milliseconds until the command exits, as a median. Throws if it fails.
double measureRunTime(const rig::Command& command, int runCount = 5);
/// The peak resident size of the command's largest process, in MiB.
double measurePeakMemory(rig::Command command);

/// One of the benchmark's own games or cores, such as "flip10".
Path getBenchGamePath(const std::string& name);

/// These print Markdown.
void printTableHeader(const std::string& title, const std::vector<std::string>& columns);
void printRow(const std::vector<std::string>& cells);
/// Three significant digits.
std::string formatValue(double value, const std::string& unit);
/// Returns `target`, marked as missed if `value` exceeds `maxValue`.
std::string formatTarget(double value, double maxValue, const std::string& target);

void benchWindows();
void benchLargeWindow();
void benchSpeed();
void benchSwaps();
void benchTerminals();
void benchReplayThroughput();
void benchSeeking();
void benchSnapshots();
void benchInteractive();
void benchNetplay();
void benchCommands();
void benchScale();
void benchScenes();

/// An input script that turns every 20 ticks, and retries before the last life can be lost.
std::string makePacmanScript(int ticks);

} // namespace arcade::bench
