#include "Measure.hpp"
#include "core/os/LineReader.hpp"
#include "core/os/Subprocess.hpp"
#include "tests/unit/RandomInputs.hpp"
#include "tests/unit/SessionDriver.hpp"

namespace arcade::bench {
namespace {

/// As a session does: a snapshot every 40 ticks, of which the last 100 are kept.
void addSnapshotRow(const std::string& name, const Path& game) {
    Random random(1);
    const std::vector<TimedInput> inputs = rig::makeRandomTaps(random, 100'000);
    Simulation simulation({openGameFile(game), 1, {}, rig::useBuiltRunner()});
    const auto waitAndGetMicroseconds = [&] {
        simulation.waitUntilIdle();
        return static_cast<double>(simulation.getSharedState().snapshotNanoseconds) / 1000;
    };
    const SnapshotHandle first = simulation.save();
    std::vector<SnapshotHandle> snapshots(100, first);
    std::size_t count = 0;
    const double saveTime = measureMedian(301, [&] {
        if (simulation.isOver()) {
            simulation.restore(first);
        }
        simulation.waitUntilIdle();
        simulation.runTo(simulation.getTick() + 40, inputs, FramePolicy::SendAll);
        snapshots[count++ % snapshots.size()] = simulation.save();
        return waitAndGetMicroseconds();
    });
    const double restoreTime = measureMedian(301, [&] {
        simulation.restore(snapshots[random.next() % snapshots.size()]);
        return waitAndGetMicroseconds();
    });
    printRow({name, formatValue(saveTime, " µs"), formatValue(restoreTime, " µs"),
              formatValue(static_cast<double>(simulation.getSnapshotMemory()) / mebibyte, " MiB"),
              game.parent_path() == rig::getBundledModulePath("").parent_path()
                  ? formatTarget(std::max(saveTime, restoreTime), 30, "≤ 30 µs")
                  : ""});
}

void addRewindRows(const std::string& name, const Path& game, Tick length) {
    const rig::ProcessHome home;
    rig::SessionDriver driver;
    driver.start({game});
    driver.runTicks(length);
    for (const Tick distance : {41U, 3561U}) {
        const double time = measureMedian(3, [&] {
            driver.runTicks(length - driver.getSession().getConfirmedTick());
            const Stopwatch watch;
            driver.rewind(distance);
            return watch.elapsed();
        });
        printRow({fmt::format("{}, back {} ticks", name, distance), formatValue(time, " ms"),
                  formatTarget(time, 100, "≤ 100 ms")});
    }
}

/// A client that waits for each response before it sends the next request.
double measureStepsPerSecond() {
    constexpr int stepCount = 30'000;
    int requests[2];
    int responses[2];
    checkSyscall(pipe2(requests, O_CLOEXEC) | pipe2(responses, O_CLOEXEC), "pipe2");
    const Fd ends[] = {Fd(requests[0]), Fd(requests[1]), Fd(responses[0]), Fd(responses[1])};
    const Subprocess host(
        {"sh",
         {"-c", "exec \"$0\" run pacman --interactive <&3 >&4", ARCADE_OUTPUT_DIR "/arcade"},
         {requests[0], responses[1]}});
    LineReader reader(responses[0], mebibyte);
    const Stopwatch watch;
    for (int step = 1; step <= stepCount; ++step) {
        constexpr const char* moves[] = {"up", "left", "down", "right"};
        writeAll(requests[1],
                 step % 1000 == 0 ? "{\"op\":\"reset\"}\n"
                                  : fmt::format("{{\"op\":\"step\",\"inputs\":[\"{}\"]}}\n",
                                                moves[step / 20 % 4]),
                 "the pipe");
        if (!reader.readLine().value_or("").contains("\"over\":false")) {
            throwError("step {} got no frame of a running game", step);
        }
    }
    return stepCount / watch.elapsed() * 1000;
}

} // namespace

void benchSnapshots() {
    printTableHeader("Snapshots, timed in the runner",
                     {"", "save", "restore", "100 snapshots", "target"});
    for (const char* name : {"snake", "nibbler", "pacman", "centipede", "minesweeper"}) {
        addSnapshotRow(name, rig::getBundledModulePath(name));
    }
    addSnapshotRow("200 MiB of heap", getBenchGamePath("heavy200"));

    printTableHeader("Rewinding, ten minutes into a session",
                     {"", "until control returns", "target"});
    addRewindRows("1 ms a tick", getBenchGamePath("heavy0"), 36'000);
    addRewindRows("200 MiB of heap", getBenchGamePath("heavy200"), 36'000);
}

void benchInteractive() {
    const double rate = measureMedian(5, measureStepsPerSecond);
    printTableHeader("`run --interactive`", {"", "steps a second", "target"});
    printRow({"Pacman, one request at a time", formatValue(rate, ""),
              formatTarget(20'000, rate, "≥ 20,000")});
}

} // namespace arcade::bench
