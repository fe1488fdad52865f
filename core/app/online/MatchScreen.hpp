#pragma once

#include "core/app/online/OnlineSession.hpp"
#include "core/app/ui/Buttons.hpp"
#include "core/app/ui/DeviceController.hpp"
#include "core/app/ui/GameInputTranslator.hpp"
#include "core/app/ui/Navigator.hpp"
#include "core/app/ui/PlayerProfile.hpp"
#include "core/app/ui/Screen.hpp"
#include "core/render/GameView.hpp"

namespace arcade {

/// An online match, from its lobby to its rematch, for a host, a guest or a spectator.
class MatchScreen final : public Screen {
public:
    struct Services {
        Navigator& navigator;
        PlayerProfile& profile;
        DeviceController& devices;
        NotificationQueue& notifications;
    };

    MatchScreen(const Services& services, std::unique_ptr<OnlineSession> online)
        : services_(services), online_(std::move(online)), match_(online_->getMatch()) {}

    void draw(ICanvas& canvas) override;
    void handleEvent(const InputEvent& event) override;
    [[nodiscard]] bool forwardsEventToGame(const InputEvent& event) const override {
        return !showsPanel() && isForGame(event.target.command);
    }
    [[nodiscard]] Activity getActivity() const override;
    InputMode getInputMode() override;
    bool update() override;
    void registerPollSources(Poller& poller) const override { match_.registerPollSources(poller); }
    [[nodiscard]] std::optional<Rect> getSidebarArea() const override {
        return view_.getSidebarArea();
    }
    void onExit() override { match_.leave(); }

private:
    struct Panel {
        struct Line {
            std::string text;
            Color color = Color::White;
        };
        struct Choice {
            /// The same whatever the label, so that the focus stays.
            std::string id;
            std::string label;
            std::function<void()> press;
        };

        std::string title;
        std::vector<Line> lines;
        std::vector<Choice> choices;
    };

    void runCommand(Command command);
    void playSounds();
    void announceRosterChanges();
    [[nodiscard]] bool hasFrame() const { return !match_.getPresentation().packedFrame.empty(); }
    [[nodiscard]] bool isPaused() const { return !match_.getRoster().pausedBy.empty(); }
    [[nodiscard]] bool hasDroppedPlayer() const;
    [[nodiscard]] bool showsPanel() const;
    [[nodiscard]] Path getGamePath() const;
    Hud makeHud();

    // In MatchPanels.cpp.
    Panel makePanel();
    void addRosterLines(Panel& panel, bool showsReadiness) const;
    void addReadyChoice(Panel& panel, const char* label);
    void fillLobbyPanel(Panel& panel);
    void fillPlayPanel(Panel& panel);
    [[nodiscard]] Rect getPanelArea(const Panel& panel) const;
    [[nodiscard]] std::vector<Button> makeButtons(const Panel& panel) const;
    void drawMatchPanel(ICanvas& canvas);

    Services services_;
    std::unique_ptr<OnlineSession> online_;
    Match& match_;

    /// As last drawn.
    MatchPhase phase_ = MatchPhase::Connecting;
    net::Roster roster_;
    int downloadPercent_ = 0;
    /// When the panel last appeared.
    TimePoint panelTime_;

    GameView view_;
    GameInputTranslator translator_;
    Focus focus_;
    /// Null before the first frame.
    std::shared_ptr<const Keymap> keymap_, panelKeymap_;
};

} // namespace arcade
