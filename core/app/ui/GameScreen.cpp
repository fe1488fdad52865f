#include "core/app/ui/GameScreen.hpp"

#include "core/base/Text.hpp"

#include <algorithm>

namespace arcade {
namespace {

/// Long enough for a terminal's auto-repeat to begin, and for a hand to return to its keys.
constexpr Duration pauseAfterRewind = 700ms;
/// A quicker seek shows no progress bar, which would only flicker.
constexpr Duration progressDelay = 100ms;

} // namespace

GameScreen::GameScreen(const Services& services, std::unique_ptr<SessionStorage> storage,
                       SessionConfig config, Start start)
    : services_(services), storage_(std::move(storage)),
      session_(storage_->attachTo(std::move(config)),
               services.reaper.takeSuspended(storage_->getRecorder().getPath())),
      assistCause_(start == Start::SaveState ? AssistCause::SaveState : AssistCause::Unknown),
      playerName_(services.profile.getName()) {
    if (start == Start::Countdown) {
        setPauseReason(PauseReason::Countdown);
    }
}

void GameScreen::onExit() {
    SuspendedGame game = session_.close();
    storage_->getRecorder().releaseLock();
    services_.reaper.add(std::move(game), storage_->getRecorder().getPath());
}

bool GameScreen::update() {
    const bool resumes = autoResumeTime_ && *autoResumeTime_ <= Clock::now();
    if (resumes) {
        setPauseReason(PauseReason::None);
    }
    const GameSession::UpdateResult result = session_.update();
    if (result.seekCompleted) {
        handleSeekCompleted();
    }
    if (!result.notification.empty()) {
        services_.notifications.showInfo(result.notification);
    }
    for (const Tone& tone : result.tones) {
        // A tick that was in progress at the pause may still deliver tones.
        if (getActivity() != Activity::Idle) {
            services_.devices.playTone(tone);
        }
    }
    if (getActivity() != Activity::Idle) {
        const bool isRunning = getActivity() == Activity::Running;
        services_.devices.playSounds(
            getGameInfo(), isRunning ? session_.getFrame().scene.audio : abi::AudioState{},
            result.soundEvents);
    }
    playScoreSound();
    updatePlayerName();
    const bool standingChanged =
        session_.hasFrame() && standing_.update(services_.scores, session_.getHeader(),
                                                storage_->getRecorder().getSessionId());
    const bool countdownChanged = updateCountdown();
    const bool stateChanged = std::exchange(lastState_, session_.getState()) != lastState_;
    if (stateChanged) {
        handleStateChange();
    }
    return updateSeekPercent() || result.needsRedraw || standingChanged || countdownChanged ||
           stateChanged || resumes;
}

void GameScreen::handleSeekCompleted() {
    if (!isPausedByDialog() || resumesAfterSeek_) {
        pauseReason_ = PauseReason::AwaitingKey;
    }
    translator_.resetPointer();
    if (std::exchange(resumesAfterSeek_, false)) {
        autoResumeTime_ = Clock::now() + pauseAfterRewind;
    }
}

void GameScreen::handleStateChange() {
    stateStartTime_ = Clock::now();
    if (!isLive()) {
        focus_ = {};
    }
    if (lastState_ != SessionState::Failed && lastState_ != SessionState::Seeking) {
        errorReport_.reset();
    } else if (lastState_ == SessionState::Failed && !errorReport_) {
        errorReport_ = reportSessionError(session_, storage_->getRecorder());
    }
    if (lastState_ == SessionState::Over && getGameInfo().classic) {
        services_.navigator.queueFeedback(Feedback::GameOver);
    }
    if (lastState_ == SessionState::Over && isNewBest()) {
        services_.navigator.queueFeedback(Feedback::NewBest);
    }
}

/// An IGameModule game has no way to make a sound itself.
void GameScreen::playScoreSound() {
    // Some games score on every tick.
    constexpr Tick minInterval = 12;
    const int score = session_.getFrame().status.score;
    const Tick tick = session_.getDisplayedTick();
    const std::optional<int> previous = std::exchange(
        lastScore_, getActivity() == Activity::Running ? std::optional(score) : std::nullopt);
    if (getGameInfo().classic && previous && lastScore_ > previous &&
        (!scoreSoundTick_ || tick - *scoreSoundTick_ >= minInterval)) {
        scoreSoundTick_ = tick;
        services_.navigator.queueFeedback(Feedback::ScoreRise);
    }
}

/// A name that is set during a session or at its game over also applies to its scores.
void GameScreen::updatePlayerName() {
    const PlayerProfile& profile = services_.profile;
    if (std::exchange(settingsRevision_, profile.getStore().getRevision()) == settingsRevision_ ||
        std::exchange(playerName_, profile.getName()) == playerName_) {
        return;
    }
    session_.setPlayer(playerName_);
    services_.scores.renamePlayer(
        {session_.getHeader().getStorageId(), storage_->getRecorder().getSessionId(), playerName_});
}

bool GameScreen::updateCountdown() {
    if (!isCountingDown() || !countdown_.update(Clock::now())) {
        return false;
    }
    services_.navigator.queueFeedback(countdown_.getNumber() > 0 ? Feedback::Countdown
                                                                 : Feedback::Start);
    if (countdown_.getNumber() == 0) {
        setPauseReason(PauseReason::None);
    }
    return true;
}

bool GameScreen::updateSeekPercent() {
    std::optional<int> percent;
    if (session_.getState() == SessionState::Seeking &&
        Clock::now() >= stateStartTime_ + progressDelay) {
        percent = static_cast<int>(100 * session_.getSeekProgress());
    }
    return std::exchange(seekPercent_, percent) != percent;
}

void GameScreen::registerPollSources(Poller& poller) const {
    session_.registerPollSources(poller);
    poller.addDeadline(autoResumeTime_);
    if (isCountingDown()) {
        countdown_.registerPollSources(poller);
    }
}

bool GameScreen::isLive() const {
    return session_.getState() == SessionState::Running ||
           session_.getState() == SessionState::Paused;
}

Screen::Activity GameScreen::getActivity() const {
    if (session_.getState() == SessionState::Running) {
        return Activity::Running;
    }
    return session_.getState() == SessionState::Over || isCountingDown() ||
                   (isLive() && pauseReason_ == PauseReason::Stepping)
               ? Activity::Stopped
               : Activity::Idle;
}

void GameScreen::draw(ICanvas& canvas) {
    const Point size = canvas.size();
    const auto drawPrompt = [&](const std::string& text) {
        const Rect area = centerRect(getDialogSpace(), getTextWidth(text) + 2, 1);
        const int row = std::max(static_cast<int>(translator_.getBoard().top) - 2, 0);
        drawTextLine(canvas, {area.x, row}, " " + text + " ", Color::Black, area.width,
                     Color::Yellow);
    };
    if (session_.hasFrame()) {
        translator_.setBoard(view_.draw(canvas, session_.getFrame(), getGameInfo(), makeHud()));
    } else if (session_.getState() == SessionState::Loading) {
        drawCenteredText(canvas, centerRect(size, size.x, 1),
                         fmt::format("Loading {}…", getShortName(session_.getGamePath())),
                         Color::Grey);
    }
    if (const std::optional<Dialog> dialog = makeDialog()) {
        dialog->draw(canvas, getDialogSpace(), focus_);
    } else if (isCountingDown()) {
        countdown_.draw(canvas, translator_.getBoard());
    } else if (seekPercent_) {
        drawPrompt(fmt::format("Catching up: {}%. {} cancels", *seekPercent_,
                               services_.profile.getHint(getKeymap(), {Command::Menu})));
        drawProgressBar(canvas, size.y - 1, *seekPercent_ / 100.0);
    } else if (pauseReason_ == PauseReason::AwaitingKey && !autoResumeTime_ && isLive()) {
        drawPrompt("Press any key to go on");
    }
}

void GameScreen::setPauseReason(PauseReason reason) {
    pauseReason_ = reason;
    autoResumeTime_.reset();
    focus_ = {};
    reason == PauseReason::None ? session_.resume() : session_.pause(isPausedByDialog());
}

void GameScreen::pauseUnlessStopped(PauseReason reason) {
    resumesAfterSeek_ = false;
    if (pauseReason_ == PauseReason::None || pauseReason_ == PauseReason::Countdown ||
        autoResumeTime_) {
        setPauseReason(reason);
    }
}

void GameScreen::togglePause() {
    if (session_.getState() == SessionState::Running && session_.getFrame().status.paused != 0) {
        // The game has paused itself.
        session_.queueInput({.kind = TimedInput::Kind::Pause, .value = 0});
    } else {
        setPauseReason(isPausedByDialog() || pauseReason_ == PauseReason::Stepping
                           ? PauseReason::None
                           : PauseReason::Dialog);
    }
}

void GameScreen::onFileChanged(const Path& file) {
    if (file == session_.getGamePath()) {
        session_.requestReload();
    }
}

void GameScreen::requestRestart() {
    isLive() && hasSeveralPlayers() ? setPauseReason(PauseReason::RestartPrompt) : restart();
}

void GameScreen::restart() {
    if (isLive() && getGameInfo().handlesRestart &&
        session_.getNewestGame() == session_.getGame()) {
        setPauseReason(PauseReason::None);
        for (const auto kind : {TimedInput::Kind::Press, TimedInput::Kind::Release}) {
            session_.queueInput({.kind = kind, .value = static_cast<std::int32_t>(Action::Retry)});
        }
        return;
    }
    services_.navigator.startGame({.game = session_.getGamePath(),
                                   .build = session_.getNewestGame(),
                                   .options = session_.hasFrame()
                                                  ? std::optional(session_.getHeader().choices)
                                                  : std::nullopt});
}

} // namespace arcade
