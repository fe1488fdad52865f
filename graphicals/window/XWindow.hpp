#pragma once

#include <arcade/device/DeviceEvent.hpp>
#include <arcade/device/Extensions.hpp>

#include "graphicals/window/Xlib.hpp"

#include <optional>
#include <string>
#include <vector>

namespace arcade {

/// Returns a one-line error message for a failed connection to the X server.
std::string describeXConnectionError();

/// What neither SDL nor SFML provides for an X window: a descriptor to poll, the state that the
/// window manager gives it, and surviving the loss of the server.
class XWindow {
public:
    /// Borrows a library's `connection` and its mapped `window`, and must be destroyed before them.
    /// Applies `state`, whose size must be positive, and then keeps it up to date.
    XWindow(Display* connection, Window window, WindowState& state);
    XWindow(const XWindow&) = delete;
    XWindow& operator=(const XWindow&) = delete;
    ~XWindow();

    /// Takes every event of the connection, in order.
    void handleEvent(const XEvent& event);
    [[nodiscard]] static bool isFocusLoss(const XEvent& event);

    /// Lost once the server is gone, and Close once another client has destroyed the window.
    [[nodiscard]] std::optional<DeviceEvent::Kind> getFinalEvent() const { return finalEvent_; }
    /// Queries the server. Both libraries hang or crash when they close a destroyed window, so its
    /// owner must leak it instead.
    [[nodiscard]] bool isDestroyed() const;

    [[nodiscard]] Wait getWait() const;
    void setFullScreen(bool isFullScreen);

private:
    void applyInitialState();
    void requestManagerState(bool isEnabled, const char* firstName,
                             const char* secondName = nullptr);
    /// Returns `*state_` with the flags that the window manager reports now.
    [[nodiscard]] WindowState queryManagerState() const;
    void updateGeometry();
    [[nodiscard]] Atom getAtom(const char* name) const;
    /// Returns the values of a 32-bit property of the window, or none if it is not set.
    [[nodiscard]] std::vector<long> readProperty(const char* name) const;
    [[nodiscard]] XWindowAttributes getRootAttributes() const;
    [[nodiscard]] bool hasWindowManager() const;

    Display* connection_;
    Window window_;
    WindowState* state_;
    XErrorHandler previousErrorHandler_;
    std::optional<DeviceEvent::Kind> finalEvent_;
    /// Events with a lower serial number predate the last request to change the state.
    unsigned long stateRequestSerial_ = 0;
};

} // namespace arcade
