#pragma once

#include "core/app/ui/GameList.hpp"
#include "core/app/ui/MenuHeader.hpp"
#include "core/app/ui/PreviewPlayer.hpp"
#include "core/app/ui/ScorePanel.hpp"
#include "core/app/ui/Screen.hpp"

#include <string>
#include <vector>

namespace arcade {

/// The games, and the selected one's preview, options and best scores.
class MenuScreen final : public Screen {
public:
    struct Services {
        Navigator& navigator;
        PlayerProfile& profile;
        ModuleRegistry& registry;
        PreviewCache& previews;
        ScoreStore& scores;
        DeviceController& devices;
        NotificationQueue& notifications;
        const std::vector<std::string>& settingsErrors;
    };

    /// `selectedGame` may be empty.
    MenuScreen(const Services& services, Path selectedGame)
        : services_(services),
          header_{services.navigator, services.profile, services.registry, services.devices},
          games_(services.registry, services.previews, std::move(selectedGame)) {}

    void draw(ICanvas& canvas) override;
    void handleEvent(const InputEvent& event) override;
    InputMode getInputMode() override { return services_.profile.getMenuInputMode(); }
    bool update() override;
    void registerPollSources(Poller& poller) const override;
    void interrupt() override { preview_.stopDemo(); }
    void onDisplayChanged() override { preview_.clear(); }
    void onFileChanged(const Path& file) override;

private:
    enum Group { HeaderGroup, GamesGroup, ActionsGroup, ScoresGroup };

    struct Layout {
        Rect header, games, about, scores;
    };

    /// What is stored for the selected game and options.
    struct SelectedGameCache {
        std::string key;
        std::string storageId;
        ScorePanel scores;
        std::size_t unfinishedCount = 0;
        bool hasSaveStates = false;
    };

    // In MenuScreen.cpp.
    [[nodiscard]] Path getSelectedPath() const;
    const Preview* findSelectedPreview();
    /// Its id is empty while it is unknown.
    const GameInfo& getSelectedInfo();
    const SelectedGameCache& getCache();
    void selectGame(int index);
    void startGame(bool continuesSession);
    void openHelp() { services_.navigator.openHelp(getSelectedPath(), getSelectedInfo(), 1); }
    bool handleListEvent(const InputEvent& event, bool isListFocused);
    /// The buttons under the preview, above the options.
    std::vector<MenuAction> listGameActions();
    std::vector<Button> makeActionButtons(Rect panel);
    std::vector<Button> makeButtons();

    // In MenuDrawing.cpp.
    [[nodiscard]] std::vector<std::string> formatSettingsErrors() const;
    [[nodiscard]] Layout computeLayout() const;
    void updatePreview();
    void drawAbout(ICanvas& canvas, Rect panel, int buttonRow);
    void drawFooter(ICanvas& canvas, Point position, const Button& focused);

    Services services_;
    MenuHeader header_;
    GameList games_;
    PreviewPlayer preview_;
    SelectedGameCache cache_;
    Focus focus_;
};

} // namespace arcade
