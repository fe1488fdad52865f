#include "graphicals/window/WindowDisplay.hpp"

#include "graphicals/sfml/SfmlWindow.hpp"
#include "graphicals/window/XKeyboard.hpp"
#include "graphicals/window/XWindow.hpp"

#include <malloc.h>

#include <memory>
#include <optional>
#include <ostream>
#include <span>
#include <string>

namespace arcade {
namespace {

using Kind = DeviceEvent::Kind;

/// A window that was destroyed without SFML's knowledge. SFML can neither close it nor open
/// another.
SfmlWindow* leakedWindow = nullptr;

/// SFML keeps one connection for the life of the process, even if its server is gone.
Display* sharedConnection = nullptr;

bool isDisconnected(Display* connection) {
    XWindowAttributes root;
    return XGetWindowAttributes(connection, XDefaultRootWindow(connection), &root) == 0;
}

/// The connection still holds the events that the previous window left unread.
void discardStaleEvents(Display* connection, Window window) {
    const auto isStale = [](Display*, XEvent* event, XPointer currentWindow) -> Bool {
        return event->type != MappingNotify &&
               event->xany.window != *reinterpret_cast<Window*>(currentWindow);
    };
    XEvent event;
    while (XCheckIfEvent(connection, &event, isStale, reinterpret_cast<XPointer>(&window)) != 0) {
    }
}

/// SFML opens the window and draws in it. Its events lack keycodes, repeats and exposures, and it
/// has no descriptor to poll, so events are read directly from its X connection.
class SfmlDisplay final : public WindowDisplay {
public:
    SfmlDisplay() = default;
    SfmlDisplay(const SfmlDisplay&) = delete;
    SfmlDisplay& operator=(const SfmlDisplay&) = delete;

    ~SfmlDisplay() override {
        if (xWindow_ && xWindow_->isDestroyed()) {
            leakedWindow = window_.release();
        }
        xWindow_.reset();
        window_.reset();
        // GL's large aligned blocks fragment the heap, which would stay resident.
        malloc_trim(0);
    }

    const char* open() override {
        if (leakedWindow != nullptr ||
            (sharedConnection != nullptr && isDisconnected(sharedConnection))) {
            return "SFML cannot start again after losing its window";
        }
        // SFML would abort where these checks fail.
        const std::unique_ptr<Display, int (*)(Display*)> probe(XOpenDisplay(nullptr),
                                                                XCloseDisplay);
        if (!probe) {
            errorMessage_ = describeXConnectionError();
            return errorMessage_.c_str();
        }
        if (int unused = 0; XQueryExtension(probe.get(), "GLX", &unused, &unused, &unused) == 0) {
            return "the X server has no OpenGL (GLX)";
        }
        sf::err().rdbuf(nullptr);
        WindowState& state = getWindowState();
        window_ = std::make_unique<SfmlWindow>(title, sf::Vector2u(state.width, state.height));
        Display* connection = window_->getConnection();
        if (connection == nullptr) {
            return "cannot create an OpenGL context";
        }
        // A cursor holds the connection open, so Mesa is not unloaded between windows or at exit.
        [[gnu::used]] static const auto* const leakedCursor = sfml::createCursor().release();
        sharedConnection = connection;
        const Window window = window_->getXWindow();
        discardStaleEvents(connection, window);
        XSelectInput(connection, window,
                     KeyPressMask | KeyReleaseMask | KeymapStateMask | FocusChangeMask |
                         ButtonPressMask | ButtonReleaseMask | PointerMotionMask | ExposureMask |
                         StructureNotifyMask | PropertyChangeMask);
        deleteWindowAtom_ = XInternAtom(connection, "WM_DELETE_WINDOW", False);
        XSetWMProtocols(connection, window, &deleteWindowAtom_, 1);
        xWindow_.emplace(connection, window, state);
        xKeyboard_.emplace(connection, getKeyboard());
        // A tiling window manager has chosen the size by now.
        if (XWindowAttributes attributes;
            XGetWindowAttributes(connection, window, &attributes) != 0) {
            handleResize(attributes.width, attributes.height);
        }
        return nullptr;
    }

    void setFullScreen(bool isFullScreen) override { xWindow_->setFullScreen(isFullScreen); }

private:
    void copyToWindow(const Raster& raster, std::span<const PixelRect> damage) override {
        if (!xWindow_->getFinalEvent()) {
            window_->copyFrom(raster, damage);
        }
    }

    bool processSystemEvent() override {
        const bool hasEvent = !xWindow_->getFinalEvent() && XPending(window_->getConnection()) > 0;
        if (const auto finalEvent = xWindow_->getFinalEvent()) {
            queueFinalEvent(*finalEvent);
        } else if (hasEvent) {
            XEvent event;
            XNextEvent(window_->getConnection(), &event);
            handleEvent(event);
        }
        return hasEvent;
    }

    [[nodiscard]] Wait getSystemWait() const override { return xWindow_->getWait(); }

    void handleEvent(const XEvent& event) {
        xWindow_->handleEvent(event);
        getKeyboard().reportText(xKeyboard_->handleEvent(event));
        switch (event.type) {
        case MotionNotify:
            return queuePointerEvent(Kind::PointerMove, event.xmotion.x, event.xmotion.y);
        case ButtonPress: return handleButton(Kind::MousePress, event.xbutton);
        case ButtonRelease: return handleButton(Kind::MouseRelease, event.xbutton);
        case ConfigureNotify: return handleResize(event.xconfigure.width, event.xconfigure.height);
        case Expose: return handleExpose();
        case FocusOut:
            if (XWindow::isFocusLoss(event)) {
                handleFocusLoss();
            }
            return;
        case ClientMessage:
            if (static_cast<Atom>(event.xclient.data.l[0]) == deleteWindowAtom_) {
                queueEvent({Kind::Close});
            }
            return;
        default: return;
        }
    }

    void handleButton(Kind kind, const XButtonEvent& event) {
        if (event.button <= Button3) {
            queuePointerEvent(kind, event.x, event.y,
                              static_cast<MouseButton>(event.button - Button1));
        } else if (event.button <= Button5 && kind == Kind::MousePress) {
            queueEvent({.kind = Kind::Wheel, .y = event.button == Button4 ? 1.0F : -1.0F});
        }
    }

    std::unique_ptr<SfmlWindow> window_;
    std::optional<XWindow> xWindow_;
    std::optional<XKeyboard> xKeyboard_;
    Atom deleteWindowAtom_ = 0;
    std::string errorMessage_;
};

} // namespace
} // namespace arcade

ARCADE_WINDOW_DISPLAY(arcade::SfmlDisplay, "SFML")
