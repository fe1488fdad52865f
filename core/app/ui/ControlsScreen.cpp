#include "core/app/ui/ControlsScreen.hpp"

#include "core/app/ui/ControlLabels.hpp"
#include "core/app/ui/Dialog.hpp"
#include "core/base/Text.hpp"
#include "core/render/Drawing.hpp"

#include <algorithm>

namespace arcade {
namespace {

/// Capture times out because a gamepad has no Escape key to cancel it.
constexpr Duration captureTimeout = 5s;

int getDeviceClass(PhysicalInput input) {
    return std::min(static_cast<int>(input.device), static_cast<int>(PhysicalInput::Device::Pad));
}

std::string describeConflict(const Keymap& keymap, BindingTarget target, const GameInfo& game) {
    for (const PhysicalInput input : keymap.getPhysicalInputs(target)) {
        if (const std::optional<BindingTarget> conflict = keymap.findConflict(target, input)) {
            return fmt::format("{} is also {}", getDisplayName(input),
                               formatLabel(getName(*conflict, game)));
        }
    }
    return {};
}

} // namespace

GameInfo ControlsScreen::getScopeInfo() const {
    GameInfo anyGame;
    anyGame.players = 2;
    return isPerGame_ ? game_ : anyGame;
}

Keymap ControlsScreen::makeKeymap() const {
    return profile_.makeGameKeymap(isPerGame_ ? file_ : Path(), getScopeInfo(),
                                   getScopeInfo().players);
}

Rect ControlsScreen::getPanelArea() const {
    const Point size = navigator_.getCanvasSize();
    return centerRect({size.x, size.y - 1}, std::min(size.x, 100), std::min(size.y - 1, 36));
}

std::vector<std::string> ControlsScreen::getTableKeys() const {
    if (isPerGame_) {
        return {"games", toLowerCase(game_.id), "bindings"};
    }
    return {"bindings"};
}

SettingsStore::Change
ControlsScreen::makeBindingChange(const std::string& action,
                                  const std::vector<PhysicalInput>& inputs) const {
    std::vector<std::string> keys = getTableKeys();
    keys.push_back(action);
    std::vector<std::string> names(inputs.size());
    std::ranges::transform(inputs, names.begin(),
                           [](PhysicalInput input) { return getName(input); });
    return {keys, names};
}

void ControlsScreen::bindInput(const Capture& capture, PhysicalInput input) {
    std::vector<PhysicalInput> inputs =
        makeKeymap().getPhysicalInputs(*parseTarget(capture.action, getScopeInfo()));
    std::erase_if(inputs, [&](PhysicalInput existing) {
        return existing == input ||
               (!capture.appends && getDeviceClass(existing) == getDeviceClass(input));
    });
    inputs.insert(capture.appends ? inputs.end() : inputs.begin(), input);
    profile_.getStore().change({makeBindingChange(capture.action, inputs)});
}

/// `letters` are the keys for up, left, down and right. Each replaces the character keys bound to
/// that direction.
void ControlsScreen::applyPreset(std::string_view letters) {
    constexpr const char* directionNames[] = {"up", "left", "down", "right"};
    const Keymap currentKeymap = makeKeymap();
    std::vector<SettingsStore::Change> changes;
    for (int player = 1; player <= std::min(getScopeInfo().players, 2); ++player) {
        for (std::size_t index = 0; index < std::size(directionNames); ++index) {
            const std::string action =
                (player == 1 ? "" : "2:") + std::string(directionNames[index]);
            std::vector<PhysicalInput> inputs =
                currentKeymap.getPhysicalInputs(*parseTarget(action, {}));
            std::erase_if(inputs, [](PhysicalInput existing) { return existing.isCharacterKey(); });
            inputs.insert(inputs.begin() + (inputs.empty() ? 0 : 1),
                          *parsePhysicalInput(letters.substr(index, 1)));
            changes.push_back(makeBindingChange(action, inputs));
        }
    }
    profile_.getStore().change(changes);
}

void ControlsScreen::addToolbar(std::vector<Button>& buttons) {
    const Rect interior = getPanelInterior(getPanelArea());
    const std::size_t first = buttons.size();
    Point position{interior.x - 1, interior.y};
    buttons.push_back(makeInlineButton(
        position, "scope", padText("For: " + (isPerGame_ ? game_.title : "all games"), 24),
        [this] { isPerGame_ = !isPerGame_ && !game_.id.empty(); }, Color::Cyan));
    for (const auto& [name, letters] :
         {std::pair{"WASD", "WASD"}, {"ZQSD", "ZQSD"}, {"HJKL", "KHJL"}}) {
        buttons.push_back(
            makeInlineButton(position, name, name, [this, keys = letters] { applyPreset(keys); }));
    }
    buttons.push_back(makeInlineButton(position, "reset", "Reset to defaults", [this] {
        profile_.getStore().change({{getTableKeys(), {}}});
    }));
    buttons.push_back(
        makeInlineButton(position, "back", "Back", [this] { navigator_.closeScreen(); }));
    for (Button& button : std::span(buttons).subspan(first)) {
        button.group = button.tier = 1;
    }
}

std::vector<Button> ControlsScreen::makeButtons() {
    const GameInfo game = getScopeInfo();
    const Keymap keys = makeKeymap();
    const std::vector<std::string> actions = listTargetNames(game);
    const Rect interior = getPanelInterior(getPanelArea());
    const int rows = getVisibleRowCount();
    const auto count = static_cast<int>(actions.size());
    firstRow_ = computeScrollOffset(firstRow_, selectedRow_, rows, count, scrollMargin_);

    std::vector<Button> buttons;
    for (int row = firstRow_; row < std::min(count, firstRow_ + rows); ++row) {
        const std::string& action = actions.begin()[row];
        const BindingTarget target = *parseTarget(action, game);
        std::vector<std::string> names;
        for (const PhysicalInput input : keys.getPhysicalInputs(target)) {
            names.push_back(getDisplayName(input));
        }
        const std::string conflict = describeConflict(keys, target, game);
        const int width = interior.width - 4;
        const std::string label =
            padText(padText(formatLabel(action), 18) + joinStrings(names, ", "),
                    width - 3 - getTextWidth(conflict)) +
            " " + conflict;
        const int y = interior.y + 2 + row - firstRow_;
        for (const bool appends : {false, true}) {
            buttons.push_back({action + (appends ? "+" : ""),
                               {interior.x - 1 + (appends ? width : 0), y, appends ? 5 : width, 1},
                               appends ? "Add" : label,
                               [this, action, appends] {
                                   capture_ = {action, appends, Clock::now() + captureTimeout};
                               },
                               appends            ? Color::Grey
                               : conflict.empty() ? Color::White
                                                  : Color::Orange,
                               0,
                               !appends,
                               [this, row] { selectedRow_ = row; }});
        }
    }
    addToolbar(buttons);
    return buttons;
}

InputMode ControlsScreen::getInputMode() {
    return {profile_.getMenuKeymap(), true, Typing::Off, capture_.has_value()};
}

void ControlsScreen::handleEvent(const InputEvent& event) {
    if (!capture_) {
        scrollMargin_ = getScrollMargin(event);
        if (!focus_.handleEvent(event, makeButtons(), navigator_) && event.presses(Command::Menu)) {
            navigator_.closeScreen();
        }
    } else if (event.kind == InputEvent::Kind::Captured) {
        bindInput(*std::exchange(capture_, std::nullopt), event.control);
    } else if (event.presses(Command::Menu)) {
        capture_.reset();
    }
}

bool ControlsScreen::update() {
    return capture_ && capture_->deadline <= Clock::now() && std::exchange(capture_, std::nullopt);
}

void ControlsScreen::registerPollSources(Poller& poller) const {
    if (capture_) {
        poller.addDeadline(capture_->deadline);
    }
}

void ControlsScreen::draw(ICanvas& canvas) {
    drawPanel(canvas, getPanelArea(), "Controls");
    focus_.draw(canvas, makeButtons());
    const Rect panel = getPanelArea();
    const std::vector<std::string> actions = listTargetNames(getScopeInfo());
    drawScrollBar(canvas, {panel.x + panel.width - 1, panel.y + 3, 1, getVisibleRowCount()},
                  firstRow_, static_cast<int>(actions.size()));
    if (selectedRow_ < std::ssize(actions)) {
        const Command command = parseTarget(actions.begin()[selectedRow_], getScopeInfo())->command;
        drawTextLine(canvas, {panel.x + 2, panel.y + panel.height - 2}, describeCommand(command),
                     Color::Cyan, panel.width - 4);
    }

    drawHints(canvas, canvas.size().y - 1,
              {{"↑ ↓ ← →", "Move"},
               {profile_.getMenuHint(Command::Accept), "Change"},
               {profile_.getMenuHint(Command::Menu), "Back"}});
    if (capture_) {
        const Dialog prompt{
            formatLabel(capture_->action),
            Color::Yellow,
            {{"Press the new key or button."}, {"Escape, or wait, to cancel.", Color::Grey}},
            {},
            36};
        prompt.draw(canvas, canvas.size(), {});
    }
}

} // namespace arcade
