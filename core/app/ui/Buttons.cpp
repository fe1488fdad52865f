#include "core/app/ui/Buttons.hpp"

#include "core/base/Text.hpp"
#include "core/render/Drawing.hpp"

#include <algorithm>
#include <climits>

namespace arcade {
namespace {

/// Returns the distance from `from` to `to` along `step` (x) and perpendicular to it (y). The
/// horizontal distance is 0 if their columns overlap.
Point computeDirectionalOffset(Point step, Rect from, Rect to) {
    const int horizontalGap =
        std::max({0, to.x - (from.x + from.width - 1), from.x - (to.x + to.width - 1)});
    const Point offset{to.x > from.x ? horizontalGap : -horizontalGap, to.y - from.y};
    return step.x != 0 ? Point{offset.x * step.x, std::abs(offset.y)}
                       : Point{offset.y * step.y, std::abs(offset.x)};
}

const Button* findButtonAt(const InputEvent& event, const std::vector<Button>& buttons) {
    const auto found = std::ranges::find_if(
        buttons, [&](const Button& button) { return event.isInside(button.area); });
    return found == buttons.end() ? nullptr : &*found;
}

/// True if `event` is a click within one column of the left arrow of a value button.
bool clicksLeftArrow(const InputEvent& event, const Button& button) {
    const int column = getTextWidth(button.label.substr(0, button.label.find("◀")));
    return event.kind == InputEvent::Kind::Click &&
           event.isInside({button.area.x + column, button.area.y, 3, 1});
}

} // namespace

Button makeInlineButton(Point& position, std::string id, std::string label,
                        std::function<void()> press, Color color) {
    const Rect area{position.x, position.y, getTextWidth(label) + 2, 1};
    position.x += area.width;
    return {std::move(id), area, std::move(label), std::move(press), color};
}

std::vector<Button> layOutActions(const std::vector<MenuAction>& actions, Rect area, Color color) {
    std::vector<Button> buttons;
    Point position{area.x, area.y};
    for (const MenuAction& action : actions) {
        if (!action.isVisible) {
            continue;
        }
        if (position.x + getTextWidth(action.label) + 2 > area.x + area.width) {
            position = {area.x, position.y + 1};
        }
        buttons.push_back(
            makeInlineButton(position, action.label, action.label, action.press, color));
    }
    return buttons;
}

Button makeValueButton(Rect area, const std::string& name, const std::string& value,
                       std::function<void(int)> adjust) {
    // The arrows keep their columns for most values, so that a click can be repeated.
    const int valueWidth = std::min(std::max(getTextWidth(value), 15), area.width - 14);
    const std::string margin(std::max(0, valueWidth - getTextWidth(value)) / 2, ' ');
    return {.id = "value " + name,
            .area = area,
            .label = fmt::format("{} ◀ {} ▶", padText(name, area.width - 7 - valueWidth),
                                 padText(margin + value, valueWidth)),
            .adjust = std::move(adjust)};
}

const Button& Focus::getFocusedButton(const std::vector<Button>& buttons) const {
    const auto found = std::ranges::find(buttons, id_, &Button::id);
    return found != buttons.end() ? *found : buttons.front();
}

void Focus::setFocus(const Button& button) {
    id_ = button.id;
    if (button.onFocus) {
        button.onFocus();
    }
}

void Focus::moveFocus(Point step, const std::vector<Button>& buttons, bool wraps) {
    constexpr int otherGroupPenalty = 1'000'000;
    constexpr int wrapPenalty = 2 * otherGroupPenalty;
    const Button& from = getFocusedButton(buttons);
    const Button* best = nullptr;
    int minCost = INT_MAX;
    for (const Button& button : buttons) {
        const auto [axialDistance, lateralDistance] =
            computeDirectionalOffset(step, from.area, button.area);
        const bool isSameGroup = button.group == from.group;
        const bool wrapsAround = wraps && isSameGroup && axialDistance < 0 && step.y != 0;
        const bool canEnter = button.isEntry && (button.tier == from.tier) == (step.x != 0);
        if ((axialDistance <= 0 && !wrapsAround) || (!isSameGroup && !canEnter) ||
            (isSameGroup && step.x != 0 && lateralDistance != 0)) {
            continue;
        }
        const int cost = 100 * axialDistance + lateralDistance +
                         (isSameGroup ? 0 : otherGroupPenalty) + (wrapsAround ? wrapPenalty : 0);
        if (cost < minCost) {
            minCost = cost;
            best = &button;
        }
    }
    if (best != nullptr) {
        setFocus(*best);
    }
}

bool Focus::handleEvent(const InputEvent& event, const std::vector<Button>& buttons,
                        Navigator& navigator) {
    if (buttons.empty()) {
        return false;
    }
    const Button& focused = getFocusedButton(buttons);
    const Button* pressed = nullptr;
    const bool adjusts =
        focused.adjust && (event.presses(Command::Left) || event.presses(Command::Right));
    if (event.kind == InputEvent::Kind::Pointer || event.kind == InputEvent::Kind::Click) {
        const Button* hovered = findButtonAt(event, buttons);
        if (hovered != nullptr) {
            setFocus(*hovered);
        }
        pressed = event.kind == InputEvent::Kind::Click ? hovered : nullptr;
    } else if (event.kind == InputEvent::Kind::Wheel) {
        moveFocus({0, event.value > 0 ? -1 : 1}, buttons, false);
    } else if (event.presses(Command::Primary) || event.presses(Command::Accept) || adjusts) {
        pressed = &focused;
    } else if (event.presses(event.target.command) && event.target.command <= Command::Right) {
        moveFocus(step(static_cast<Direction>(event.target.command)), buttons,
                  event.kind == InputEvent::Kind::Press);
    } else {
        return false;
    }
    if (pressed != nullptr && pressed->adjust) {
        navigator.queueFeedback(Feedback::Move);
        pressed->adjust(event.presses(Command::Left) || clicksLeftArrow(event, *pressed) ? -1 : 1);
    } else if (pressed != nullptr && pressed->press) {
        navigator.queueFeedback(Feedback::Confirm);
        pressed->press();
    } else if (&getFocusedButton(buttons) != &focused) {
        navigator.queueFeedback(Feedback::Move);
    }
    return true;
}

void Focus::draw(ICanvas& canvas, const std::vector<Button>& buttons) const {
    const Button* focused = buttons.empty() ? nullptr : &getFocusedButton(buttons);
    for (const Button& button : buttons) {
        if (button.label.empty()) {
            continue;
        }
        const bool isFocused = &button == focused;
        drawTextLine(canvas, {button.area.x, button.area.y},
                     " " + padText(button.label, button.area.width - 2) + " ",
                     isFocused ? Color::Black : button.color, button.area.width,
                     isFocused ? Color::Yellow : Color::Default);
    }
}

int computeScrollOffset(int firstRow, int selectedRow, int visibleRowCount, int rowCount,
                        int margin) {
    firstRow = std::max(std::min(firstRow, selectedRow - margin),
                        selectedRow + margin + 1 - visibleRowCount);
    return std::clamp(firstRow, 0, std::max(0, rowCount - visibleRowCount));
}

int getScrollMargin(const InputEvent& event) {
    using enum InputEvent::Kind;
    return event.kind == Press || event.kind == Repeat || event.kind == Wheel ? 1 : 0;
}

void drawScrollBar(ICanvas& canvas, Rect track, int firstRow, int rowCount) {
    const int hiddenRowCount = rowCount - track.height;
    if (hiddenRowCount <= 0) {
        return;
    }
    const int length = track.height - 2;
    const int thumbLength = std::max(1, length * track.height / rowCount);
    const int thumbRow = track.y + 1 + (length - thumbLength) * firstRow / hiddenRowCount;
    for (int row = thumbRow; row < thumbRow + thumbLength; ++row) {
        drawTextLine(canvas, {track.x, row}, "█", Color::Grey);
    }
    drawTextLine(canvas, {track.x, track.y}, "▲", firstRow > 0 ? Color::White : Color::Slate);
    drawTextLine(canvas, {track.x, track.y + track.height - 1}, "▼",
                 firstRow < hiddenRowCount ? Color::White : Color::Slate);
}

} // namespace arcade
