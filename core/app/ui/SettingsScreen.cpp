#include "core/app/ui/SettingsScreen.hpp"

#include "core/base/Text.hpp"
#include "core/render/Drawing.hpp"

#include <algorithm>

namespace arcade {
namespace {

constexpr int volumeStep = 10;

std::string formatVolume(int volume) {
    std::string bar;
    for (int level = volumeStep; level <= 100; level += volumeStep) {
        bar += level <= volume ? "|" : "·";
    }
    return fmt::format("{} {:>3}%", bar, volume);
}

} // namespace

Rect SettingsScreen::getPanelArea() const {
    return centerRect(navigator_.getCanvasSize(), 48, 15);
}

/// `step` is 1 or -1. Any change also ends a mute.
void SettingsScreen::changeVolume(int step) {
    const int volume = std::clamp(profile_.getSettings().volume + step * volumeStep, 0, 100);
    profile_.getStore().change({{{"sound", "mute"}, false}, {{"sound", "volume"}, volume}},
                               SyncMode::NoSync);
}

std::vector<Button> SettingsScreen::makeButtons() {
    const Rect interior = getPanelInterior(getPanelArea());
    const auto getRow = [&](int index) {
        return Rect{interior.x, interior.y + 1 + 2 * index, interior.width, 1};
    };
    const auto makeLink = [&](int index, const std::string& name, const std::string& value,
                              std::function<void()> press) {
        return Button{name, getRow(index),
                      padText(name, interior.width - 2 - getTextWidth(value)) + value,
                      std::move(press)};
    };
    const Settings& settings = profile_.getSettings();
    const auto toggleMute = [this, mute = settings.mute](int /*step*/) {
        profile_.getStore().change({{{"sound", "mute"}, !mute}}, SyncMode::NoSync);
    };
    return {
        makeValueButton(getRow(0), "Volume", formatVolume(settings.volume),
                        [this](int step) { changeVolume(step); }),
        makeValueButton(getRow(1), "Sound", settings.mute ? "off" : "on", toggleMute),
        devices_.isWindow()
            ? makeValueButton(getRow(2), "Full screen", devices_.isFullScreen() ? "on" : "off",
                              [this](int /*step*/) { devices_.toggleFullScreen(); })
            : Button{"Full screen", getRow(2), "Full screen: only in a window", {}, Color::Grey},
        makeLink(3, "Player", profile_.getName(), [this] { navigator_.openNameEditor(); }),
        makeLink(4, "Controls", "…", openControls_),
        makeLink(5, "Back", "", [this] { navigator_.closeScreen(); })};
}

void SettingsScreen::handleEvent(const InputEvent& event) {
    if (!focus_.handleEvent(event, makeButtons(), navigator_) && event.presses(Command::Menu)) {
        navigator_.closeScreen();
    }
}

void SettingsScreen::draw(ICanvas& canvas) {
    const std::vector<Button> buttons = makeButtons();
    drawPanel(canvas, getPanelArea(), "Settings", Color::Cyan);
    focus_.draw(canvas, buttons);
    drawHints(canvas, canvas.size().y - 1,
              {{"↑↓", "Move"},
               focus_.getFocusedButton(buttons).adjust
                   ? Hint{"←→", "Change"}
                   : Hint{profile_.getMenuHint(Command::Accept), "Choose"},
               {profile_.getMenuHint(Command::Menu), "Back"}});
}

} // namespace arcade
