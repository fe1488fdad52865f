#include "core/cli/Commands.hpp"
#include "core/cli/Headless.hpp"
#include "core/engine/recording/Recording.hpp"
#include "core/model/Script.hpp"
#include "core/render/Png.hpp"

namespace arcade {
namespace {

void runAndRecord(Simulation& simulation, RecordingHeader header,
                  std::span<const TimedInput> inputs, Tick end, const Path& file) {
    Recording recording(ChunkFile(openFile(file, O_RDWR | O_CREAT | O_TRUNC), file), header);
    auto nextInput = inputs.begin();
    const auto recordFrame = [&] {
        const Tick tick = simulation.getTick();
        recording.addFrame(tick, simulation.getFrame());
        for (; tick < end && !simulation.isOver() && nextInput != inputs.end() &&
               nextInput->tick == tick;
             ++nextInput) {
            recording.addInput(*nextInput);
        }
        if (recording.needsFlush()) {
            recording.flush();
        }
    };
    try {
        recordFrame();
        simulation.runTo(end, inputs, FramePolicy::SendAll, recordFrame);
    } catch (const GameFault& fault) {
        header.fault = fault.getSummary();
        recording.setHeader(std::move(header));
        recording.flush();
        throw;
    }
    recording.flush();
}

} // namespace

void runCommand(const LaunchOptions& launch, const RunRequest& request, bool json) {
    const GameFile game = findGame(launch.game);
    checkOutputsAreDistinct({{"the game", game->getPath()}, {"the script", request.script}},
                            {{"--record", launch.record}, {"--screenshot", request.screenshot}});
    const std::string script =
        request.script.empty() ? "" : readFile(request.script, maxScriptBytes);
    const std::uint64_t seed = launch.seed.value_or(0);
    std::optional<Simulation> simulation;
    withGameOutputRedirected([&](int /*output*/) {
        simulation.emplace(makeRunConfig(game, seed, launch.options, launch.connect))
            .waitUntilIdle();
        const GameInfo& info = simulation->getInfo();
        const std::vector<TimedInput> inputs = parseScript(script, request.script.native(), info);
        const Tick end = request.ticks.value_or(getDefaultEndTick(inputs));
        if (launch.record.empty()) {
            simulation->runTo(end, inputs, simulation->getExactPolicy());
        } else {
            runAndRecord(
                *simulation,
                {game->getStem(), game->getHash(), info, seed, info.applyDefaults(launch.options)},
                inputs, end, launch.record);
        }
        finishSimulation(*simulation);
    });
    if (!request.screenshot.empty()) {
        Raster raster(Raster::defaultWidth, Raster::defaultHeight);
        paintFrame(raster, simulation->getFrame(), simulation->getInfo());
        replaceFile(request.screenshot, encodePng(raster));
    }
    printFrame(simulation->getInfo(), seed, simulation->getTick(), simulation->getFrame(), json);
}

} // namespace arcade
