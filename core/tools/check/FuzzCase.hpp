#pragma once

#include "core/engine/simulation/Simulation.hpp"
#include "core/tools/check/Diagnostic.hpp"

namespace arcade {

/// The seed, options and inputs that reproduce one session.
struct FuzzCase {
    std::uint64_t seed = 0;
    OptionValues choices;
    std::vector<TimedInput> inputs;
    Tick ticks = 0;

    /// Sets `ticks` to `frame`, and removes the inputs from that tick on.
    void truncateAt(Tick frame);
};

/// Returns a case of 0 ticks, with options selected by `seed`. Seed 0 selects the defaults.
FuzzCase makeEmptyCase(const GameInfo& game, std::uint64_t seed);
/// Adds `ticks` ticks of random inputs of every kind. `board` is the board's size in cells.
void addRandomInputs(FuzzCase& fuzzCase, const GameInfo& game, Point board, Tick ticks);

/// An audited game that has drawn frame 0 with the case's seed and options.
Simulation startCase(const GameFile& game, const FuzzCase& fuzzCase);

struct FuzzResult {
    /// The hash of each frame, from frame 0.
    std::vector<std::size_t> frames;
    /// The size of frame 0.
    Point board;
    bool over = false;
    /// The response to Probe::ToneCount at the end.
    std::uint64_t maxToneCount = 0;
    std::optional<GameFault> fault;
    std::vector<std::string> deniedSyscalls, fileFailures;
    /// The runner's CPU time, which unlike wall time does not depend on system load.
    double milliseconds = 0;
};

/// Runs until `fuzzCase` ends, the game is over or `timeout` elapses, then destroys the game.
FuzzResult runCase(const GameFile& game, const FuzzCase& fuzzCase, Duration timeout = 24h);

/// Removes inputs from `fuzzCase` while it still faults in `entryPoint`.
FuzzCase minimizeCase(const GameFile& game, FuzzCase fuzzCase, GameEntryPoint entryPoint);

/// Sets the script and command of `diagnostic` to reproduce `fuzzCase`, and saves the script.
void addReproductionSteps(Diagnostic& diagnostic, const ModuleFile& game, const GameInfo& info,
                          const FuzzCase& fuzzCase);

} // namespace arcade
