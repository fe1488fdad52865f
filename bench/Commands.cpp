#include "Measure.hpp"

namespace arcade::bench {

void benchCommands() {
    rig::TempHome home;
    const auto addRow = [&](const std::string& name, const rig::Arguments& arguments,
                            int runCount = 5) {
        printRow({name, formatValue(measureRunTime(home.arcade(arguments), runCount), " ms"),
                  formatValue(measurePeakMemory(home.arcade(arguments)), " MiB")});
    };
    printTableHeader("Commands", {"", "time", "peak memory, or size"});
    addRow("`--version`", {"--version"});
    addRow("`run snake --ticks 60`", {"run", "snake", "--ticks", "60"});
    addRow("the same with `--screenshot`",
           {"run", "snake", "--ticks", "60", "--screenshot", "a.png"});
    printRow({"`new`",
              formatValue(
                  measureMedian(
                      5, [] { return measureRunTime(rig::TempHome().arcade({"new", "game"}), 1); }),
                  " ms"),
              ""});
    for (const std::string name : {"snake", "pacman", "ncurses"}) {
        addRow("`check " + name + "`", {"check", name}, 1);
    }
    for (const char* game : {"churn64", "churn256"}) {
        addRow(fmt::format("`run --record`, 600 ticks of {}", game),
               {"run", getBenchGamePath(game), "--ticks", "600", "--record", "a.arcrec"}, 3);
    }
    for (const int minutes : {1, 30, 300}) {
        const int ticks = minutes * 3600;
        const int runCount = minutes > 30 ? 1 : 3;
        const std::string suffix = fmt::format(", {} min of Pacman", minutes);
        home.write("script", makePacmanScript(ticks));
        rig::Arguments run{"run", "pacman", "--script", "script", "--ticks", std::to_string(ticks)};
        addRow("`run`" + suffix, run);
        run.insert(run.end(), {"--record", "a.arcrec"});
        addRow("`run --record`" + suffix, run, runCount);
        printRow(
            {"size of that recording", "",
             formatValue(file_size(home.path() / "a.arcrec") / 1000.0 / minutes, " kB a minute")});
        addRow("`replay --json`" + suffix, {"replay", "a.arcrec", "--json"});
        addRow("`replay --verify`" + suffix, {"replay", "a.arcrec", "--verify"}, runCount);
        if (minutes == 1) {
            addRow("`replay --gif`" + suffix, {"replay", "a.arcrec", "--gif", "a.gif"}, 1);
        }
    }
}

} // namespace arcade::bench
