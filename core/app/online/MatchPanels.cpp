// The panels that MatchScreen shows before, over and after a match.

#include "core/app/online/MatchScreen.hpp"
#include "core/base/Text.hpp"

#include <ranges>

namespace arcade {
namespace {

constexpr int lobbyWidth = 76, overlayWidth = 56;

std::pair<const char*, Color> describeSlot(const net::Slot& slot, bool showsReadiness) {
    switch (slot.state) {
    case net::SlotState::Empty: return {"waiting…", Color::Grey};
    case net::SlotState::Dropped: return {"dropped", Color::Orange};
    case net::SlotState::Left: return {"left", Color::Grey};
    case net::SlotState::Connected: break;
    }
    if (slot.isReady) {
        return {"ready", Color::Lime};
    }
    return {showsReadiness ? "not ready" : "", Color::White};
}

} // namespace

void MatchScreen::addRosterLines(Panel& panel, bool showsReadiness) const {
    const net::Roster& roster = match_.getRoster();
    for (const auto& [index, slot] : std::views::enumerate(roster.slots)) {
        using enum net::SlotState;
        const auto [status, color] = describeSlot(slot, showsReadiness);
        const std::string latency = index == 0 ? "host"
                                    : slot.state == Connected
                                        ? fmt::format("{} ms", slot.roundTripMs)
                                        : "";
        const std::string name = slot.state == Empty ? "(free)" : slot.name;
        panel.lines.push_back(
            {fmt::format("{}  {} {:>8}   {}", index + 1,
                         padText(index == roster.localPlayer ? name + " (you)" : name, 22), latency,
                         status),
             color});
    }
    if (roster.spectatorCount > 0) {
        panel.lines.push_back({fmt::format("   {} watching", roster.spectatorCount), Color::Grey});
    }
}

void MatchScreen::addReadyChoice(Panel& panel, const char* label) {
    if (const net::Roster& roster = match_.getRoster(); !match_.isSpectator()) {
        const bool isReady = roster.slots[roster.localPlayer].isReady;
        panel.choices.push_back({"ready", isReady ? "Not ready" : label,
                                 [this, isReady] { match_.setReady(!isReady); }});
    }
}

void MatchScreen::fillLobbyPanel(Panel& panel) {
    const bool isSolo = match_.getRoster().slots.size() == 1;
    panel.title = match_.getOffer().release;
    if (online_->getHost() != nullptr) {
        panel.lines = {{isSolo ? "With these options the game has one player. Others can watch with"
                               : "Send your friends this invite, for Join or for `arcade join`:",
                        Color::Grey},
                       {online_->getInvite(), Color::Yellow},
                       {}};
    }
    addRosterLines(panel, true);
    addReadyChoice(panel, isSolo ? "Start" : "Ready");
}

void MatchScreen::fillPlayPanel(Panel& panel) {
    if (match_.getPhase() == MatchPhase::Ended) {
        panel.title = "Game over";
        if (const char* message = match_.getPresentation().frame.head.message; *message != '\0') {
            panel.lines.push_back({message, Color::Yellow});
        }
        addRosterLines(panel, true);
        return addReadyChoice(panel, "Rematch");
    }
    panel.title = isPaused() ? "Paused by " + match_.getRoster().pausedBy
                             : fmt::format("Waiting up to {} s", PeerLink::rejoinTimeout / 1s);
    addRosterLines(panel, false);
    if (isPaused() && !match_.isSpectator()) {
        panel.choices.push_back({"resume", "Resume", [this] { match_.setPaused(false); }});
        addReadyChoice(panel, "Restart");
    }
    if (HostMatch* host = online_->getHost(); host != nullptr && hasDroppedPlayer()) {
        panel.choices.push_back({"release", "Play on", [host] { host->releaseDroppedPlayers(); }});
    }
    panel.choices.push_back({"display", "Display", [this] { services_.devices.cycleDisplay(1); }});
}

MatchScreen::Panel MatchScreen::makePanel() {
    Panel panel{"Online"};
    GuestMatch* guest = online_->getGuest();
    switch (match_.getPhase()) {
    case MatchPhase::Connecting: panel.lines = {{"Connecting…"}}; break;
    case MatchPhase::Downloading:
        panel.lines = {{fmt::format("Downloading the game: {}%", downloadPercent_)}};
        break;
    case MatchPhase::AwaitingConsent:
        panel.title = "Get the game from the host?";
        for (const std::string& line :
             wrapText("You need the same build as the host, and " + guest->describeMismatch() +
                          ". It would run in the sandbox, and would not be installed.",
                      lobbyWidth - 4)) {
            panel.lines.push_back({line});
        }
        panel.choices = {{"accept", "Download and play", [guest] { guest->acceptPackage(); }}};
        break;
    case MatchPhase::Lobby: fillLobbyPanel(panel); break;
    case MatchPhase::Playing:
    case MatchPhase::Ended: fillPlayPanel(panel); break;
    case MatchPhase::Closed: break;
    }
    panel.choices.push_back({"leave", "Leave", [this] { services_.navigator.showMenu(); }});
    return panel;
}

Rect MatchScreen::getPanelArea(const Panel& panel) const {
    const Point size = services_.navigator.getCanvasSize();
    const int height = static_cast<int>(panel.lines.size()) + 4;
    if (!hasFrame()) {
        return centerRect(size, lobbyWidth, height + 2);
    }
    Rect area = centerRect({size.x - GameView::hudColumns, size.y}, overlayWidth, height);
    // Low, so that most of the final board stays visible.
    area.y = match_.getPhase() == MatchPhase::Ended ? size.y - height - 1 : area.y;
    return area;
}

std::vector<Button> MatchScreen::makeButtons(const Panel& panel) const {
    const Rect interior = getPanelInterior(getPanelArea(panel));
    Point position{interior.x - 1, interior.y + interior.height - (hasFrame() ? 1 : 2)};
    std::vector<Button> buttons;
    buttons.reserve(panel.choices.size());
    for (const Panel::Choice& choice : panel.choices) {
        buttons.push_back(makeInlineButton(position, choice.id, choice.label, choice.press));
    }
    return buttons;
}

void MatchScreen::drawMatchPanel(ICanvas& canvas) {
    const Panel panel = makePanel();
    const Rect interior = drawPanel(canvas, getPanelArea(panel), panel.title, Color::Cyan);
    for (int row = interior.y + (hasFrame() ? 0 : 1); const Panel::Line& line : panel.lines) {
        drawTextLine(canvas, {interior.x, row++}, line.text, line.color, interior.width);
    }
    focus_.draw(canvas, makeButtons(panel));
}

} // namespace arcade
