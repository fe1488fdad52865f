#include "core/app/online/MatchScreen.hpp"

#include "core/app/ui/ControlLabels.hpp"
#include "core/app/ui/Dialog.hpp"
#include "core/base/Text.hpp"

#include <algorithm>
#include <ranges>

namespace arcade {

bool MatchScreen::update() {
    const bool showedPanel = showsPanel();
    try {
        online_->update();
    } catch (const Error& error) {
        const std::string text = error.what();
        services_.navigator.showMenu();
        services_.navigator.openDialog(makeMessageDialog(
            "Online play has ended", {toUpperCase(text.substr(0, 1)) + text.substr(1)}));
        return true;
    }
    playSounds();
    announceRosterChanges();
    const GuestMatch* guest = online_->getGuest();
    const int percent = guest != nullptr ? static_cast<int>(100 * guest->getDownloadProgress()) : 0;
    const bool phaseChanged = std::exchange(phase_, match_.getPhase()) != phase_;
    if (phaseChanged || showsPanel() != showedPanel) {
        focus_ = {};
        panelTime_ = showedPanel ? TimePoint{} : Clock::now();
    }
    const bool rosterChanged = std::exchange(roster_, match_.getRoster()) != roster_;
    const bool percentChanged = std::exchange(downloadPercent_, percent) != percent;
    return std::exchange(match_.getPresentation().hasChanged, false) || phaseChanged ||
           rosterChanged || percentChanged;
}

void MatchScreen::playSounds() {
    Presentation& presentation = match_.getPresentation();
    std::vector<abi::SoundEvent> events;
    for (const SoundCue& cue : std::exchange(presentation.sounds, {})) {
        if (const auto* tone = std::get_if<Tone>(&cue)) {
            services_.devices.playTone(*tone);
        } else {
            events.push_back(std::get<abi::SoundEvent>(cue));
        }
    }
    if (getActivity() != Activity::Idle) {
        services_.devices.playSounds(
            presentation.header.game,
            getActivity() == Activity::Running ? presentation.frame.scene.audio : abi::AudioState{},
            events);
    }
}

void MatchScreen::announceRosterChanges() {
    for (const auto& [before, after] : std::views::zip(roster_.slots, match_.getRoster().slots)) {
        if (before.state != after.state && after.state == net::SlotState::Left) {
            services_.notifications.showInfo(after.name + " has left");
        }
    }
}

bool MatchScreen::hasDroppedPlayer() const {
    return std::ranges::contains(match_.getRoster().slots, net::SlotState::Dropped,
                                 &net::Slot::state);
}

bool MatchScreen::showsPanel() const {
    return match_.getPhase() != MatchPhase::Playing || isPaused() || hasDroppedPlayer();
}

Screen::Activity MatchScreen::getActivity() const {
    return match_.getPhase() == MatchPhase::Ended ? Activity::Stopped
           : showsPanel() || !hasFrame()          ? Activity::Idle
                                                  : Activity::Running;
}

Path MatchScreen::getGamePath() const {
    return match_.getGame() ? match_.getGame()->getPath()
                            : Path(match_.getPresentation().header.stem + ".so");
}

InputMode MatchScreen::getInputMode() {
    const Presentation& presentation = match_.getPresentation();
    if (!hasFrame()) {
        return services_.profile.getMenuInputMode();
    }
    if (!keymap_) {
        // Each peer has one player, who uses the first player's controls.
        const GameInfo& game = presentation.header.game;
        keymap_ =
            std::make_shared<Keymap>(services_.profile.makeGameKeymap(getGamePath(), game, 1));
        panelKeymap_ =
            std::make_shared<Keymap>(services_.profile.makeDialogKeymap(getGamePath(), game));
    }
    if (showsPanel()) {
        return {panelKeymap_, true};
    }
    return {keymap_, false,
            online_->getHost() != nullptr ? presentation.frame.head.typing : Typing::Off};
}

void MatchScreen::handleEvent(const InputEvent& event) {
    // The action button is often still being pressed when a panel appears.
    constexpr Duration panelGuard = 600ms;
    if (event.kind == InputEvent::Kind::Press && !isForGame(event.target.command)) {
        runCommand(event.target.command);
    } else if (event.kind == InputEvent::Kind::Release || !showsPanel()) {
        // A game without a retry of its own would reset for everyone.
        if (const std::optional<TimedInput> input = translator_.translateEvent(event);
            input && (!event.presses(Command::Retry) ||
                      match_.getPresentation().header.game.handlesRestart)) {
            match_.queueInput(*input);
        }
    } else if (!event.presses(Command::Primary) || Clock::now() > panelTime_ + panelGuard) {
        focus_.handleEvent(event, makeButtons(makePanel()), services_.navigator);
    }
}

void MatchScreen::runCommand(Command command) {
    const bool canPause = match_.getPhase() == MatchPhase::Playing && !match_.isSpectator();
    if (canPause && (command == Command::Pause || command == Command::Menu)) {
        match_.setPaused(!isPaused());
    } else if (command == Command::Menu) {
        services_.navigator.showMenu();
    } else if (command == Command::Restart && match_.getPhase() == MatchPhase::Ended) {
        match_.setReady(true);
    } else if (command == Command::Help && hasFrame()) {
        match_.setPaused(true);
        services_.navigator.openHelp(getGamePath(), match_.getPresentation().header.game, 1);
    } else if (command == Command::Rewind || command == Command::Step ||
               command == Command::SlowMotion) {
        services_.notifications.showInfo("Not available online");
    }
}

Hud MatchScreen::makeHud() {
    const net::Roster& roster = match_.getRoster();
    const auto getKey = [&](Command command) {
        return keymap_ ? services_.profile.getHint(*keymap_, {command}) : "";
    };
    const int roundTripMs = std::ranges::max(roster.slots, {}, &net::Slot::roundTripMs).roundTripMs;
    Hud hud{.player = match_.getPresentation().header.player};
    hud.state = match_.isSpectator() ? "Watching"
                : roster.slots.size() == 1
                    ? fmt::format("{} watching", roster.spectatorCount)
                    : fmt::format("Player {}, {} ms", roster.localPlayer + 1, roundTripMs);
    if (keymap_ && !match_.isSpectator()) {
        for (const ControlLabel& entry : listGameControls(
                 services_.profile, *keymap_, match_.getPresentation().header.game, 0, 1)) {
            hud.hints.push_back({entry.keys, entry.label, Color::Lime});
        }
    }
    hud.hints.insert(hud.hints.end(),
                     {{getKey(match_.isSpectator() ? Command::Menu : Command::Pause),
                       match_.isSpectator() ? "Leave" : "Pause"},
                      {getKey(Command::NextDisplay), "Display"},
                      {getKey(Command::Help), "Help"}});
    hud.footerRows = getFooterRowCount();
    return hud;
}

void MatchScreen::draw(ICanvas& canvas) {
    if (const Presentation& presentation = match_.getPresentation(); hasFrame()) {
        translator_.setBoard(
            view_.draw(canvas, presentation.frame, presentation.header.game, makeHud()));
    }
    if (showsPanel()) {
        drawMatchPanel(canvas);
    }
}

} // namespace arcade
