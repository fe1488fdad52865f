#include "Measure.hpp"
#include "tests/support/HostedMatch.hpp"
#include "tests/support/LossyRelay.hpp"
#include "tests/unit/netplay/MatchDriver.hpp"

namespace arcade::bench {
namespace {

/// From the arrival of an input that is 8 ticks late to the corrected frame, in milliseconds.
double measureRollback() {
    constexpr Tick distance = 8;
    TimePoint now;
    Presentation presentation;
    const GameFile game = openGameFile(rig::getBundledModulePath("bombers"));
    RollbackSession session(
        {.game = game,
         .seed = 1,
         .prepare = [](RecordingHeader& header) { header.choices = {{"players", "2"}}; },
         .connect = rig::useBuiltRunner(),
         .clock = [&] { return now; }},
        {}, 2, 0, presentation);
    const auto updateUntilIdle = [&] {
        for (Poller poller; session.update(), session.isBusy(); poller.wait()) {
            session.registerRunnerPollSources(poller);
        }
    };
    updateUntilIdle();
    Random random(1);
    return measureMedian(301, [&] {
        const Tick frontier = session.getInputs().getFrontier(1);
        for (; session.getTick() < frontier + distance; now += 4ms) {
            updateUntilIdle();
        }
        const auto kind = static_cast<TimedInput::Kind>(random.below(2));
        const Stopwatch watch;
        session.getInputs().append(1, {{{frontier, kind, 1, random.below(4)}}}, frontier + 3);
        updateUntilIdle();
        return watch.elapsed();
    });
}

/// Two scripted players, with three presses a second each.
void addMatchRows() {
    constexpr int tickCount = 1800;
    rig::TempHome home;
    std::string script;
    for (int tick = 0; tick < tickCount; tick += 20) {
        constexpr const char* moves[] = {"up", "left", "down", "right"};
        script += fmt::format("{0} {2} down\n{1} {2} up\n", tick, tick + 10, moves[tick / 20 % 4]);
    }
    const Path file = home.write("script", script);
    const rig::Process host(
        rig::makeHostCommand(home, {"bombers", "--json", "--option", "players=2", "--script", file,
                                    "--ticks", std::to_string(tickCount)}));
    const rig::LossyRelay relay(rig::waitForInvite(home));
    const rig::Process guest(home.arcade({"join", relay.getInvite(), "--json", "--script", file}));
    // A recording is created at tick 0. The result also waits for the last frames to be compared.
    Stopwatch().waitUntil([&] { return exists(home.data() / "recordings"); });
    const Stopwatch watch;
    if (!rig::waitForCondition([&] { return !host.out().empty(); }, 60s)) {
        throwError("the match did not end: {}", host.err());
    }
    const double seconds = watch.elapsed() / 1000;
    const double expectedSeconds = double{tickCount} / abi::ticksPerSecond;
    printRow({"1,800 ticks, until the result is verified", formatValue(seconds, " s"),
              formatTarget(std::abs(seconds / expectedSeconds - 1), 0.01, "30 s, within 1%")});
    const double rate = static_cast<double>(relay.getByteCount()) / 1000 / seconds;
    printRow({"traffic in both directions, with IP headers", formatValue(rate, " kB/s"),
              formatTarget(rate, 5, "< 5 kB/s")});
}

/// From a key to its effect in the terminal, in milliseconds.
double measureKeyDelay(rig::Terminal& terminal) {
    waitUntilDisplayed(Stopwatch(), terminal, "Log:");
    pumpFor(terminal, 2s);
    int count = 0;
    return measureMedian(19, [&] {
        pumpFor(terminal, 150ms);
        sleepWithJitter();
        const std::size_t size = terminal.output().size();
        const Stopwatch watch;
        terminal.type(++count % 2 == 0 ? rig::keys::up : rig::keys::down);
        return watch.waitUntil([&] {
            terminal.pump();
            return terminal.output().size() > size;
        });
    });
}

void addKeyRow() {
    const rig::TempHome home;
    const Path game = rig::getTestModulePath("duel");
    rig::Terminal terminal;
    terminal.start(home.arcade({"ncurses", "--game", game}));
    const double offline = measureKeyDelay(terminal);

    rig::Terminal onlineTerminal;
    const rig::Process host(rig::makeHostCommand(home, {game, "--json"}));
    const rig::LossyRelay relay(rig::waitForInvite(home));
    onlineTerminal.start(home.arcade({"join", relay.getInvite(), "ncurses", "--game", game}));
    waitUntilDisplayed(Stopwatch(), onlineTerminal, "Ready");
    onlineTerminal.type(rig::keys::enter);
    const double online = measureKeyDelay(onlineTerminal);
    printRow({"a guest's key to terminal output", formatValue(online, " ms"),
              formatTarget(online - offline, 1,
                           "within 1 ms of offline, " + formatValue(offline, " ms"))});
}

} // namespace

void benchNetplay() {
    printTableHeader("Netplay, with a 150 ms round trip, 30 ms of jitter and 5% loss",
                     {"", "measured", "target"});
    addMatchRows();
    addKeyRow();
    const double rollback = measureRollback();
    printRow({"an 8-tick rollback of Bombers", formatValue(rollback, " ms"),
              formatTarget(rollback, 0.5, "≤ 0.5 ms")});
}

} // namespace arcade::bench
