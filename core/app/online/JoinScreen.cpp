#include "core/app/online/JoinScreen.hpp"

namespace arcade {
namespace {

Rect getJoinArea(Point size) {
    return centerRect(size, 76, 10);
}

} // namespace

std::vector<Button> JoinScreen::makeButtons() {
    const Rect interior = getPanelInterior(getJoinArea(navigator_.getCanvasSize()));
    Point position{interior.x - 1, interior.y + interior.height - 2};
    return {makeInlineButton(position, "play", "Play", [this] { join(false); }),
            makeInlineButton(position, "watch", "Watch", [this] { join(true); }),
            makeInlineButton(position, "cancel", "Cancel", [this] { navigator_.closeScreen(); })};
}

void JoinScreen::join(bool isSpectator) {
    try {
        navigator_.joinMatch(invite_, isSpectator);
    } catch (const Error& error) {
        error_ = fmt::format("Cannot join: {}", error.what());
    }
}

void JoinScreen::handleEvent(const InputEvent& event) {
    constexpr std::size_t maxInviteSize = 320;
    if (event.kind == InputEvent::Kind::Text) {
        error_.clear();
        if (event.value == '\b') {
            invite_.resize(invite_.size() - (invite_.empty() ? 0 : 1));
        } else if (event.value > ' ' && event.value <= '~' && invite_.size() < maxInviteSize) {
            invite_ += static_cast<char>(event.value);
        }
    } else if (event.presses(Command::Menu)) {
        navigator_.closeScreen();
    } else {
        focus_.handleEvent(event, makeButtons(), navigator_);
    }
}

void JoinScreen::draw(ICanvas& canvas) {
    const Rect interior = drawPanel(canvas, getJoinArea(canvas.size()), "Join", Color::Cyan);
    drawTextLine(canvas, {interior.x, interior.y + 1},
                 "Enter the host's invite, arcade://ADDRESS:PORT/SECRET", Color::Grey);
    const std::size_t visibleSize = std::min<std::size_t>(invite_.size(), interior.width - 1);
    drawTextLine(canvas, {interior.x, interior.y + 3},
                 invite_.substr(invite_.size() - visibleSize) + "█", Color::Yellow);
    drawTextLine(canvas, {interior.x, interior.y + 4}, error_, Color::Orange, interior.width);
    focus_.draw(canvas, makeButtons());
}

} // namespace arcade
