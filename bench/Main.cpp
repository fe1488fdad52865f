// Prints the tables of docs/performance.md. Arguments name the parts to run; none means all.

#include "Measure.hpp"

#include <algorithm>

int main(int argc, char** argv) {
    using namespace arcade::bench;
    constexpr std::pair<std::string_view, void (*)()> parts[] = {{"windows", benchWindows},
                                                                 {"4k", benchLargeWindow},
                                                                 {"swaps", benchSwaps},
                                                                 {"speed", benchSpeed},
                                                                 {"terminal", benchTerminals},
                                                                 {"feeding", benchReplayThroughput},
                                                                 {"seeking", benchSeeking},
                                                                 {"scale", benchScale},
                                                                 {"commands", benchCommands},
                                                                 {"scenes", benchScenes},
                                                                 {"netplay", benchNetplay},
                                                                 {"snapshots", benchSnapshots},
                                                                 {"interactive", benchInteractive}};
    try {
        for (const auto& [name, run] : parts) {
            if (argc == 1 || std::count(argv + 1, argv + argc, name) > 0) {
                run();
            }
        }
    } catch (const std::exception& error) {
        std::fprintf(stderr, "bench: %s\n", error.what());
        return 1;
    }
}
