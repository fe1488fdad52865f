#include "Measure.hpp"
#include "core/app/storage/Database.hpp"
#include "core/app/storage/ScoreSync.hpp"

#include <sys/ioctl.h>

namespace arcade::bench {
namespace {

double waitUntilWritten(const Stopwatch& watch, rig::Terminal& terminal, const std::string& text) {
    return watch.waitUntil([&, before = terminal.output().size()] {
        terminal.pump();
        return terminal.output().find(text, before) != std::string::npos;
    });
}

double measureFirstFrame(const rig::Command& command, const std::string& text) {
    return measureMedian(21, [&] {
        std::this_thread::sleep_for(50ms);
        rig::Terminal terminal;
        const Stopwatch watch;
        terminal.start(command);
        const double time = waitUntilWritten(watch, terminal, text);
        // Long enough to fill the preview cache, as a real first launch does.
        pumpFor(terminal, 50ms);
        return time;
    });
}

struct IdleMetrics {
    double cpu, bytes;
};

IdleMetrics measureIdle(const rig::Command& command) {
    rig::Terminal terminal;
    const pid_t process = terminal.start(command).id();
    pumpFor(terminal, 1s);
    const std::size_t before = terminal.output().size();
    const double cpu = measureCpuPercent(process, [&] { pumpFor(terminal, 2s); });
    return {cpu, static_cast<double>(terminal.output().size() - before)};
}

double measureKeyToOutput(const rig::TempHome& home) {
    rig::Terminal terminal;
    terminal.start(home.arcade({"ncurses", "--game", getBenchGamePath("flip0")}));
    return measureMedian(41, [&] {
        pumpFor(terminal, 100ms);
        sleepWithJitter();
        const Stopwatch watch;
        terminal.type(rig::keys::up);
        return waitUntilWritten(watch, terminal, "\033");
    });
}

/// Makes `terminal` a 1920 by 1080 one with the kitty graphics protocol, for the running host.
void enableGraphics(rig::Terminal& terminal) {
    const winsize size{24, 80, 1920, 1080};
    ioctl(terminal.device().get(), TIOCSWINSZ, &size);
    waitUntilWritten(Stopwatch(), terminal, "SCORE");
    terminal.type("\033_Gi=31;OK\033\\");
}

double measureKilobytesPerSecond(const rig::Command& command, bool hasGraphics = false) {
    constexpr const char* turns[] = {rig::keys::up, rig::keys::left, rig::keys::down,
                                     rig::keys::right};
    rig::Terminal terminal;
    terminal.start(command);
    if (hasGraphics) {
        enableGraphics(terminal);
    }
    pumpFor(terminal, 2s);
    const std::size_t before = terminal.output().size();
    const Stopwatch watch;
    for (int turn = 0; turn < 12; ++turn) {
        terminal.type(turns[turn % 4]);
        pumpFor(terminal, 700ms);
    }
    return static_cast<double>(terminal.output().size() - before) / watch.elapsed();
}

/// The game would send several times what the link carries.
double measurePauseOverSlowLink(const rig::TempHome& home) {
    rig::Terminal terminal;
    terminal.start(home.arcade({"ncurses", "--game", getBenchGamePath("churn10")}));
    const auto pumpThrottledUntil = [&](const std::function<bool()>& done) {
        const Stopwatch watch;
        for (std::size_t read = 0; !done(); std::this_thread::sleep_for(2ms)) {
            const auto allowed = static_cast<std::size_t>(10 * watch.elapsed());
            terminal.pump(allowed - std::exchange(read, allowed));
        }
        return watch.elapsed();
    };
    return measureMedian(5, [&] {
        pumpThrottledUntil([watch = Stopwatch()] { return watch.elapsed() > 2000; });
        terminal.type("p");
        const double time = pumpThrottledUntil([&] { return terminal.find("Resume").has_value(); });
        terminal.type("p");
        return time;
    });
}

void addScores(const rig::TempHome& home, int count) {
    setenv("XDG_DATA_HOME", home.data().parent_path().c_str(), 1);
    synchronizeScores({{"first", "centipede", "Centipede"}}, {}, {});
    Database(home.data() / "scores.db", 1s)
        .execute("WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ?)"
                 " INSERT INTO scores SELECT i, 'centipede', 'Centipede', '', 'Player',"
                 " i * 7919 % 100003, 0, 0, 0, i FROM n",
                 {count - 1});
}

} // namespace

void benchTerminals() {
    const rig::TempHome home;
    const rig::Command peer = home.command({"/usr/games/nsnake"});
    const rig::Command host = home.arcade({"ncurses"});
    printTableHeader("Terminal", {"", "nsnake", "ARCADE", "target"});
    const double peerStart = measureFirstFrame(peer, "Arcade Mode");
    const double start = measureFirstFrame(host, "Best scores");
    printRow({"launch to first picture", formatValue(peerStart, " ms"), formatValue(start, " ms"),
              formatTarget(start, 2 * peerStart, "≤ 2× nsnake")});
    const double baseline = measureFirstFrame(home.command({"echo", "ready"}), "ready");
    printRow({"the same, less `echo`'s " + formatValue(baseline, " ms"),
              formatValue(peerStart - baseline, " ms"), formatValue(start - baseline, " ms"), ""});
    const double key = measureKeyToOutput(home);
    printRow({"key to output", "", formatValue(key, " ms"), formatTarget(key, 1, "< 1 ms")});
    const IdleMetrics peerIdle = measureIdle(peer);
    const IdleMetrics idle = measureIdle(host);
    printRow({"CPU, menu", formatValue(peerIdle.cpu, "%"), formatValue(idle.cpu, "%"),
              formatTarget(idle.cpu, peerIdle.cpu / 10, "< 1/10 of nsnake")});
    printRow({"bytes in 6 s, menu", formatValue(peerIdle.bytes, ""), formatValue(idle.bytes, ""),
              formatTarget(idle.bytes, 0, "0")});
    for (const auto& [game, maxValue] : {std::pair{"snake", 1}, {"pacman", 6}}) {
        const double rate =
            measureKilobytesPerSecond(home.arcade({"ncurses", "--game", game, "--seed", "1"}));
        printRow({fmt::format("output, {}", game), "", formatValue(rate, " kB/s"),
                  formatTarget(rate, maxValue, fmt::format("< {} kB/s", maxValue))});
    }
    const double imageRate = measureKilobytesPerSecond(
        home.arcade({"ncurses", "--game", "pacman", "--seed", "1"}), true);
    printRow({"output, pacman, kitty graphics", "", formatValue(imageRate, " kB/s"),
              formatTarget(imageRate, 30, "< 30 kB/s")});
    printRow({"key to picture over a saturated 10 kB/s link", "",
              formatValue(measurePauseOverSlowLink(home), " ms"), ""});
}

void benchScale() {
    printTableHeader("Many modules and scores",
                     {"modules added", "scores", "menu opens", "target", "menu's memory",
                      "first `list`", "`list`", "`scores`", "`scores --json`"});
    double baseline = 0;
    for (const auto& [modules, scores] : {std::pair{0, 1}, {50, 10'000}, {500, 100'000}}) {
        rig::TempHome home;
        for (int index = 0; index < modules; ++index) {
            home.installModule(getBenchGamePath("flip10"), fmt::format("arcade_game{}.so", index));
        }
        addScores(home, scores);
        const double firstList = measureRunTime(home.arcade({"list"}), 1);
        const double openTime = measureFirstFrame(home.arcade({"ncurses"}), "Best scores");
        baseline = modules == 0 ? openTime : baseline;
        rig::Terminal terminal;
        const pid_t menu = terminal.start(home.arcade({"ncurses"})).id();
        pumpFor(terminal, 1s);
        printRow({std::to_string(modules), std::to_string(scores), formatValue(openTime, " ms"),
                  modules == 0 ? "" : formatTarget(openTime, 2 * baseline, "≤ 2× the first row"),
                  formatValue(measureMemory(menu), " MiB"), formatValue(firstList, " ms"),
                  formatValue(measureRunTime(home.arcade({"list"})), " ms"),
                  formatValue(measureRunTime(home.arcade({"scores"})), " ms"),
                  formatValue(measureRunTime(home.arcade({"scores", "--json"})), " ms")});
    }
}

} // namespace arcade::bench
