#pragma once

#include "core/cli/Output.hpp"
#include "core/engine/simulation/Simulation.hpp"
#include "core/render/FrameJson.hpp"
#include "core/render/FramePainting.hpp"

#include <functional>
#include <string>
#include <string_view>
#include <vector>

// Functions shared by the commands that open no display.
namespace arcade {

GameFile findGame(const std::string& pathOrName);
/// Starts with `options`, and throws an Error for one that the game does not have.
SimulationConfig makeRunConfig(GameFile game, std::uint64_t seed, const OptionValues& options,
                               TransportFactory connect);

/// Calls `function` with the descriptor of standard output, while whatever an --in-process game
/// prints goes to standard error. A GameFault is logged, and thrown as an Error that names the log.
void withGameOutputRedirected(const std::function<void(int output)>& function);
/// Closes the game, writes its log, and prints the files that it could not open or write.
void finishSimulation(Simulation& simulation);

struct NamedPath {
    const char* role;
    /// Ignored if it is empty.
    Path path;
};

/// Throws an Error if one of `outputs` is the same file as an input or another output.
void checkOutputsAreDistinct(std::vector<NamedPath> inputs, const std::vector<NamedPath>& outputs);

void printFrame(const GameInfo& game, std::uint64_t seed, Tick tick, std::string_view frame,
                bool json);

} // namespace arcade
