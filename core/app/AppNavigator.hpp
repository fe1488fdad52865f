#pragma once

#include "core/app/online/OnlineSession.hpp"
#include "core/app/ui/Navigator.hpp"
#include "core/app/ui/Screen.hpp"

#include <set>
#include <utility>

namespace arcade {

struct AppContext;

/// Creates the screens, each with the services that it uses.
class AppNavigator final : public Navigator {
public:
    explicit AppNavigator(AppContext& context) : context_(context) {}

    void showMenu() override;
    void startGame(GameRequest request) override;
    void startNextGame(const Path& game) override;
    void hostMatch(const Path& game, const GameInfo& info) override;
    void joinMatch(const std::string& invite, bool isSpectator) override;
    void quit() override;
    void openReplay(const Path& file) override;
    void openHelp(const Path& game, const GameInfo& info, int playerCount) override;
    void openSettings(const Path& game, const GameInfo& info) override;
    void openSaveStates(SaveStateRequest request) override;
    void openNameEditor() override;
    void openTextEditor(std::string title, const std::string& text, TextCallback onAccept) override;
    void openJoinScreen() override;
    void openDialog(Dialog dialog) override;
    void closeScreen() override;

    void queueFeedback(Feedback feedback) override { feedback_.insert(feedback); }
    std::set<Feedback> takeFeedback() { return std::exchange(feedback_, {}); }

    /// The player's name and stores, for a session that showMatch() is to get.
    [[nodiscard]] OnlineSession::Config makeOnlineConfig() const;
    /// Closes every screen first.
    void showMatch(std::unique_ptr<OnlineSession> online);

    [[nodiscard]] Point getCanvasSize() const override { return canvasSize_; }
    void setCanvasSize(Point size) { canvasSize_ = size; }

    /// Adds the last game's library to `changes` if one of them is an asset of that game.
    void addLibraryForChangedAssets(std::vector<Path>& changes);

private:
    void watchAssets();

    AppContext& context_;
    Point canvasSize_ = Screen::minSize;
    /// The game that was last started, which the menu selects.
    Path lastGame_;
    /// False until the menu has been shown, so that `--game` never counts down.
    bool hasShownMenu_ = false;
    std::set<Feedback> feedback_;
};

} // namespace arcade
