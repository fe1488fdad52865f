#include "graphicals/window/WindowDisplay.hpp"

#include <algorithm>
#include <cstdint>
#include <span>
#include <utility>

namespace arcade {

void WindowDisplay::present() {
    std::span<const PixelRect> damage = raster_.renderFrame();
    const PixelRect bounds{0, 0, raster_.getWidth(), raster_.getHeight()};
    if (std::exchange(isExposed_, false)) {
        damage = {&bounds, 1};
    }
    if (!damage.empty() && !isClosed_) {
        copyToWindow(raster_, damage);
    }
}

bool WindowDisplay::nextEvent(DeviceEvent& event) {
    while (events_.empty() && !isClosed_ && processSystemEvent()) {
    }
    if (events_.empty()) {
        return false;
    }
    event = events_.front();
    events_.pop_front();
    return true;
}

Wait WindowDisplay::wait() const {
    if (!events_.empty()) {
        return {-1, 0};
    }
    return isClosed_ ? Wait{} : getSystemWait();
}

void WindowDisplay::setInitialState(IDisplay* display, const WindowState* state) {
    constexpr int minSize = 120, maxSize = 8192;
    WindowState& initial = static_cast<WindowDisplay*>(display)->windowState_;
    initial = *state;
    initial.width =
        state->width > 0 ? std::clamp(state->width, minSize, maxSize) : Raster::defaultWidth;
    initial.height =
        state->height > 0 ? std::clamp(state->height, minSize, maxSize) : Raster::defaultHeight;
}

void WindowDisplay::getState(const IDisplay* display, WindowState* state) {
    *state = static_cast<const WindowDisplay*>(display)->windowState_;
}

void WindowDisplay::queuePointerEvent(DeviceEvent::Kind kind, int x, int y, MouseButton button) {
    const Raster::CanvasPosition position = raster_.toCanvasPosition(x, y);
    queueEvent({.kind = kind,
                .code = static_cast<std::uint32_t>(button),
                .x = position.x,
                .y = position.y});
}

void WindowDisplay::queueFinalEvent(DeviceEvent::Kind kind) {
    isClosed_ = true;
    queueEvent({kind});
}

void WindowDisplay::handleResize(int width, int height) {
    if (width != raster_.getWidth() || height != raster_.getHeight()) {
        raster_.resize(width, height);
        handleExpose();
    }
}

void WindowDisplay::handleExpose() {
    isExposed_ = true;
    queueEvent({DeviceEvent::Kind::Redraw});
}

void WindowDisplay::handleFocusLoss() {
    queueEvent({DeviceEvent::Kind::FocusLost});
    keyboard_.releaseKeysIf([](int) { return true; });
}

} // namespace arcade
