// The transitions of GameSession through Rewinding and Seeking.

#include "core/engine/session/GameSession.hpp"

namespace arcade {

void GameSession::startResume(const Recording& recording, SuspendedGame suspended) {
    const Tick end = recording.getLength();
    header_ = recording.getHeader();
    hasPress_ = true;
    Playback playback(recording);
    initialScore_ = validateFrame(playback.getFrame(0)).score;
    displayFrame(end, playback.getFrame(end));
    config_.game = openGameFile(config_.gamePath);
    if (suspended.simulation &&
        suspended.simulation->getGame()->getHash() == config_.game->getHash()) {
        // Its snapshot is the checkpoint at `end`, unless a step was still in progress.
        SeekableSimulation& simulation = *suspended.simulation;
        simulation.addCheckpoint(std::move(suspended.snapshot));
        state_.emplace<Seeking>(SeekReason::Resume, std::move(suspended.simulation),
                                ReplaySeeker(simulation, recording, end, displayedFrame_));
    } else {
        startSeek(SeekReason::Resume, config_.game, end, displayedFrame_);
    }
}

bool GameSession::startRewind() {
    const auto* seeking = std::get_if<Seeking>(&state_);
    const auto* rewinding = std::get_if<Rewinding>(&state_);
    const Recording* recording = simulation_ ? config_.history->getRecording() : nullptr;
    if (recording == nullptr || (seeking != nullptr && seeking->reason != SeekReason::Rewind)) {
        return false;
    }
    // A tap counts even if the next press arrives before update() has acted on its release.
    const Tick startTick = rewinding != nullptr && rewinding->isKeyReleased
                               ? rewinding->playback->getResumeTick(displayedTick_)
                               : displayedTick_;
    state_ = Rewinding{std::make_unique<ReversePlayback>(*recording, startTick, config_.clock()),
                       seeking != nullptr     ? seeking->fallback
                       : rewinding != nullptr ? rewinding->fallback
                                              : simulation_->save()};
    return true;
}

void GameSession::endRewind() {
    if (auto* rewinding = std::get_if<Rewinding>(&state_)) {
        rewinding->isKeyReleased = true;
    }
}

void GameSession::updateRewind(Rewinding& rewinding) {
    ReversePlayback& playback = *rewinding.playback;
    const Tick tick = rewinding.isKeyReleased ? playback.getResumeTick(displayedTick_)
                                              : playback.getTick(config_.clock());
    const Expected<void> result = catchError([&] {
        displayFrame(tick, playback.getFrame(tick));
        if (rewinding.isKeyReleased && simulation_->isIdle()) {
            // The build that drew the frames before a reload is gone, so they cannot be matched.
            const bool isExact = tick >= header_.firstVerifiableTick;
            startSeek(SeekReason::Rewind, config_.game, tick,
                      isExact ? std::optional(displayedFrame_) : std::nullopt, rewinding.fallback);
        }
    });
    if (!result) {
        config_.warn(fmt::format("Cannot rewind: {}", result.error().what()));
        cancelSeek();
    }
}

bool GameSession::canStartReload() const {
    return isReloadRequested_ && getState() != SessionState::Rewinding &&
           getState() != SessionState::Seeking && (!simulation_ || simulation_->isIdle());
}

void GameSession::startReload() {
    isReloadRequested_ = false;
    if (!fileExists(config_.gamePath) || isResuming()) {
        return;
    }
    try {
        const GameFile build = openGameFile(config_.gamePath);
        rejectedBuild_.reset();
        if (config_.game && build->getHash() == config_.game->getHash()) {
            return;
        }
        if (hasFrame()) {
            rejectedBuild_ = build;
            startSeek(SeekReason::Reload, build, confirmedTick_, std::nullopt);
        } else {
            config_.game = build;
            startLoading();
        }
        result_.needsRedraw = true;
    } catch (const Error& error) {
        config_.warn(fmt::format("Not reloaded: {}", error.what()));
    }
}

void GameSession::startSeek(SeekReason reason, const GameFile& game, Tick target,
                            std::optional<std::string> expectedFrame, SnapshotHandle fallback) {
    const Recording* recording = config_.history->getRecording();
    if (recording == nullptr) {
        throwError("the recording has stopped");
    }
    // The current state is given up only if it can be restored at once.
    std::unique_ptr<SeekableSimulation> candidate;
    if (!fallback || !simulation_->isInMemory(*fallback) ||
        !simulation_->hasCheckpointInMemory(target)) {
        candidate =
            std::make_unique<SeekableSimulation>(makeReplayConfig(header_, game, config_.connect));
    }
    ReplaySeeker seeker(candidate ? *candidate : *simulation_, *recording, target,
                        std::move(expectedFrame));
    const bool keepsRunning = getState() == SessionState::Running;
    state_.emplace<Seeking>(reason, std::move(candidate), std::move(seeker), std::move(fallback),
                            keepsRunning);
}

void GameSession::updateSeek(Seeking& seeking) {
    try {
        if (seeking.seeker.update()) {
            completeSeek(seeking);
        }
    } catch (const Error& error) {
        if (seeking.reason == SeekReason::Resume ||
            (!seeking.candidate && error.code == ErrorCode::GameFault)) {
            throw;
        }
        config_.warn(fmt::format(
            "{}: {}", seeking.reason == SeekReason::Reload ? "Not reloaded" : "Cannot rewind",
            error.what()));
        cancelSeek();
    }
}

void GameSession::completeSeek(Seeking& seeking) {
    if (seeking.candidate) {
        simulation_ = std::move(seeking.candidate);
    }
    const bool isReload = seeking.reason == SeekReason::Reload;
    const bool stoppedEarly = simulation_->getTick() < seeking.seeker.getTarget();
    const bool isSeamless = isReload && !stoppedEarly && isInProgress();
    const bool keepsRunning = isSeamless && seeking.keepsRunning;
    config_.game = simulation_->getGame();
    header_.hash = config_.game->getHash();
    header_.game = simulation_->getInfo();
    header_.assisted = header_.assisted || seeking.reason != SeekReason::Resume;
    header_.firstVerifiableTick =
        seeking.seeker.isExact() ? header_.firstVerifiableTick : simulation_->getTick();
    header_.fault.clear();
    error_.reset();
    isRetryPending_ = false;
    storeConfirmedState();
    config_.notifyObservers(&SessionObserver::onSeek, getConfirmedState());
    if (isReload) {
        rejectedBuild_.reset();
        result_.notification = stoppedEarly
                                   ? "Reloaded, and stopped just before the new rules end the game"
                                   : "Reloaded";
    }
    if (!isSeamless) {
        // The actions that were held at that tick are not held now.
        inputQueue_ = {};
        inputQueue_.push({.kind = TimedInput::Kind::ReleaseAll});
        result_.seekCompleted = true;
    }
    // A new build may have other tiles.
    displayedFrame_.clear();
    enterRestingState(keepsRunning);
    if (simulation_->isOver()) {
        endSession(EndReason::GameOver);
    }
}

bool GameSession::cancelSeek() {
    const auto* seeking = std::get_if<Seeking>(&state_);
    const auto* rewinding = std::get_if<Rewinding>(&state_);
    if (seeking != nullptr ? seeking->reason == SeekReason::Resume : rewinding == nullptr) {
        return false;
    }
    const SnapshotHandle fallback = seeking != nullptr ? seeking->fallback : rewinding->fallback;
    // One that is not in memory was never left.
    if (fallback && simulation_->isInMemory(*fallback)) {
        simulation_->restore(fallback);
    }
    result_.seekCompleted = fallback != nullptr;
    enterRestingState(!fallback && seeking->keepsRunning);
    return true;
}

} // namespace arcade
