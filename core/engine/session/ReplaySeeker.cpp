#include "core/engine/session/ReplaySeeker.hpp"

#include <algorithm>

namespace arcade {

ReplaySeeker::ReplaySeeker(SeekableSimulation& simulation, const Recording& recording, Tick target,
                           std::optional<std::string> expectedFrame)
    : simulation_(simulation), recording_(recording), target_(target), currentTarget_(target),
      expectedFrame_(std::move(expectedFrame)) {
    if (!simulation.getFrame().empty()) {
        startTick_ = simulation.restoreCheckpoint(target);
    }
}

bool ReplaySeeker::update() {
    while (true) {
        while (simulation_.pollFrame()) {
        }
        if (!simulation_.isIdle()) {
            return false;
        }
        simulation_.updateCheckpoints(target_);
        if (const Tick tick = simulation_.getTick();
            tick < currentTarget_ && !simulation_.isOver()) {
            const Tick end = std::min(currentTarget_, simulation_.getNextCheckpointTick(target_));
            simulation_.step(end, selectInputs(recording_.getInputs(), tick, end), framePolicy_);
            return false;
        }
        if (simulation_.isIdle() && checkTargetReached()) {
            return true;
        }
    }
}

/// Starts another attempt if it returns false.
bool ReplaySeeker::checkTargetReached() {
    const Tick tick = simulation_.getTick();
    if (!expectedFrame_) {
        if (!simulation_.isOver() || tick == 0) {
            return true;
        }
        currentTarget_ = tick - 1;
        simulation_.restoreCheckpoint(currentTarget_);
        return false;
    }
    if (tick == target_ && simulation_.getFrame() == expectedFrame_) {
        return true;
    }
    // Drawing may change the game's state, and the recorded session drew every frame.
    if (std::exchange(framePolicy_, FramePolicy::DrawAllSendLast) == FramePolicy::DrawAllSendLast) {
        throwError(ErrorCode::Desync, {target_}, "{}",
                   describeDesync(*simulation_.getGame(), recording_.getHeader()));
    }
    simulation_.restoreCheckpoint(startTick_);
    return false;
}

double ReplaySeeker::getProgress() const {
    const Tick tick = std::clamp(simulation_.getRunningTick(), startTick_, target_);
    return static_cast<double>(tick - startTick_) / std::max<Tick>(1, target_ - startTick_);
}

SimulationConfig makeReplayConfig(const RecordingHeader& header, GameFile game,
                                  TransportFactory connect) {
    const auto prepare = [header, path = game->getPath()](const GameInfo& info) {
        if (info.id != header.game.id) {
            throwError("{} is now another game, {}; a restart plays it", path.native(), info.title);
        }
        return StartParameters{header.choices, header.save};
    };
    return {std::move(game), header.seed, prepare, std::move(connect)};
}

std::string describeDesync(const ModuleFile& game, const RecordingHeader& header) {
    return header.game.title +
           (game.getHash() != header.hash
                ? " has changed and no longer follows its recording"
                : " does not repeat: the same inputs gave another frame, as threads or "
                  "uninitialised memory can");
}

} // namespace arcade
