#pragma once

#include "core/app/storage/SessionStorage.hpp"
#include "core/app/ui/ControlLabels.hpp"
#include "core/app/ui/Countdown.hpp"
#include "core/app/ui/DeviceController.hpp"
#include "core/app/ui/Dialog.hpp"
#include "core/app/ui/ErrorReport.hpp"
#include "core/app/ui/GameInputTranslator.hpp"
#include "core/app/ui/ScoreStanding.hpp"
#include "core/engine/session/RunnerReaper.hpp"
#include "core/render/GameView.hpp"

#include <memory>
#include <optional>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

namespace arcade {

/// A game being played, with its pause, game-over and fault dialogs.
class GameScreen final : public Screen {
public:
    struct Services {
        Navigator& navigator;
        PlayerProfile& profile;
        ScoreStore& scores;
        DeviceController& devices;
        NotificationQueue& notifications;
        RunnerReaper& reaper;
    };

    enum class Start { Immediate, Countdown, SaveState };

    GameScreen(const Services& services, std::unique_ptr<SessionStorage> storage,
               SessionConfig config, Start start);

    void draw(ICanvas& canvas) override;
    void handleEvent(const InputEvent& event) override;
    [[nodiscard]] bool forwardsEventToGame(const InputEvent& event) const override;
    [[nodiscard]] bool isReady() const override {
        return session_.getState() != SessionState::Loading;
    }
    [[nodiscard]] Activity getActivity() const override;
    InputMode getInputMode() override;
    bool update() override;
    void registerPollSources(Poller& poller) const override;
    [[nodiscard]] std::optional<Rect> getSidebarArea() const override {
        return view_.getSidebarArea();
    }
    void interrupt() override { pauseUnlessStopped(PauseReason::Dialog); }
    void onDisplayChanged() override { pauseUnlessStopped(PauseReason::AwaitingKey); }
    void onFileChanged(const Path& file) override;
    void onExit() override;

    [[nodiscard]] const GameSession& getSession() const { return session_; }

private:
    enum class PauseReason { None, Dialog, RestartPrompt, Countdown, AwaitingKey, Stepping };
    /// What last made the session assisted. A recording does not store it.
    enum class AssistCause { Unknown, Rewind, SaveState, SlowMotion };

    void setPauseReason(PauseReason reason);
    void pauseUnlessStopped(PauseReason reason);
    void togglePause();
    /// Asks first if several people are playing.
    void requestRestart();
    void restart();
    void handleSeekCompleted();
    void handleStateChange();
    void playScoreSound();
    void updatePlayerName();
    bool updateCountdown();
    bool updateSeekPercent();
    [[nodiscard]] const GameInfo& getGameInfo() const { return session_.getHeader().game; }
    /// True while the session is running or paused.
    [[nodiscard]] bool isLive() const;
    [[nodiscard]] bool isCountingDown() const {
        return pauseReason_ == PauseReason::Countdown && isLive();
    }
    [[nodiscard]] bool isNewBest() const {
        return standing_.isNewBest(session_.getHeader(), session_.getFrame());
    }
    [[nodiscard]] bool isPausedByDialog() const {
        return pauseReason_ == PauseReason::Dialog || pauseReason_ == PauseReason::RestartPrompt;
    }
    [[nodiscard]] bool hasSeveralPlayers() const { return session_.getFrame().head.players > 1; }

    // In GameInput.cpp.
    const Keymap& getKeymap();
    void runCommand(Command command);
    void forwardInputToGame(const InputEvent& event);

    // In GameSidebar.cpp.
    std::vector<ControlLabel> listSidebarEntries();
    void updateSidebarEntries();
    Hud makeHud();
    [[nodiscard]] const char* getAssistText() const;
    /// The index of the entry that a click at the position of `event` would trigger.
    [[nodiscard]] std::optional<std::size_t> findSidebarEntry(const InputEvent& event) const;
    void clickSidebarEntry(std::size_t index);

    // In GameDialogs.cpp.
    [[nodiscard]] bool showsDialog() const;
    std::optional<Dialog> makeDialog();
    Dialog::Choice makeChoice(std::string label, Command command);
    Dialog makePauseDialog();
    Dialog makeRestartDialog();
    Dialog makeGameOverDialog();
    Dialog makeErrorDialog();
    [[nodiscard]] Dialog makeErrorDetailsDialog() const;
    void openSaveStates(const Recording* recording);
    [[nodiscard]] Point getDialogSpace() const;

    Services services_;
    std::unique_ptr<SessionStorage> storage_;
    GameSession session_;
    SessionState lastState_ = SessionState::Loading;
    TimePoint stateStartTime_ = Clock::now();
    PauseReason pauseReason_ = PauseReason::None;
    /// When a session that was rewound continues by itself.
    std::optional<TimePoint> autoResumeTime_;
    bool resumesAfterSeek_ = false, isSlowMotion_ = false;
    /// Set while a seek has lasted long enough to show its progress.
    std::optional<int> seekPercent_;
    std::optional<ErrorReport> errorReport_;
    Countdown countdown_;
    ScoreStanding standing_;
    AssistCause assistCause_;
    /// The profile's name, as of that SettingsStore revision.
    std::string playerName_;
    int settingsRevision_ = 0;
    /// The score at the last update, if the session was running.
    std::optional<int> lastScore_;
    std::optional<Tick> scoreSoundTick_;

    GameView view_;
    GameInputTranslator translator_;
    Focus focus_;
    std::shared_ptr<const Keymap> keymap_, dialogKeymap_;
    /// The settings' revision, the player count and the encoded GameInfo.
    std::tuple<int, int, std::string> keymapKey_;
    std::vector<ControlLabel> sidebarEntries_;
    /// The `keymapKey_` that the entries are for, and whether they name pad buttons.
    std::optional<std::pair<std::tuple<int, int, std::string>, bool>> sidebarKey_;
    std::optional<std::size_t> hoveredEntry_;
};

} // namespace arcade
