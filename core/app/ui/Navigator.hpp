#pragma once

#include "core/app/ui/Feedback.hpp"
#include "core/engine/modules/ModuleFile.hpp"
#include "core/model/GameInfo.hpp"

#include <arcade/Point.hpp>

#include <functional>
#include <optional>
#include <string>

namespace arcade {

struct Dialog;
class Recording;

using TextCallback = std::function<void(const std::string&)>;

struct GameRequest {
    Path game;
    /// To continue a session: its storage id and its recording's name.
    std::string storageId, recording;
    /// For a restart: the build and the options, in place of the file's and the player's current
    /// ones.
    GameFile build;
    std::optional<OptionValues> options;
    /// To load a save state of `storageId`: its file.
    Path saveState;
    /// If true, a new session waits for a countdown.
    bool hasCountdown = false;
};

struct SaveStateRequest {
    Path game;
    std::string storageId;
    /// The session to save, which must outlive the screen. Null to load a state.
    const Recording* recording = nullptr;
};

/// How a screen changes what is shown. Each change takes effect at once, but a closed screen is
/// destroyed later, so the caller may close itself.
class Navigator {
public:
    virtual ~Navigator() = default;

    // These close every screen first.
    virtual void showMenu() = 0;
    virtual void startGame(GameRequest request) = 0;
    /// Starts the game that follows `game` in order of name.
    virtual void startNextGame(const Path& game) = 0;
    /// Starts to listen, and opens the lobby. An error is shown in a dialog.
    virtual void hostMatch(const Path& game, const GameInfo& info) = 0;
    /// Throws an Error, and closes nothing, if `invite` is not valid.
    virtual void joinMatch(const std::string& invite, bool isSpectator) = 0;
    virtual void quit() = 0;

    // These open a screen over the active one.
    /// Throws an Error if `file` cannot be read.
    virtual void openReplay(const Path& file) = 0;
    virtual void openHelp(const Path& game, const GameInfo& info, int playerCount) = 0;
    virtual void openSettings(const Path& game, const GameInfo& info) = 0;
    virtual void openSaveStates(SaveStateRequest request) = 0;
    virtual void openNameEditor() = 0;
    /// For a name of up to maxPlayerNameWidth columns.
    virtual void openTextEditor(std::string title, const std::string& text,
                                TextCallback onAccept) = 0;
    virtual void openJoinScreen() = 0;
    virtual void openDialog(Dialog dialog) = 0;
    virtual void closeScreen() = 0;

    /// Plays `feedback` after the next frame is presented, so that opening the audio device delays
    /// no frame and closing a screen does not cut it off.
    virtual void queueFeedback(Feedback feedback) = 0;

    /// The size, in characters, that screens lay themselves out for.
    [[nodiscard]] virtual Point getCanvasSize() const = 0;
};

} // namespace arcade
