// The input of GameScreen: what goes to the game, and the host's commands.

#include "core/app/ui/GameScreen.hpp"

namespace arcade {
namespace {

/// The action button is often still being pressed when a game ends.
constexpr Duration gameOverGuard = 600ms;

} // namespace

const Keymap& GameScreen::getKeymap() {
    const PlayerProfile& profile = services_.profile;
    const int revision = profile.getStore().getRevision();
    const int playerCount = session_.getFrame().head.players;
    if (const auto key = std::tie(revision, playerCount, getGameInfo().encoded);
        !keymap_ || key != keymapKey_) {
        keymapKey_ = key;
        // An equal keymap stays the same object, so that no held action is released.
        if (Keymap keymap =
                profile.makeGameKeymap(session_.getGamePath(), getGameInfo(), playerCount);
            !keymap_ || keymap != *keymap_) {
            keymap_ = std::make_shared<Keymap>(std::move(keymap));
            dialogKeymap_ = std::make_shared<Keymap>(
                profile.makeDialogKeymap(session_.getGamePath(), getGameInfo()));
        }
    }
    return *keymap_;
}

InputMode GameScreen::getInputMode() {
    getKeymap();
    if (showsDialog()) {
        return {dialogKeymap_, true};
    }
    return {keymap_, false, session_.getFrame().head.typing, false,
            getSidebarArea().value_or(Rect{})};
}

bool GameScreen::forwardsEventToGame(const InputEvent& event) const {
    if (event.kind == InputEvent::Kind::Click ||
        (event.kind == InputEvent::Kind::Pointer && findSidebarEntry(event) != hoveredEntry_)) {
        return false;
    }
    return pauseReason_ == PauseReason::None && !showsDialog() && isForGame(event.target.command) &&
           event.kind != InputEvent::Kind::Interrupted;
}

void GameScreen::handleEvent(const InputEvent& event) {
    const Command command = event.target.command;
    if (event.kind == InputEvent::Kind::Pointer || event.kind == InputEvent::Kind::Click) {
        hoveredEntry_ = findSidebarEntry(event);
    }
    if (event.kind == InputEvent::Kind::Click && hoveredEntry_) {
        clickSidebarEntry(*hoveredEntry_);
    } else if (event.kind == InputEvent::Kind::Release && command == Command::Rewind) {
        session_.endRewind();
    } else if (event.kind == InputEvent::Kind::Press && !isForGame(command)) {
        runCommand(command);
    } else if (event.presses(Command::Retry) && isLive() && hasSeveralPlayers() &&
               !getGameInfo().handlesRestart) {
        requestRestart();
    } else if (event.kind == InputEvent::Kind::Release || !showsDialog()) {
        forwardInputToGame(event);
    } else if (const bool isConfirmPress =
                   event.presses(Command::Primary) || event.kind == InputEvent::Kind::Click;
               !isConfirmPress || isLive() || Clock::now() > stateStartTime_ + gameOverGuard) {
        focus_.handleEvent(event, makeDialog()->makeButtons(getDialogSpace()), services_.navigator);
    }
}

void GameScreen::forwardInputToGame(const InputEvent& event) {
    using Kind = InputEvent::Kind;
    if (((pauseReason_ == PauseReason::AwaitingKey && isLive()) ||
         pauseReason_ == PauseReason::Countdown) &&
        (event.kind == Kind::Press || event.kind == Kind::Captured || event.kind == Kind::Text)) {
        setPauseReason(PauseReason::None);
    }
    if (const std::optional<TimedInput> input = translator_.translateEvent(event)) {
        session_.queueInput(*input);
    }
}

void GameScreen::runCommand(Command command) {
    Navigator& navigator = services_.navigator;
    switch (command) {
    case Command::Pause: return togglePause();
    case Command::Restart: return requestRestart();
    case Command::Menu:
        if (isLive() && pauseReason_ == PauseReason::RestartPrompt) {
            return setPauseReason(PauseReason::None);
        }
        return seekPercent_ && session_.cancelSeek() ? void() : navigator.showMenu();
    case Command::NextGame: return navigator.startNextGame(session_.getGamePath());
    case Command::Rewind:
        if (!getGameInfo().allowsRewind) {
            services_.notifications.showInfo("This game has no rewind");
        } else if (pauseReason_ == PauseReason::Countdown) {
            setPauseReason(PauseReason::None);
        } else if (session_.startRewind()) {
            assistCause_ = AssistCause::Rewind;
            autoResumeTime_.reset();
            resumesAfterSeek_ = true;
        }
        return;
    case Command::Help:
        if (errorReport_ && !errorReport_->summary.empty()) {
            return navigator.openDialog(makeErrorDetailsDialog());
        }
        return navigator.openHelp(session_.getGamePath(), getGameInfo(),
                                  session_.getFrame().head.players);
    case Command::Step: setPauseReason(PauseReason::Stepping); return session_.stepOnce();
    case Command::SlowMotion:
        isSlowMotion_ = !isSlowMotion_;
        assistCause_ = session_.getHeader().assisted ? assistCause_ : AssistCause::SlowMotion;
        return session_.setSpeed(isSlowMotion_ ? 0.25 : 1);
    default: return;
    }
}

} // namespace arcade
