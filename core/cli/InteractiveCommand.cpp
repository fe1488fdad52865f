// `arcade run --interactive`: one JSON request a line on standard input, and one response a line.

#include "core/base/Text.hpp"
#include "core/cli/Commands.hpp"
#include "core/cli/Headless.hpp"
#include "core/model/Script.hpp"
#include "core/os/LineReader.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace arcade {
namespace {

constexpr std::size_t maxRequestSize = mebibyte;
constexpr std::size_t maxSnapshotCount = 10'000;
/// Each seed that has snapshots keeps its runner.
constexpr std::size_t maxRunnerCount = 8;

/// The member `key` of `request`, or `fallback` if there is none.
std::uint64_t getNumber(const Json& request, const char* key, std::optional<std::uint64_t> fallback,
                        std::uint64_t max) {
    const auto member = request.find(key);
    if (member == request.end() && fallback) {
        return *fallback;
    }
    if (member == request.end() || !member->is_number_unsigned() ||
        member->get<std::uint64_t>() > max) {
        throwError("\"{}\" must be a whole number from 0 to {}", key, max);
    }
    return member->get<std::uint64_t>();
}

void checkKeys(const Json& request, std::initializer_list<std::string_view> allowed) {
    for (const auto& [key, value] : request.get_ref<const Json::object_t&>()) {
        if (key != "op" && !std::ranges::contains(allowed, key)) {
            throwError("this op takes no \"{}\"", truncateText(key, 40));
        }
    }
}

class InteractiveServer {
public:
    explicit InteractiveServer(const LaunchOptions& launch)
        : launch_(launch), game_(findGame(launch.game)), run_(startRun(launch.seed.value_or(0))) {}

    /// Throws an Error, with the game unchanged, for an invalid request.
    Json handleRequest(std::string_view line) {
        const Json request = Json::parse(line, nullptr, false);
        if (!request.is_object() || !request.contains("op") || !request["op"].is_string()) {
            throwError(R"(expected a JSON object with an "op", such as {{"op":"step"}})");
        }
        const auto& operation = request["op"].get_ref<const std::string&>();
        if (operation == "step") {
            step(request);
        } else if (operation == "save") {
            return save(request);
        } else if (operation == "restore") {
            const SavedState& state = findSnapshot(request)->second;
            run_ = state.run;
            run_->simulation.restore(state.snapshot);
        } else if (operation == "delete") {
            snapshots_.erase(findSnapshot(request));
            return Json::object();
        } else if (operation == "reset") {
            reset(request);
        } else {
            throwError("no op \"{}\"; expected step, save, restore, delete or reset",
                       truncateText(operation, 40));
        }
        Simulation& simulation = run_->simulation;
        simulation.waitUntilIdle();
        return describeFrame(simulation.getInfo(), run_->seed, simulation.getTick(),
                             simulation.getFrame());
    }

    void finish() { finishSimulation(run_->simulation); }

private:
    struct Run {
        std::uint64_t seed;
        Simulation simulation;
        SnapshotHandle firstFrame;
    };
    struct SavedState {
        std::shared_ptr<Run> run;
        SnapshotHandle snapshot;
    };

    [[nodiscard]] std::shared_ptr<Run> startRun(std::uint64_t seed) const {
        auto run = std::make_shared<Run>(
            seed, Simulation(makeRunConfig(game_, seed, launch_.options, launch_.connect)));
        run->firstFrame = run->simulation.save();
        run->simulation.waitUntilIdle();
        return run;
    }

    [[nodiscard]] std::vector<TimedInput> parseInputs(const Json& lines) const {
        const Simulation& simulation = run_->simulation;
        std::string script;
        for (const Json& line : lines) {
            const auto* text = line.get_ptr<const std::string*>();
            if (!lines.is_array() || text == nullptr ||
                text->find_first_of("\r\n") != std::string::npos) {
                throwError(R"("inputs" must be a list of script lines, such as ["up"])");
            }
            script += fmt::format("{} {}\n", simulation.getTick(), *text);
        }
        return parseScript(script, "inputs", simulation.getInfo(),
                           simulation.getStatus().paused != 0);
    }

    void step(const Json& request) {
        checkKeys(request, {"ticks", "inputs"});
        Simulation& simulation = run_->simulation;
        const auto tickCount =
            static_cast<Tick>(getNumber(request, "ticks", 1, maxTicks - simulation.getTick()));
        const std::vector<TimedInput> inputs =
            request.contains("inputs") ? parseInputs(request["inputs"]) : std::vector<TimedInput>();
        if (tickCount == 0 && !inputs.empty()) {
            throwError("\"inputs\" need at least one tick");
        }
        simulation.runTo(simulation.getTick() + tickCount, inputs, simulation.getExactPolicy());
    }

    Json save(const Json& request) {
        checkKeys(request, {});
        if (snapshots_.size() == maxSnapshotCount) {
            throwError("there are {} snapshots, which is the limit; delete some", maxSnapshotCount);
        }
        std::erase_if(savedRuns_, [](const std::weak_ptr<Run>& run) { return run.expired(); });
        if (!savedRuns_.contains(run_) && savedRuns_.size() == maxRunnerCount) {
            throwError("there are snapshots from {} resets, which is the limit; delete some",
                       maxRunnerCount);
        }
        const SnapshotHandle snapshot = run_->simulation.save();
        run_->simulation.waitUntilIdle();
        if (snapshot->getStatus() == SnapshotStatus::OutOfMemory) {
            throwError("the snapshot does not fit in the limit of {} MiB for all of them",
                       maxSnapshotMemory / mebibyte);
        }
        savedRuns_.insert(run_);
        snapshots_[++lastId_] = {run_, snapshot};
        return {{"snapshot", lastId_}};
    }

    std::map<std::uint64_t, SavedState>::iterator findSnapshot(const Json& request) {
        checkKeys(request, {"snapshot"});
        const std::uint64_t id = getNumber(request, "snapshot", std::nullopt, UINT64_MAX);
        const auto found = snapshots_.find(id);
        if (found == snapshots_.end()) {
            throwError("there is no snapshot {}", id);
        }
        return found;
    }

    void reset(const Json& request) {
        checkKeys(request, {"seed"});
        if (const std::uint64_t seed = getNumber(request, "seed", run_->seed, UINT64_MAX);
            seed != run_->seed) {
            run_ = startRun(seed);
        } else {
            run_->simulation.restore(run_->firstFrame);
        }
    }

    const LaunchOptions& launch_;
    GameFile game_;
    std::shared_ptr<Run> run_;
    std::map<std::uint64_t, SavedState> snapshots_;
    std::set<std::weak_ptr<Run>, std::owner_less<>> savedRuns_;
    std::uint64_t lastId_ = 0;
};

} // namespace

void interactiveCommand(const LaunchOptions& launch) {
    withGameOutputRedirected([&](int output) {
        InteractiveServer server(launch);
        LineReader reader(STDIN_FILENO, maxRequestSize);
        while (const std::optional<std::string_view> line = reader.readLine()) {
            Json response;
            try {
                if (line->size() > maxRequestSize) {
                    throwError("the request is longer than the limit of {} MiB",
                               maxRequestSize / mebibyte);
                }
                response = server.handleRequest(*line);
            } catch (const GameFault& fault) {
                printJson({{"error", fault.what()}}, output);
                throw;
            } catch (const Error& error) {
                response = {{"error", error.what()}};
            }
            printJson(response, output);
        }
        server.finish();
    });
}

} // namespace arcade
