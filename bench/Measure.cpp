#include "Measure.hpp"

#include "core/base/Text.hpp"

#include <arcade/Random.hpp>

#include <sys/wait.h>

#include <algorithm>
#include <cmath>
#include <fstream>

namespace arcade::bench {
namespace {

/// The /proc directories of every thread of a process and of its descendants.
std::vector<Path> listThreads(pid_t process) {
    std::vector<Path> threads;
    std::error_code ignored;
    for (const auto& thread :
         std::filesystem::directory_iterator(fmt::format("/proc/{}/task", process), ignored)) {
        threads.push_back(thread);
        std::ifstream children(thread.path() / "children");
        for (pid_t child = 0; children >> child;) {
            std::ranges::move(listThreads(child), std::back_inserter(threads));
        }
    }
    return threads;
}

double readCpuMilliseconds(pid_t root) {
    double total = 0;
    for (const Path& thread : listThreads(root)) {
        double nanoseconds = 0;
        std::ifstream(thread / "schedstat") >> nanoseconds;
        total += nanoseconds / 1e6;
    }
    return total;
}

} // namespace

double Stopwatch::waitUntil(const std::function<bool()>& condition) const {
    while (!condition()) {
        if (elapsed() > 20'000) {
            throw std::runtime_error("the timed condition was still false after 20 s");
        }
        std::this_thread::sleep_for(40us);
    }
    return elapsed();
}

double measureMedian(int count, const std::function<double()>& sample) {
    std::vector<double> values(static_cast<std::size_t>(count));
    std::ranges::generate(values, sample);
    std::ranges::sort(values);
    return values[values.size() / 2];
}

void pumpFor(rig::Terminal& terminal, rig::Duration time) {
    static_cast<void>(terminal.waitUntil([] { return false; }, time));
}

double waitUntilDisplayed(const Stopwatch& watch, rig::Terminal& terminal, const char* text) {
    return watch.waitUntil([&, lastSize = std::size_t{0}]() mutable {
        terminal.pump();
        const std::size_t now = terminal.output().size();
        return std::exchange(lastSize, now) != now && terminal.find(text).has_value();
    });
}

void sleepWithJitter() {
    static Random random(1);
    std::this_thread::sleep_for(50ms + random.below(33'333) * 1us);
}

double measureCpuPercent(pid_t root, const std::function<void()>& workload) {
    return measureMedian(3, [&] {
        const Stopwatch watch;
        const double before = readCpuMilliseconds(root);
        workload ? workload() : std::this_thread::sleep_for(2s);
        return 100 * (readCpuMilliseconds(root) - before) / watch.elapsed();
    });
}

double measureMemory(pid_t root) {
    double total = 0;
    for (const Path& thread : listThreads(root)) {
        if (thread.filename() != thread.parent_path().parent_path().filename()) {
            continue;
        }
        std::ifstream totals(thread / "smaps_rollup");
        for (std::string word; totals >> word && word != "Pss:";) {
        }
        double kibibytes = 0;
        totals >> kibibytes;
        total += kibibytes / 1024;
    }
    return total;
}

double measureRunTime(const rig::Command& command, int runCount) {
    return measureMedian(runCount, [&] {
        const Stopwatch watch;
        const rig::Process process(command);
        siginfo_t info{};
        waitid(P_PID, static_cast<id_t>(process.id()), &info, WEXITED | WNOWAIT);
        if (process.status() != 0) {
            throw std::runtime_error(joinStrings(command.arguments, " ") + ": " + process.err());
        }
        return watch.elapsed();
    });
}

double measurePeakMemory(rig::Command command) {
    // Through time(1), since a child of this process would inherit its peak.
    command.arguments.insert(command.arguments.begin(), {"time", "-f", "%M"});
    return std::stod(splitText(rig::run(command, {}, 600s).err, "\n").back()) / 1024;
}

Path getBenchGamePath(const std::string& name) {
    return Path(ARCADE_BENCH_GAMES) / (name + ".so");
}

void printTableHeader(const std::string& title, const std::vector<std::string>& columns) {
    fmt::print("\n## {}\n\n", title);
    printRow(columns);
    printRow(std::vector<std::string>(columns.size(), "---"));
}

void printRow(const std::vector<std::string>& cells) {
    fmt::print("| {} |\n", joinStrings(cells, " | "));
    std::fflush(stdout);
}

std::string formatValue(double value, const std::string& unit) {
    const int decimals =
        value == 0
            ? 0
            : std::clamp(2 - static_cast<int>(std::floor(std::log10(std::abs(value)))), 0, 3);
    return fmt::format("{:.{}f}{}", value, decimals, unit);
}

std::string formatTarget(double value, double maxValue, const std::string& target) {
    return value <= maxValue ? target : target + " **missed**";
}

std::string makePacmanScript(int ticks) {
    constexpr const char* moves[] = {"up", "down", "left", "right"};
    Random random(2);
    std::string script;
    for (int tick = 20; tick < ticks; tick += 20) {
        script += fmt::format("{} {}\n", tick, tick % 900 == 0 ? "retry" : moves[random.below(4)]);
    }
    return script;
}

} // namespace arcade::bench
