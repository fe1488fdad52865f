#include "core/cli/Headless.hpp"

#include "core/app/ui/NotificationQueue.hpp"
#include "core/base/Text.hpp"
#include "core/engine/modules/ModuleRegistry.hpp"

#include <algorithm>

namespace arcade {

GameFile findGame(const std::string& pathOrName) {
    return openGameFile(ModuleRegistry().find(pathOrName, ModuleKind::Game).path);
}

SimulationConfig makeRunConfig(GameFile game, std::uint64_t seed, const OptionValues& options,
                               TransportFactory connect) {
    const auto prepare = [options](const GameInfo& info) {
        info.check(options);
        return StartParameters{options};
    };
    return {std::move(game), seed, prepare, std::move(connect)};
}

void withGameOutputRedirected(const std::function<void(int)>& function) {
    struct StdoutRedirection {
        Fd original{fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 3)};

        StdoutRedirection() { dup2(STDERR_FILENO, STDOUT_FILENO); }
        ~StdoutRedirection() {
            std::fflush(stdout);
            dup2(original.get(), STDOUT_FILENO);
        }
    };
    try {
        const StdoutRedirection redirection;
        function(redirection.original.get());
    } catch (const GameFault& fault) {
        throwError(fault.code, {}, "{} (log: {})", fault.what(), fault.writeLog());
    }
}

void finishSimulation(Simulation& simulation) {
    simulation.close();
    simulation.writeOutputLog();
    for (const std::string& failure : simulation.getFileFailures()) {
        printError(fmt::format("{}: {}", simulation.getGame()->getPath().native(), failure));
    }
}

void checkOutputsAreDistinct(std::vector<NamedPath> inputs, const std::vector<NamedPath>& outputs) {
    for (const NamedPath& output : outputs) {
        for (const NamedPath& input : inputs) {
            if (!output.path.empty() && !input.path.empty() &&
                isSameFile(output.path, input.path)) {
                throwError("{}: {} would overwrite {}, {}", output.path.native(), output.role,
                           input.role, input.path.native());
            }
        }
        inputs.push_back(output);
    }
}

void printFrame(const GameInfo& game, std::uint64_t seed, Tick tick, std::string_view frame,
                bool json) {
    if (json) {
        return printJson(describeFrame(game, seed, tick, frame));
    }
    DecodedFrame decoded;
    decoded.unpack(frame, game);
    std::vector<std::string> rows = decoded.formatRows(game);
    for (const Label& label : decoded.labels) {
        rows.push_back(
            fmt::format("text at {},{}: {}", label.x / subcells, label.y / subcells, label.text));
    }
    for (const Field& field : decoded.fields) {
        rows.push_back(
            fmt::format("{}: {}", field.name,
                        field.value[0] != '\0' ? field.value : std::to_string(field.count)));
    }
    print(fmt::format("{}\n{}: score {} after {} ticks{} (seed {}, hash {})\n",
                      joinStrings(rows, "\n"), game.title, decoded.status.score, tick,
                      decoded.status.over != 0 ? ", game over" : "", seed,
                      computeFrameHash(frame)));
}

} // namespace arcade
