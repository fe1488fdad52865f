#include "Measure.hpp"
#include "core/app/input/KeyHoldDetector.hpp"

namespace arcade::bench {
namespace {

/// The menu, with a copy of Pacman selected and an unfinished session of `minutes` minutes.
struct LongSession {
    rig::TempHome home;
    rig::Terminal terminal;
    Path game = home.installModule(rig::getBundledModulePath("pacman"), "arcade_a.so");

    explicit LongSession(int minutes) {
        const int ticks = minutes * 3600 - 400;
        home.write("script", makePacmanScript(ticks));
        const Path marker = home.write(home.data() / "recordings/pacman/unfinished", "1");
        measureRunTime(
            home.arcade({"run", game, "--script", "script", "--ticks", std::to_string(ticks),
                         "--record", marker.parent_path() / "1.arcrec"}),
            1);
        terminal.start(home.arcade({"ncurses"}));
        pumpFor(terminal, 500ms);
    }

    double timeKey(const char* key, const char* expectedText) {
        const Stopwatch watch;
        terminal.type(key);
        return waitUntilDisplayed(watch, terminal, expectedText);
    }
};

double measureSaveToScreen() {
    rig::TempHome home;
    measureRunTime(home.arcade({"new", "game"}), 1);
    rig::Terminal terminal;
    terminal.start(home.arcade({"dev", "game", "ncurses"}));
    waitUntilDisplayed({}, terminal, "SCORE");
    const std::string source = home.read("game/MyGame.cpp");
    int editCount = 0;
    return measureMedian(5, [&] {
        pumpFor(terminal, 2s);
        const Stopwatch watch;
        home.write("game/MyGame.cpp", fmt::format("{}ARCADE_EXPORT int edit{}() {{ return 0; }}\n",
                                                  source, ++editCount));
        return waitUntilDisplayed(watch, terminal, "Reloaded");
    });
}

} // namespace

void benchSeeking() {
    const auto addRow = [](const char* name, double time, int maxValue) {
        printRow(
            {name, formatValue(time, " ms"),
             maxValue > 0 ? formatTarget(time, maxValue, fmt::format("≤ {} ms", maxValue)) : ""});
    };
    printTableHeader("Resume, rewind and reload", {"", "time", "target"});
    addRow("Continue, 30 min into Pacman",
           measureMedian(5, [] { return LongSession(30).timeKey(rig::keys::enter, "any key"); }),
           0);
    addRow("Continue there, just after leaving",
           measureMedian(5,
                         [] {
                             LongSession session(30);
                             session.timeKey(rig::keys::enter, "any key");
                             session.timeKey("m", "Best scores");
                             return session.timeKey(rig::keys::enter, "any key");
                         }),
           0);
    addRow("control back after a rewind there",
           measureMedian(5,
                         [] {
                             LongSession session(30);
                             session.timeKey(rig::keys::enter, "any key");
                             return session.timeKey(rig::keys::backspace, "Assisted") -
                                    KeyHoldDetector::holdTime / 1.0ms;
                         }),
           100);
    addRow("reload, 5 min in",
           measureMedian(5,
                         [] {
                             LongSession session(5);
                             session.timeKey(rig::keys::enter, "any key");
                             const Stopwatch watch;
                             session.home.write(session.game,
                                                session.home.read(session.game) + "another build");
                             return waitUntilDisplayed(watch, session.terminal, "Reloaded");
                         }),
           200);
    addRow("`dev`: from saving the starter to the screen", measureSaveToScreen(), 2000);
}

} // namespace arcade::bench
