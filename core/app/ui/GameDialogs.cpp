// The dialogs that GameScreen shows over a game.

#include "core/app/ui/GameScreen.hpp"
#include "core/base/Text.hpp"
#include "core/model/Scoring.hpp"

namespace arcade {

bool GameScreen::showsDialog() const {
    return session_.getState() == SessionState::Over ||
           (session_.getState() == SessionState::Failed && errorReport_) ||
           (isLive() && isPausedByDialog());
}

std::optional<Dialog> GameScreen::makeDialog() {
    if (!showsDialog()) {
        return std::nullopt;
    }
    getKeymap();
    return session_.getState() == SessionState::Failed  ? makeErrorDialog()
           : session_.getState() == SessionState::Over  ? makeGameOverDialog()
           : pauseReason_ == PauseReason::RestartPrompt ? makeRestartDialog()
                                                        : makePauseDialog();
}

Point GameScreen::getDialogSpace() const {
    return services_.navigator.getCanvasSize() -
           Point{session_.getState() == SessionState::Failed
                     ? 0
                     : GameView::countHudColumns(session_.getFrame()),
                 0};
}

Dialog::Choice GameScreen::makeChoice(std::string label, Command command) {
    return {std::move(label), [this, command] { runCommand(command); },
            services_.profile.getHint(*dialogKeymap_, {command})};
}

/// `recording` is null to load a state.
void GameScreen::openSaveStates(const Recording* recording) {
    services_.navigator.openSaveStates(
        {session_.getGamePath(), session_.getHeader().getStorageId(), recording});
}

Dialog GameScreen::makePauseDialog() {
    const auto saveState = [this] {
        if (const Recording* recording = storage_->getRecorder().getRecording()) {
            openSaveStates(recording);
        } else {
            services_.notifications.showWarning("Cannot save: the recording has stopped");
        }
    };
    Dialog::Choice nextDisplay = makeChoice("Next display", Command::NextDisplay);
    nextDisplay.press = [this] { services_.devices.cycleDisplay(1); };
    return {"Paused",
            Color::Cyan,
            {},
            {makeChoice("Resume", Command::Pause),
             makeChoice("Restart", Command::Restart),
             {"Save state", saveState},
             {"Load state", [this] { openSaveStates(nullptr); }},
             makeChoice("Next game", Command::NextGame),
             nextDisplay,
             {"Settings",
              [this] { services_.navigator.openSettings(session_.getGamePath(), getGameInfo()); }},
             makeChoice("Help", Command::Help),
             makeChoice("Menu", Command::Menu)}};
}

/// The restart key does not confirm, since it is beside the second player's keys.
Dialog GameScreen::makeRestartDialog() {
    return {"Restart?",
            Color::Orange,
            {{fmt::format("{} people are playing.", session_.getFrame().head.players)}},
            {makeChoice("Keep playing", Command::Menu), {"Restart", [this] { restart(); }}}};
}

/// It takes the lower part of the sidebar, so that the board stays visible.
Dialog GameScreen::makeGameOverDialog() {
    const DecodedFrame& frame = session_.getFrame();
    const RecordingHeader& header = session_.getHeader();
    const GameInfo& game = header.game;
    const bool hasWon = frame.head.outcome == Outcome::Won;
    Dialog dialog{.title = hasSeveralPlayers() ? "Match over"
                           : hasWon            ? "You win"
                                               : "Game over",
                  .color = isNewBest() ? Color::Yellow
                           : hasWon    ? Color::Lime
                                       : Color::Red,
                  .choices = {makeChoice("Play again", Command::Restart)},
                  .width = GameView::hudColumns,
                  .dock = getSidebarArea()};
    if (frame.head.message[0] != '\0') {
        dialog.paragraphs.push_back({frame.head.message});
    }
    if (hasScore(game, frame.head)) {
        dialog.paragraphs.push_back(
            {fmt::format("{} {}", getName(game.unit), formatScore(frame.status.score, game.unit)),
             Color::Yellow});
        if (isNewBest()) {
            dialog.paragraphs.push_back({"★ NEW BEST! ★", Color::Pink});
        }
        if (const std::optional<int> rank = standing_.getRank(header, frame)) {
            dialog.paragraphs.push_back({fmt::format("#{} in top ten", *rank), Color::Cyan});
        }
        if (header.assisted) {
            dialog.paragraphs.push_back({"Assisted", Color::Orange});
        }
        dialog.choices.push_back({"Name", [this] { services_.navigator.openNameEditor(); },
                                  truncateText(header.player, 11)});
    }
    if (const Path file = storage_->getRecorder().getPath(); !file.empty()) {
        dialog.choices.push_back({"Watch replay", [this, file] {
                                      try {
                                          services_.navigator.openReplay(file);
                                      } catch (const Error& error) {
                                          services_.notifications.showWarning(error.what());
                                      }
                                  }});
    }
    if (game.allowsRewind) {
        dialog.choices.push_back(makeChoice("Rewind", Command::Rewind));
        dialog.choices.back().press = [this] {
            runCommand(Command::Rewind);
            session_.endRewind();
        };
    }
    dialog.choices.push_back(makeChoice("Next game", Command::NextGame));
    dialog.choices.push_back(makeChoice("Menu", Command::Menu));
    return dialog;
}

Dialog GameScreen::makeErrorDialog() {
    Dialog dialog = makeErrorDetailsDialog();
    dialog.choices = {makeChoice("Menu", Command::Menu), makeChoice("New game", Command::Restart),
                      makeChoice("Next game", Command::NextGame)};
    if (!errorReport_->summary.empty()) {
        dialog.paragraphs = {{errorReport_->summary}, {}, {errorReport_->cause, Color::Grey}};
        dialog.choices.push_back(makeChoice("Debugging details", Command::Help));
    }
    return dialog;
}

Dialog GameScreen::makeErrorDetailsDialog() const {
    Dialog dialog{errorReport_->title,
                  Color::Orange,
                  {{errorReport_->cause}},
                  {{"Back"}},
                  std::min(getDialogSpace().x, 120)};
    for (const std::string& detail : errorReport_->details) {
        dialog.paragraphs.insert(dialog.paragraphs.end(), {{}, {detail, Color::Grey}});
    }
    return dialog;
}

} // namespace arcade
