#include "core/app/MainLoop.hpp"
#include "core/base/Text.hpp"
#include "core/cli/Commands.hpp"
#include "core/cli/Headless.hpp"
#include "core/cli/Output.hpp"
#include "core/engine/session/ReplaySeeker.hpp"
#include "core/render/Gif.hpp"

namespace arcade {
namespace {

void verifyRecording(const Recording& recording, const GameFile& game,
                     const TransportFactory& connect) {
    const RecordingHeader& header = recording.getHeader();
    Simulation simulation(
        {game, header.seed,
         [&](const GameInfo&) { return StartParameters{header.choices, header.save}; }, connect});
    Playback playback(recording);
    const auto compareFrame = [&] {
        const Tick tick = simulation.getTick();
        if ((simulation.isOver() && tick < recording.getLength()) ||
            (tick >= header.firstVerifiableTick &&
             simulation.getFrame() != playback.getFrame(tick))) {
            throwError(ErrorCode::Desync, {tick}, "{}: tick {} is the first that differs: {}",
                       recording.getFile().getName(), tick, describeDesync(*game, header));
        }
    };
    simulation.waitUntilIdle(compareFrame);
    simulation.runTo(recording.getLength(), recording.getInputs(), FramePolicy::SendAll,
                     compareFrame);
    // The faulting tick has no recorded frame. Run it too, to reproduce the fault.
    if (!header.fault.empty()) {
        simulation.runTo(recording.getLength() + 1, recording.getInputs(), FramePolicy::SendAll);
    }
    simulation.close();
}

void writeGif(const Recording& recording, const Path& file) {
    // 20 frames a second is a whole number both of ticks and of the format's hundredths.
    constexpr Tick stride = 3;
    constexpr int centiseconds = 5;
    constexpr int lastCentiseconds = 150;
    Raster raster(Raster::defaultWidth, Raster::defaultHeight);
    GifEncoder gif(raster.getWidth(), raster.getHeight());
    Playback playback(recording);
    const Tick end = recording.getLength();
    const bool onTerminal = isatty(STDERR_FILENO) != 0;
    Tick reported = 0;
    for (Tick tick = 0; tick < end + stride; tick += stride) {
        paintFrame(raster, playback.getFrame(std::min(tick, end)), recording.getHeader().game);
        gif.add(raster, tick < end ? centiseconds : lastCentiseconds);
        const auto percent = static_cast<Tick>(tick < end ? std::uint64_t{tick} * 100 / end : 100);
        if (percent >= reported + (onTerminal ? 1 : 10) || percent == 100) {
            reported = percent;
            std::fprintf(stderr, "GIF: %u%%%c", percent, onTerminal && percent < 100 ? '\r' : '\n');
        }
    }
    replaceFile(file, gif.finish());
}

} // namespace

void replayCommand(const LaunchOptions& launch, const ReplayRequest& request, bool json) {
    if (!request.verify && request.gif.empty() && !json) {
        AppContext context(launch);
        context.navigator.openReplay(request.file);
        return MainLoop(context).run();
    }
    const Recording recording(request.file);
    const RecordingHeader& header = recording.getHeader();
    const GameFile game =
        request.verify
            ? findGame(launch.game.empty() ? getShortName(header.stem + ".so") : launch.game)
            : nullptr;
    checkOutputsAreDistinct(
        {{"the recording", request.file}, {"the game", game ? game->getPath() : ""}},
        {{"--gif", request.gif}});
    if (request.verify) {
        withGameOutputRedirected(
            [&](int /*output*/) { verifyRecording(recording, game, launch.connect); });
    }
    if (!request.gif.empty()) {
        writeGif(recording, request.gif);
    }
    if (json) {
        printFrame(header.game, header.seed, recording.getLength(),
                   Playback(recording).getFrame(recording.getLength()), true);
    } else if (request.verify) {
        print(fmt::format("{}: all {} ticks repeat\n", sanitizeText(request.file.native()),
                          recording.getLength() - recording.getHeader().firstVerifiableTick));
    }
}

} // namespace arcade
