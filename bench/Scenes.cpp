#include "Measure.hpp"
#include "XvfbDisplay.hpp"

#include <filesystem>
#include <string>
#include <thread>

namespace arcade::bench {

void benchScenes() {
    const Path game = getBenchGamePath("crowd1000");
    rig::TempHome home;
    printTableHeader("Scrolling with 1,000 sprites", {"", "Measured (target)"});
    {
        const XvfbDisplay xvfb({1920, 1080});
        const rig::Process process(xvfb.server().on(home.arcade({"sdl2", "--game", game})));
        std::this_thread::sleep_for(2s);
        xvfb.tapKey("F11");
        std::this_thread::sleep_for(2s);
        const rig::Picture picture = xvfb.server().picture();
        const double cpu = measureCpuPercent(process.id());
        const double rate = xvfb.measureFrameRate([] { std::this_thread::sleep_for(5s); });
        printRow({fmt::format("SDL2 at {}×{}, frames a second", picture.width, picture.height),
                  fmt::format("{} ({})", formatValue(rate, ""), formatTarget(59, rate, "60"))});
        printRow({"CPU, host and runner",
                  fmt::format("{} ({})", formatValue(cpu, "%"), formatTarget(cpu, 25, "≤ 25%"))});
    }
    const auto measureKilobytes = [&](int ticks) {
        measureRunTime(
            home.arcade({"run", game, "--ticks", std::to_string(ticks), "--record", "a.arcrec"}),
            1);
        return static_cast<double>(std::filesystem::file_size(home.path() / "a.arcrec")) / 1000;
    };
    const double size = measureKilobytes(3600) - measureKilobytes(1);
    printRow(
        {"recording, a minute, without its assets",
         fmt::format("{} ({})", formatValue(size, " kB"), formatTarget(size, 300, "≤ 300 kB"))});
}

} // namespace arcade::bench
