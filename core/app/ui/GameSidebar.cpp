// What GameScreen puts in the sidebar, and clicks on it.

#include "core/app/ui/GameScreen.hpp"

namespace arcade {

std::vector<ControlLabel> GameScreen::listSidebarEntries() {
    const PlayerProfile& profile = services_.profile;
    const Keymap& keymap = getKeymap();
    std::vector<ControlLabel> entries = listGameControls(profile, keymap, getGameInfo(), 0, 1);
    for (int player = 1; player < session_.getFrame().head.players; ++player) {
        if (auto controls = listGameControls(profile, keymap, getGameInfo(), player, 1);
            !controls.empty()) {
            entries.push_back({fmt::format("Player {}", player + 1), controls.front().keys});
        }
    }
    for (const auto& [command, label] : {std::pair{Command::Pause, "Pause"},
                                         {Command::Rewind, "Rewind"},
                                         {Command::NextDisplay, "Display"},
                                         {Command::Help, "Help"},
                                         {Command::Menu, "Menu"}}) {
        if (command != Command::Rewind || getGameInfo().allowsRewind) {
            entries.push_back({label, profile.getHint(keymap, {command}), {{command}}});
        }
    }
    return entries;
}

void GameScreen::updateSidebarEntries() {
    getKeymap();
    if (const bool usesPad = services_.profile.usesPad();
        !sidebarKey_ || sidebarKey_->first != keymapKey_ || sidebarKey_->second != usesPad) {
        sidebarKey_ = {keymapKey_, usesPad};
        sidebarEntries_ = listSidebarEntries();
    }
}

Hud GameScreen::makeHud() {
    const RecordingHeader& header = session_.getHeader();
    const SessionState state = session_.getState();
    Hud hud{header.player, standing_.getBest(), isNewBest()};
    if (pauseReason_ == PauseReason::Stepping) {
        hud.state = fmt::format("Tick {}", session_.getDisplayedTick());
    } else if (state == SessionState::Rewinding || state == SessionState::Seeking) {
        hud.state = state == SessionState::Rewinding ? "◀◀ Rewinding" : "One moment…";
    } else if (session_.getFrame().status.paused != 0 || isSlowMotion_) {
        hud.state = session_.getFrame().status.paused != 0 ? "Paused" : "Slow motion";
    } else if (header.assisted) {
        hud.state = "Assisted";
        hud.stateDetail = getAssistText();
    }
    updateSidebarEntries();
    for (const ControlLabel& entry : sidebarEntries_) {
        const bool isHostEntry = !entry.targets.empty() && !isForGame(entry.targets[0].command);
        hud.hints.push_back({entry.keys, entry.label, isHostEntry ? Color::White : Color::Lime});
    }
    hud.highlightedHint = hoveredEntry_;
    hud.forcesSidebar = state == SessionState::Over;
    hud.footerRows = std::max(getFooterRowCount(), seekPercent_ ? 1 : 0);
    return hud;
}

const char* GameScreen::getAssistText() const {
    switch (assistCause_) {
    case AssistCause::Rewind: return "(rewind used)";
    case AssistCause::SaveState: return "(state loaded)";
    case AssistCause::SlowMotion: return "(slowed down)";
    case AssistCause::Unknown: break;
    }
    return "";
}

std::optional<std::size_t> GameScreen::findSidebarEntry(const InputEvent& event) const {
    const std::vector<Rect>& areas = view_.getHintAreas();
    for (std::size_t index = 0; index < std::min(areas.size(), sidebarEntries_.size()); ++index) {
        const std::vector<BindingTarget>& targets = sidebarEntries_[index].targets;
        // A dialog takes the game's actions, and at the end of a session it covers the entries.
        if (event.isInside(areas[index]) && targets.size() == 1 &&
            (!showsDialog() || (isLive() && !isForGame(targets[0].command)))) {
            return index;
        }
    }
    return std::nullopt;
}

/// A click is a tap of the entry's key.
void GameScreen::clickSidebarEntry(std::size_t index) {
    const BindingTarget target = sidebarEntries_[index].targets.front();
    if (target.command == Command::NextDisplay) {
        return services_.devices.cycleDisplay(1);
    }
    handleEvent({InputEvent::Kind::Press, target});
    handleEvent({InputEvent::Kind::Release, target});
}

} // namespace arcade
