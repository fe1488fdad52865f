#include "graphicals/window/XWindow.hpp"

#include <algorithm>
#include <string>
#include <vector>

namespace arcade {
namespace {

constexpr const char* stateProperty = "_NET_WM_STATE";
constexpr const char* frameExtentsProperty = "_NET_FRAME_EXTENTS";
constexpr const char* fullScreenState = "_NET_WM_STATE_FULLSCREEN";
constexpr const char* maximizedHorizontallyState = "_NET_WM_STATE_MAXIMIZED_HORZ";
constexpr const char* maximizedVerticallyState = "_NET_WM_STATE_MAXIMIZED_VERT";

} // namespace

std::string describeXConnectionError() {
    const std::string name = XDisplayName(nullptr);
    return name.empty() ? "no X server: DISPLAY is not set"
                        : "cannot connect to the X server " + name;
}

// Xlib's default error handlers exit the process.
XWindow::XWindow(Display* connection, Window window, WindowState& state)
    : connection_(connection), window_(window), state_(&state),
      previousErrorHandler_(XSetErrorHandler([](Display*, XErrorEvent*) { return 0; })) {
    XSetIOErrorHandler([](Display*) { return 0; });
    XSetIOErrorExitHandler(
        connection,
        [](Display*, void* self) {
            static_cast<XWindow*>(self)->finalEvent_ = DeviceEvent::Kind::Lost;
        },
        this);
    applyInitialState();
}

XWindow::~XWindow() {
    // The connection may outlive its window: SFML uses it once more when the process exits.
    XSetIOErrorExitHandler(connection_, [](Display*, void*) {}, nullptr);
    XSetErrorHandler(previousErrorHandler_);
}

void XWindow::applyInitialState() {
    WindowState& state = *state_;
    const XWindowAttributes screen = getRootAttributes();
    const bool isManaged = hasWindowManager();
    if (state.hasPosition) {
        // The state may have been saved on a larger screen.
        constexpr int minVisiblePixels = 64;
        state.width = std::min(state.width, screen.width);
        state.height = std::min(state.height, screen.height);
        state.x = std::max(std::min(state.x, screen.width - minVisiblePixels),
                           std::min(minVisiblePixels - state.width, 0));
        state.y = std::max(std::min(state.y, screen.height - minVisiblePixels), 0);
    } else if (!isManaged) {
        // SFML would leave the window partly outside a wide screen.
        state.x = std::max(screen.width - state.width, 0) / 2;
        state.y = std::max(screen.height - state.height, 0) / 2;
        state.hasPosition = true;
    }
    if (state.hasPosition) {
        XMoveResizeWindow(connection_, window_, state.x, state.y, state.width, state.height);
    } else {
        updateGeometry();
    }
    if (!isManaged) {
        state.isMaximized = false;
        XSetInputFocus(connection_, window_, RevertToPointerRoot, CurrentTime);
    } else if (state.isMaximized) {
        requestManagerState(true, maximizedHorizontallyState, maximizedVerticallyState);
    }
    if (state.isFullScreen) {
        setFullScreen(true);
    }
    XSync(connection_, False);
}

void XWindow::handleEvent(const XEvent& event) {
    if (event.type == DestroyNotify && event.xdestroywindow.window == window_) {
        finalEvent_ = DeviceEvent::Kind::Close;
    }
    if (finalEvent_ || event.xany.window != window_ || event.xany.serial < stateRequestSerial_) {
        return;
    }
    const Atom property = event.type == PropertyNotify ? event.xproperty.atom : 0;
    if (property != 0 && property == getAtom(stateProperty) && hasWindowManager()) {
        const WindowState current = queryManagerState();
        // The property is also removed when the window is destroyed.
        if (!isDestroyed()) {
            *state_ = current;
        }
    } else if (event.type == ConfigureNotify ||
               (property != 0 && property == getAtom(frameExtentsProperty))) {
        updateGeometry();
    }
}

bool XWindow::isFocusLoss(const XEvent& event) {
    return event.type == FocusOut && event.xfocus.mode != NotifyGrab &&
           event.xfocus.mode != NotifyUngrab && event.xfocus.detail != NotifyInferior &&
           event.xfocus.detail != NotifyPointer;
}

bool XWindow::isDestroyed() const {
    XWindowAttributes attributes;
    return finalEvent_ || XGetWindowAttributes(connection_, window_, &attributes) == 0;
}

Wait XWindow::getWait() const {
    // Any call may have moved events from the socket into Xlib's queue, where poll misses them.
    const bool isReady = finalEvent_ || XPending(connection_) > 0;
    return {XConnectionNumber(connection_), isReady || finalEvent_ ? 0 : -1};
}

void XWindow::setFullScreen(bool isFullScreen) {
    if (finalEvent_) {
        return;
    }
    state_->isFullScreen = isFullScreen;
    if (hasWindowManager()) {
        requestManagerState(isFullScreen, fullScreenState);
    } else if (isFullScreen) {
        const XWindowAttributes screen = getRootAttributes();
        XMoveResizeWindow(connection_, window_, 0, 0, screen.width, screen.height);
    } else {
        XMoveResizeWindow(connection_, window_, state_->x, state_->y, state_->width,
                          state_->height);
    }
    XFlush(connection_);
}

void XWindow::requestManagerState(bool isEnabled, const char* firstName, const char* secondName) {
    XEvent request{};
    request.xclient.type = ClientMessage;
    request.xclient.window = window_;
    request.xclient.message_type = getAtom(stateProperty);
    request.xclient.format = 32;
    request.xclient.data.l[0] = isEnabled ? 1 : 0;
    request.xclient.data.l[1] = static_cast<long>(getAtom(firstName));
    request.xclient.data.l[2] = secondName != nullptr ? static_cast<long>(getAtom(secondName)) : 0;
    stateRequestSerial_ = XNextRequest(connection_);
    XSendEvent(connection_, XDefaultRootWindow(connection_), False,
               SubstructureRedirectMask | SubstructureNotifyMask, &request);
}

WindowState XWindow::queryManagerState() const {
    const std::vector<long> atoms = readProperty(stateProperty);
    const auto hasState = [&](const char* name) {
        return std::ranges::contains(atoms, static_cast<long>(getAtom(name)));
    };
    WindowState state = *state_;
    state.isFullScreen = hasState(fullScreenState);
    state.isMaximized = hasState(maximizedHorizontallyState) && hasState(maximizedVerticallyState);
    return state;
}

void XWindow::updateGeometry() {
    XWindowAttributes attributes;
    int x = 0, y = 0;
    Window child = 0;
    if (state_->isFullScreen || state_->isMaximized ||
        XGetWindowAttributes(connection_, window_, &attributes) == 0 ||
        XTranslateCoordinates(connection_, window_, attributes.root, 0, 0, &x, &y, &child) == 0) {
        return;
    }
    std::vector<long> extents = readProperty(frameExtentsProperty); // Left, right, top, bottom.
    extents.resize(4);
    // Queried last: a window manager changes the state before it changes the geometry.
    if (const WindowState current = queryManagerState();
        !current.isFullScreen && !current.isMaximized && !finalEvent_) {
        *state_ = {.x = x - static_cast<int>(extents[0]),
                   .y = y - static_cast<int>(extents[2]),
                   .width = attributes.width,
                   .height = attributes.height,
                   .hasPosition = true};
    }
}

Atom XWindow::getAtom(const char* name) const {
    return XInternAtom(connection_, name, False); // Xlib caches the result.
}

std::vector<long> XWindow::readProperty(const char* name) const {
    constexpr long maxValueCount = 64;
    Atom type = 0;
    int format = 0;
    unsigned long count = 0, remainingBytes = 0;
    unsigned char* data = nullptr;
    std::vector<long> values;
    if (XGetWindowProperty(connection_, window_, getAtom(name), 0, maxValueCount, False,
                           AnyPropertyType, &type, &format, &count, &remainingBytes,
                           &data) == Success &&
        format == 32) {
        values.assign(reinterpret_cast<long*>(data), reinterpret_cast<long*>(data) + count);
    }
    XFree(data);
    return values;
}

XWindowAttributes XWindow::getRootAttributes() const {
    XWindowAttributes attributes{};
    XGetWindowAttributes(connection_, XDefaultRootWindow(connection_), &attributes);
    return attributes;
}

bool XWindow::hasWindowManager() const {
    return (getRootAttributes().all_event_masks & SubstructureRedirectMask) != 0;
}

} // namespace arcade
