#include "Measure.hpp"
#include "XvfbDisplay.hpp"

#include <csignal>

namespace arcade::bench {
namespace {

using std::this_thread::sleep_for;

constexpr const char* retroArchSettings = R"(video_driver = "gl"
audio_enable = "false"
audio_driver = "null"
vrr_runloop_enable = "true"
video_window_save_positions = "true"
video_windowed_position_width = "800"
video_windowed_position_height = "600"
video_font_enable = "false"
menu_show_load_content_animation = "false"
config_save_on_exit = "false"
)";

struct BenchmarkTarget {
    /// The command for the flip game, given its rate in moves a second.
    std::function<rig::Command(const std::string&)> makeCommand;
    const char* menuKey;
};

struct WindowMetrics {
    double launch, key, cpu10, cpu60, pause, menu, memory;
};

double measureKeyToPixels(const XvfbDisplay& xvfb) {
    bool red = true;
    return measureMedian(41, [&] {
        sleepWithJitter();
        const Stopwatch watch;
        xvfb.setKey("Up", true);
        const double time =
            watch.waitUntil([&] { return red ? xvfb.showsNoRed() : xvfb.showsNoGreen(); });
        xvfb.setKey("Up", false);
        red = !red;
        return time;
    });
}

WindowMetrics measureWindow(const XvfbDisplay& xvfb, const BenchmarkTarget& host) {
    WindowMetrics result{};
    result.launch = measureMedian(11, [&] {
        Stopwatch().waitUntil([&] { return xvfb.showsNoRed(); });
        sleep_for(200ms);
        const Stopwatch watch;
        const rig::Process process(xvfb.server().on(host.makeCommand("10")));
        return watch.waitUntil([&] { return xvfb.showsRed(); });
    });
    {
        const rig::Process process(xvfb.server().on(host.makeCommand("60")));
        sleep_for(2s);
        result.cpu60 = measureCpuPercent(process.id());
    }
    const rig::Process process(xvfb.server().on(host.makeCommand("10")));
    sleep_for(2s);
    result.cpu10 = measureCpuPercent(process.id());
    result.memory = measureMemory(process.id());
    result.key = measureKeyToPixels(xvfb);
    xvfb.tapKey("p");
    sleep_for(1s);
    result.pause = measureCpuPercent(process.id());
    xvfb.tapKey(host.menuKey);
    // Until the demo has ended.
    sleep_for(22s);
    result.menu = measureCpuPercent(process.id());
    return result;
}

void sendTurnsFor(const XvfbDisplay& xvfb, rig::Duration time) {
    constexpr const char* keys[] = {"Left", "Up", "Right", "Down"};
    for (int turn = 0; turn < time / 400ms; ++turn) {
        xvfb.tapKey(keys[turn % 4]);
        sleep_for(350ms);
    }
}

/// With the sound on, into SDL's dummy device.
double measurePacmanCpu(const XvfbDisplay& xvfb, const rig::TempHome& home) {
    const rig::Process process(
        xvfb.server().on(home.arcade({"sdl2", "--game", "pacman", "--seed", "1"})));
    sleep_for(2500ms);
    return measureCpuPercent(process.id(), [&] { sendTurnsFor(xvfb, 1200ms); });
}

double measureDemoCpu(const XvfbDisplay& xvfb, const char* display) {
    rig::TempHome home;
    home.write(home.config() / "config.toml", "game = 'pacman'");
    const rig::Process process(xvfb.server().on(home.arcade({display})));
    sleep_for(3s);
    return measureCpuPercent(process.id());
}

} // namespace

void benchWindows() {
    const XvfbDisplay xvfb;
    rig::TempHome home;
    const Path settings = home.write("retroarch.cfg", retroArchSettings);
    const WindowMetrics peer =
        measureWindow(xvfb, {[&](const std::string& rate) {
                                 return home.command({"retroarch", "--config", settings, "-L",
                                                      getBenchGamePath("core" + rate)});
                             },
                             "F1"});
    std::vector<WindowMetrics> hostMetrics;
    for (const char* display : {"sdl2", "sfml"}) {
        hostMetrics.push_back(measureWindow(
            xvfb, {[&](const std::string& rate) {
                       return home.arcade({display, "--game", getBenchGamePath("flip" + rate)});
                   },
                   "Escape"}));
    }
    const auto formatComparison = [](double value, double other, const char* unit, int numerator,
                                     int denominator) {
        return fmt::format("{} = {} ({})", formatValue(value, unit),
                           formatValue(value / other, "×"),
                           formatTarget(value / other, 1.0 * numerator / denominator,
                                        fmt::format("≤ {}/{}", numerator, denominator)));
    };
    const auto addRow = [&](const char* name, double WindowMetrics::* metric, const char* unit,
                            int sdlDenominator, int sfmlNumerator, int sfmlDenominator) {
        printRow({name, formatValue(peer.*metric, unit),
                  formatComparison(hostMetrics[0].*metric, peer.*metric, unit, 1, sdlDenominator),
                  formatComparison(hostMetrics[1].*metric, peer.*metric, unit, sfmlNumerator,
                                   sfmlDenominator)});
    };
    printTableHeader("Windows", {"", "RetroArch", "SDL2 (target)", "SFML (target)"});
    addRow("launch to first picture", &WindowMetrics::launch, " ms", 3, 2, 3);
    addRow("key to changed pixels", &WindowMetrics::key, " ms", 4, 1, 2);
    addRow("CPU, 10 moves a second", &WindowMetrics::cpu10, "%", 8, 1, 3);
    addRow("CPU, 60 moves a second", &WindowMetrics::cpu60, "%", 8, 1, 1);
    addRow("CPU, paused", &WindowMetrics::pause, "%", 100, 1, 50);
    addRow("CPU, menu", &WindowMetrics::menu, "%", 100, 1, 50);
    printRow({"CPU, menu with Pacman's demo", formatValue(peer.menu, "%"),
              formatComparison(measureDemoCpu(xvfb, "sdl2"), peer.menu, "%", 1, 20),
              formatComparison(measureDemoCpu(xvfb, "sfml"), peer.menu, "%", 1, 20)});
    addRow("memory", &WindowMetrics::memory, " MiB", 4, 3, 4);
    printRow({"CPU, Pacman with sound, against 60 moves", "",
              formatComparison(measurePacmanCpu(xvfb, home), peer.cpu60, "%", 1, 4), ""});
}

void benchLargeWindow() {
    const XvfbDisplay xvfb({3840, 2160});
    const rig::TempHome home;
    const auto addRow = [&](const char* name, const std::string& game,
                            const std::function<void()>& workload) {
        const rig::Process process(
            xvfb.server().on(home.arcade({"sdl2", "--game", game, "--seed", "1"})));
        sleep_for(1s);
        xvfb.tapKey("F11");
        sleep_for(2s);
        double cpu = 0;
        const double rate =
            xvfb.measureFrameRate([&] { cpu = measureCpuPercent(process.id(), workload); });
        printRow(
            {name, formatValue(rate, ""), formatTarget(59.5, rate, "60"), formatValue(cpu, "%")});
    };
    printTableHeader("3840×2160 on SDL2", {"", "pictures a second", "target", "CPU"});
    addRow("the flip game, 60 moves a second", getBenchGamePath("flip60"), {});
    // Keeps Pacman moving, since the ghosts alone leave one frame in sixteen unchanged.
    addRow("Pacman", "pacman", [&] {
        for (const char* key : {"Right", "Left"}) {
            xvfb.tapKey(key);
            sleep_for(450ms);
        }
    });
}

void benchSpeed() {
    const XvfbDisplay xvfb;
    printTableHeader("Game speed, over 15 s between two presses",
                     {"display", "game", "ticks", "target"});
    for (const char* game : {"flip60", "churn256"}) {
        for (const std::string display : {"sdl2", "sfml", "ncurses"}) {
            const rig::TempHome home;
            rig::Terminal terminal;
            rig::Process& process = terminal.start(xvfb.server().on(home.arcade(
                {display, "--game", getBenchGamePath(game), "--record", "session.arcrec"})));
            const Stopwatch watch;
            const auto pressAt = [&](double time) {
                while (watch.elapsed() < time) {
                    terminal.pump();
                    sleep_for(1ms);
                }
                const double now = watch.elapsed();
                display == "ncurses" ? terminal.type(rig::keys::up) : xvfb.tapKey("Up");
                return now;
            };
            const double first = pressAt(1000);
            const double expected = (pressAt(16'000) - first) * 60 / 1000;
            pumpFor(terminal, 300ms);
            process.signal(SIGTERM);
            static_cast<void>(terminal.waitForExit());
            const std::string json =
                rig::run(home.arcade({"replay", "session.arcrec", "--json"})).out;
            const double ticks = std::stod(json.substr(json.find("\"score\":") + 8));
            printRow({display, game, fmt::format("{} of {:.1f}", ticks, expected),
                      formatTarget(std::abs(ticks / expected - 1), 0.005, "within 0.5%")});
        }
    }
}

void benchSwaps() {
    const XvfbDisplay xvfb;
    rig::TempHome home;
    home.installModule(getBenchGamePath("flip10"), "arcade_a.so");
    rig::Terminal terminal;
    terminal.start(xvfb.server().on(home.arcade({"sdl2"})));
    sleep_for(1500ms);
    const auto timeKey = [&](const char* key, const std::function<bool()>& done) {
        const Stopwatch watch;
        xvfb.setKey(key, true);
        xvfb.setKey(key, false);
        return watch.waitUntil(done);
    };
    printTableHeader("Starting and swapping", {"", "time", "target"});
    const double start = measureMedian(11, [&] {
        xvfb.tapKey("Escape");
        sleep_for(300ms);
        return timeKey("Return", [&] { return xvfb.showsRed(); });
    });
    printRow({"from the menu to a game's first picture", formatValue(start, " ms"),
              formatTarget(start, 15, "≤ 15 ms")});

    // The first round opens each display. A swap key just after a swap may count as held, so wait.
    std::map<std::string, std::vector<double>> swaps;
    for (int round = 0; round < 6; ++round) {
        sleep_for(1100ms);
        bool closed = false;
        swaps["SDL2 to SFML"].push_back(timeKey("F6", [&] {
            closed = closed || !xvfb.showsRed();
            return closed && xvfb.showsRed();
        }));
        sleep_for(1100ms);
        swaps["SFML to terminal"].push_back(timeKey("F6", [&, before = terminal.output().size()] {
            terminal.pump();
            return terminal.output().find("SCORE", before) != std::string::npos;
        }));
        pumpFor(terminal, 1100ms);
        const Stopwatch watch;
        terminal.type(rig::keys::f6);
        swaps["terminal to SDL2"].push_back(watch.waitUntil([&] {
            terminal.pump();
            return xvfb.showsRed();
        }));
    }
    for (const auto& [name, times] : swaps) {
        const double time = measureMedian(5, [next = times.begin()]() mutable { return *++next; });
        printRow({name, formatValue(time, " ms"), formatTarget(time, 50, "≤ 50 ms")});
    }
}

} // namespace arcade::bench
