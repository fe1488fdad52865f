#include "core/engine/session/GameSession.hpp"

#include <algorithm>

namespace arcade {

GameSession::GameSession(SessionConfig config, SuspendedGame suspended)
    : config_(std::move(config)) {
    header_.seed = config_.seed;
    try {
        if (const Recording* recording = config_.history->getRecording()) {
            startResume(*recording, std::move(suspended));
        } else {
            startLoading();
        }
    } catch (const Error& error) {
        enterFailedState(error);
    }
}

void GameSession::startLoading() {
    config_.game = config_.game ? config_.game : openGameFile(config_.gamePath);
    const auto prepare = [this](const GameInfo& info) {
        header_ = {config_.game->getStem(), config_.game->getHash(), info, config_.seed};
        config_.prepare(header_);
        return StartParameters{header_.choices, header_.save};
    };
    simulation_ = std::make_unique<SeekableSimulation>(
        SimulationConfig{config_.game, config_.seed, prepare, config_.connect});
    stepTarget_ = 0;
    error_.reset();
    state_ = Loading{};
}

GameSession::UpdateResult GameSession::update() {
    try {
        if (auto* seeking = std::get_if<Seeking>(&state_)) {
            updateSeek(*seeking);
        }
        pollSimulation();
        if (auto* rewinding = std::get_if<Rewinding>(&state_)) {
            updateRewind(*rewinding);
        } else if (canStartReload()) {
            startReload();
        } else if (getState() == SessionState::Running || getState() == SessionState::Paused) {
            requestTicks();
        }
    } catch (const Error& error) {
        enterFailedState(error);
    }
    return std::exchange(result_, {});
}

void GameSession::registerPollSources(Poller& poller) const {
    if (simulation_) {
        simulation_->registerPollSources(poller);
    }
    const auto* seeking = std::get_if<Seeking>(&state_);
    const auto* rewinding = std::get_if<Rewinding>(&state_);
    if (seeking != nullptr && seeking->candidate) {
        seeking->candidate->registerPollSources(poller);
    } else if (rewinding != nullptr && (displayedTick_ > 0 || rewinding->isKeyReleased)) {
        poller.addDeadline(config_.clock() + 16ms);
    } else if (canStartReload()) {
        poller.wakeImmediately();
    } else if (getState() == SessionState::Running && simulation_->isIdle()) {
        poller.addDeadline(scheduler_.getNextTickTime(confirmedTick_));
    }
}

void GameSession::pollSimulation() {
    const auto* seeking = std::get_if<Seeking>(&state_);
    // Without a candidate, the seeker polls it.
    while (simulation_ && (seeking == nullptr || seeking->candidate) && simulation_->pollFrame()) {
        if (stepTarget_) {
            confirmFrame();
        }
    }
}

void GameSession::requestTicks() {
    const TimePoint now = config_.clock();
    if (!simulation_->isIdle()) {
        if (stepTarget_) {
            scheduler_.noteStepInProgress(confirmedTick_, now);
        }
        return;
    }
    const auto* paused = std::get_if<Paused>(&state_);
    stepTarget_ = paused == nullptr ? scheduler_.takeTarget(confirmedTick_, now, isTickUrgent_)
                  : isTickUrgent_   ? std::optional(confirmedTick_ + 1)
                                    : std::nullopt;
    if (!stepTarget_) {
        return;
    }
    isTickUrgent_ = false;
    std::vector<TimedInput> inputs = inputQueue_.takeInputs(confirmedTick_, *stepTarget_);
    if (config_.inputSource != nullptr) {
        inputs.append_range(config_.inputSource->takeInputs(confirmedTick_, *stepTarget_));
    }
    // A tick that pauses the game, or in which it is paused, is of no help to the player.
    if ((paused != nullptr || scheduler_.isSlowMotion()) && decodedFrame_.status.paused == 0 &&
        !std::ranges::contains(inputs, TimedInput::Kind::Pause, &TimedInput::kind)) {
        countSlowTick();
    }
    for (const TimedInput& input : inputs) {
        const bool isPress = input.kind == TimedInput::Kind::Press;
        hasPress_ = hasPress_ || isPress;
        isRetryPending_ = isRetryPending_ || (isPress && !header_.game.handlesRestart &&
                                              static_cast<Action>(input.value) == Action::Retry);
    }
    // Those of later ticks follow their frames.
    config_.notifyObservers(&SessionObserver::onInputs,
                            selectInputs(inputs, 0, confirmedTick_ + 1));
    stepInputs_ = std::move(inputs);
    simulation_->step(*stepTarget_, stepInputs_, FramePolicy::SendAll);
}

void GameSession::countSlowTick() {
    // This many can be a slip of the finger.
    constexpr Tick maxUnassistedSlowTicks = 30;
    if (!header_.assisted) {
        header_.assisted = ++header_.slowTickCount > maxUnassistedSlowTicks;
        config_.notifyObservers(&SessionObserver::onHeaderChanged, header_);
    }
}

void GameSession::confirmFrame() {
    const auto* loading = std::get_if<Loading>(&state_);
    const auto event = loading != nullptr ? &SessionObserver::onStart
                       : detectRestart()  ? &SessionObserver::onRestart
                                          : &SessionObserver::onFrame;
    storeConfirmedState();
    config_.notifyObservers(event, getConfirmedState());
    if (confirmedTick_ == stepTarget_ || simulation_->isOver()) {
        stepTarget_.reset();
    } else {
        config_.notifyObservers(&SessionObserver::onInputs,
                                selectInputs(stepInputs_, confirmedTick_, confirmedTick_ + 1));
    }
    if (simulation_->isOver()) {
        endSession(EndReason::GameOver);
    }
    if (simulation_->isIdle()) {
        simulation_->updateCheckpoints(confirmedTick_);
    }
    if (getState() == SessionState::Rewinding) {
        return;
    }
    displayFrame(confirmedTick_, confirmedFrame_);
    result_.tones.append_range(decodedFrame_.tones);
    result_.soundEvents.append_range(decodedFrame_.scene.getSoundEvents());
    if (loading != nullptr) {
        initialScore_ = simulation_->getStatus().score;
        enterRestingState(!loading->startsPaused);
    } else if (simulation_->isOver()) {
        state_ = Over{};
    }
}

/// Returns true if the simulation's frame is the first of a new game after `retry`. The old game
/// then ends on the confirmed frame, which is still the one before.
bool GameSession::detectRestart() {
    if (!isRetryPending_) {
        return false;
    }
    const int score = simulation_->getStatus().score;
    const bool hasLostScore = score < validateFrame(confirmedFrame_).score;
    if (!hasLostScore && score != initialScore_) {
        return false;
    }
    isRetryPending_ = false;
    if (hasLostScore) {
        endSession(EndReason::Retry);
    }
    // A game that keeps part of its score also keeps whatever assisted it.
    if (score == initialScore_) {
        header_.assisted = false;
        header_.slowTickCount = 0;
    }
    return true;
}

void GameSession::storeConfirmedState() {
    confirmedTick_ = simulation_->getTick();
    confirmedFrame_ = simulation_->getFrame();
    confirmedSave_ = simulation_->getSave();
}

ConfirmedState GameSession::getConfirmedState() const {
    constexpr Tick maxPassingTicks = 5 * abi::ticksPerSecond;
    return {header_, confirmedTick_, confirmedFrame_, confirmedSave_,
            hasPress_ || confirmedTick_ > maxPassingTicks};
}

void GameSession::endSession(EndReason reason) {
    config_.notifyObservers(&SessionObserver::onEnd, getConfirmedState(), reason);
}

void GameSession::displayFrame(Tick tick, const std::string& frame) {
    // While paused the tick's number is displayed, even if the frame stays the same.
    result_.needsRedraw =
        result_.needsRedraw || (getState() != SessionState::Running && tick != displayedTick_);
    displayedTick_ = tick;
    if (frame != displayedFrame_) {
        displayedFrame_ = frame;
        decodedFrame_.unpack(frame, header_.game);
        result_.needsRedraw = true;
    }
}

/// Enters the state that the confirmed frame implies.
void GameSession::enterRestingState(bool keepsRunning) {
    displayFrame(confirmedTick_, confirmedFrame_);
    scheduler_.start(confirmedTick_, config_.clock());
    result_.needsRedraw = true;
    if (error_) {
        state_ = Failed{};
    } else if (decodedFrame_.status.over != 0) {
        state_ = Over{};
    } else if (keepsRunning) {
        state_ = Running{};
    } else {
        // A single step that was requested while loading still runs.
        isTickUrgent_ = isTickUrgent_ && getState() == SessionState::Loading;
        state_ = Paused{decodedFrame_.status.paused != 0};
    }
}

void GameSession::enterFailedState(const Error& error) {
    const auto* fault = dynamic_cast<const GameFault*>(&error);
    if (isInProgress()) {
        header_.fault = fault != nullptr ? fault->getSummary() : error.what();
        endSession(EndReason::Fault);
    }
    error_ =
        fault != nullptr ? std::make_shared<GameFault>(*fault) : std::make_shared<Error>(error);
    state_ = Failed{};
    simulation_.reset();
    stepTarget_.reset();
    result_.needsRedraw = true;
}

/// True between a start or a seek and the matching onEnd().
bool GameSession::isInProgress() const {
    return !confirmedFrame_.empty() && !error_ && validateFrame(confirmedFrame_).over == 0;
}

void GameSession::queueInput(const TimedInput& input) {
    inputQueue_.push(input);
    if (getState() == SessionState::Running &&
        (input.kind == TimedInput::Kind::Press || input.kind == TimedInput::Kind::Text)) {
        isTickUrgent_ = true;
    }
}

void GameSession::pause(bool notifyGame) {
    if (auto* loading = std::get_if<Loading>(&state_)) {
        loading->startsPaused = true;
    } else if (auto* seeking = std::get_if<Seeking>(&state_)) {
        seeking->keepsRunning = false;
    } else if (getState() == SessionState::Running) {
        isTickUrgent_ = notifyGame && header_.game.classic && decodedFrame_.status.paused == 0;
        if (isTickUrgent_) {
            inputQueue_.push({.kind = TimedInput::Kind::Pause, .value = 1});
        }
        state_ = Paused{isTickUrgent_};
        config_.notifyObservers(&SessionObserver::onPause);
    }
}

void GameSession::resume() {
    if (auto* loading = std::get_if<Loading>(&state_)) {
        loading->startsPaused = false;
    } else if (auto* seeking = std::get_if<Seeking>(&state_)) {
        seeking->keepsRunning = true;
    } else if (const auto* paused = std::get_if<Paused>(&state_)) {
        if (paused->isGamePaused) {
            inputQueue_.push({.kind = TimedInput::Kind::Pause, .value = 0});
        }
        scheduler_.start(confirmedTick_, config_.clock());
        state_ = Running{};
    }
}

void GameSession::setPlayer(std::string name) {
    header_.player = std::move(name);
    if (isInProgress()) {
        config_.notifyObservers(&SessionObserver::onHeaderChanged, header_);
    }
}

SuspendedGame GameSession::close() {
    cancelSeek();
    SuspendedGame suspended;
    if (isInProgress()) {
        endSession(EndReason::Left);
        suspended.snapshot = simulation_->save();
    }
    state_ = Over{};
    if (simulation_ && !confirmedFrame_.empty()) {
        simulation_->destroyGame();
        suspended.simulation = std::move(simulation_);
    }
    return suspended;
}

} // namespace arcade
