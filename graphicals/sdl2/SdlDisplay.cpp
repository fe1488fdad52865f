#include "graphicals/sdl2/SdlKeys.hpp"
#include "graphicals/sdl2/SdlPresenter.hpp"
#include "graphicals/sdl2/SdlSubsystem.hpp"
#include "graphicals/sdl2/WaylandKeyboard.hpp"
#include "graphicals/window/WindowDisplay.hpp"
#include "graphicals/window/XKeyboard.hpp"
#include "graphicals/window/XWindow.hpp"

#include <SDL.h>
#include <SDL_syswm.h>
#include <wayland-client-core.h>

#include <cstdlib>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>

namespace arcade {
namespace {

using Kind = DeviceEvent::Kind;

/// SDL can neither stop nor restart its video subsystem after its window was destroyed externally.
bool isVideoLeaked = false;
[[gnu::used]] const SdlPresenter* leakedPresenter = nullptr;

/// The gamepad module takes its event types from the same queue.
constexpr Uint32 lastWindowEvent = SDL_JOYAXISMOTION - 1;
constexpr Uint32 firstUnusedEvent = SDL_FINGERDOWN;

bool initVideo() {
    // By default SDL falls back to drivers that show nothing. The environment overrides any hint.
    SDL_SetHint(SDL_HINT_VIDEODRIVER,
                std::getenv("WAYLAND_DISPLAY") != nullptr ? "x11,wayland" : "x11");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    return initSdlSubsystem(SDL_INIT_VIDEO);
}

std::string describeVideoError() {
    const char* compositor = std::getenv("WAYLAND_DISPLAY");
    if (std::getenv("SDL_VIDEODRIVER") != nullptr) {
        return SDL_GetError();
    }
    if (compositor == nullptr) {
        return describeXConnectionError();
    }
    const std::string message =
        std::string("cannot connect to the Wayland compositor ") + compositor;
    return *XDisplayName(nullptr) == '\0' ? message
                                          : message + ", and " + describeXConnectionError();
}

Point getInitialPosition(const WindowState& state) {
    if (!state.hasPosition) {
        return {SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED};
    }
    // Given a position, SDL3 moves the window again after XWindow has, offset by the decorations.
    return isSdl2Compat() ? Point{SDL_WINDOWPOS_UNDEFINED, SDL_WINDOWPOS_UNDEFINED}
                          : Point{state.x, state.y};
}

class SdlDisplay final : public WindowDisplay {
public:
    SdlDisplay() = default;
    SdlDisplay(const SdlDisplay&) = delete;
    SdlDisplay& operator=(const SdlDisplay&) = delete;

    ~SdlDisplay() override {
        if (getFinalEvent() || (xWindow_ && xWindow_->isDestroyed())) {
            isVideoLeaked = true;
            leakedPresenter = presenter_.release();
        } else if (hasVideo_) {
            xWindow_.reset();
            waylandKeyboard_.reset();
            presenter_.reset();
            SDL_DestroyWindow(window_);
            SDL_FlushEvents(SDL_FIRSTEVENT, lastWindowEvent);
            SDL_QuitSubSystem(SDL_INIT_VIDEO);
        }
    }

    const char* open() override {
        if (isVideoLeaked) {
            return "SDL cannot start again after losing its window";
        }
        hasVideo_ = initVideo();
        if (!hasVideo_) {
            return storeError(describeVideoError());
        }
        const bool isX11 = SDL_strcmp(SDL_GetCurrentVideoDriver(), "x11") == 0;
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, isX11 ? "0" : nullptr);
        SDL_EventState(SDL_SYSWMEVENT, isX11 ? SDL_ENABLE : SDL_IGNORE);
        WindowState& state = getWindowState();
        const Point position = getInitialPosition(state);
        window_ = SDL_CreateWindow(title, position.x, position.y, state.width, state.height,
                                   SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
        if (window_ != nullptr && isX11) {
            presenter_ = std::make_unique<SurfacePresenter>(window_);
        } else if (window_ != nullptr) {
            presenter_ = std::make_unique<TexturePresenter>(window_);
        }
        if (!presenter_ || presenter_->getPixelSize().x == 0) {
            return storeError(std::string("cannot open a window: ") + SDL_GetError());
        }
        SDL_SysWMinfo info{};
        SDL_VERSION(&info.version);
        SDL_GetWindowWMInfo(window_, &info);
        if (info.subsystem == SDL_SYSWM_X11) {
            xWindow_.emplace(info.info.x11.display, info.info.x11.window, state);
            xKeyboard_.emplace(info.info.x11.display, getKeyboard());
        } else {
            if (info.subsystem == SDL_SYSWM_WAYLAND) {
                waylandConnection_ = info.info.wl.display;
                waylandKeyboard_.emplace(waylandConnection_, getKeyboard());
            }
            if (state.isMaximized) {
                SDL_MaximizeWindow(window_);
            }
            setFullScreen(state.isFullScreen);
        }
        updateRasterSize();
        return nullptr;
    }

    void setFullScreen(bool isFullScreen) override {
        if (xWindow_) {
            xWindow_->setFullScreen(isFullScreen); // SDL's call blocks on the window manager.
        } else {
            getWindowState().isFullScreen = isFullScreen;
            SDL_SetWindowFullscreen(window_, isFullScreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
        }
    }

private:
    const char* storeError(std::string message) {
        errorMessage_ = std::move(message);
        return errorMessage_.c_str();
    }

    [[nodiscard]] std::optional<Kind> getFinalEvent() const {
        if (waylandConnection_ != nullptr && wl_display_get_error(waylandConnection_) != 0) {
            return Kind::Lost;
        }
        return xWindow_ ? xWindow_->getFinalEvent() : std::nullopt;
    }

    void updateRasterSize() {
        if (const Point size = getFinalEvent() ? Point{} : presenter_->getPixelSize(); size.x > 0) {
            int width = 1;
            SDL_GetWindowSize(window_, &width, nullptr);
            outputScale_ = 1.0F * size.x / width;
            handleResize(size.x, size.y);
        }
    }

    void copyToWindow(const Raster& raster, std::span<const PixelRect> damage) override {
        if (!getFinalEvent()) {
            presenter_->present(raster, damage);
        }
    }

    bool processSystemEvent() override {
        if (const auto finalEvent = getFinalEvent()) {
            queueFinalEvent(*finalEvent);
            return true;
        }
        if (SDL_HasEvents(SDL_FIRSTEVENT, lastWindowEvent) == SDL_FALSE) {
            pumpEvents();
        }
        SDL_Event event;
        if (SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_FIRSTEVENT, lastWindowEvent) != 1) {
            return getFinalEvent().has_value();
        }
        handleEvent(event);
        return true;
    }

    void pumpEvents() {
        // sdl2-compat disables these events whenever another module starts a subsystem.
        SDL_EventState(SDL_SYSWMEVENT, xWindow_ ? SDL_ENABLE : SDL_IGNORE);
        if (waylandKeyboard_) {
            waylandKeyboard_->beginDispatch();
        }
        SDL_PumpEvents();
        SDL_FlushEvents(firstUnusedEvent, SDL_LASTEVENT);
        if (waylandKeyboard_) {
            waylandKeyboard_->repeatHeldKey();
        }
    }

    [[nodiscard]] Wait getWaylandWait() const {
        // This fails if a call has moved events from the socket into the queue, where poll misses
        // them.
        if (getFinalEvent() || wl_display_prepare_read(waylandConnection_) != 0) {
            return {-1, 0};
        }
        wl_display_cancel_read(waylandConnection_);
        wl_display_flush(waylandConnection_);
        return {wl_display_get_fd(waylandConnection_), waylandKeyboard_->getTimeoutMs()};
    }

    [[nodiscard]] Wait getSystemWait() const override {
        if (SDL_HasEvents(SDL_FIRSTEVENT, lastWindowEvent) == SDL_TRUE) {
            return {-1, 0};
        }
        if (waylandKeyboard_) {
            return getWaylandWait();
        }
        constexpr int pollIntervalMs = 8;
        return xWindow_ ? xWindow_->getWait() : Wait{-1, pollIntervalMs};
    }

    void handleEvent(const SDL_Event& event) {
        switch (event.type) {
        case SDL_SYSWMEVENT: return handleXEvent(event.syswm.msg->msg.x11.event);
        case SDL_WINDOWEVENT: return handleWindowEvent(event.window);
        case SDL_KEYDOWN:
        case SDL_KEYUP: return handleKey(event.key);
        case SDL_TEXTINPUT:
            if (!waylandKeyboard_ || !waylandKeyboard_->hadKeyDown()) {
                getKeyboard().reportText(event.text.text);
            }
            return;
        case SDL_MOUSEMOTION:
            return handlePointer(Kind::PointerMove, event.motion.x, event.motion.y);
        case SDL_MOUSEBUTTONDOWN: return handleButton(Kind::MousePress, event.button);
        case SDL_MOUSEBUTTONUP: return handleButton(Kind::MouseRelease, event.button);
        case SDL_MOUSEWHEEL:
            if (event.wheel.y != 0) {
                queueEvent({.kind = Kind::Wheel, .y = static_cast<float>(event.wheel.y)});
            }
            return;
        default: return;
        }
    }

    /// SDL queues each X event just before the events that it derives from it.
    void handleXEvent(const XEvent& event) {
        if (xWindow_) {
            xWindow_->handleEvent(event);
            xKeyboard_->handleEvent(
                event); // The text comes from SDL, which supports input methods.
            if (XWindow::isFocusLoss(event)) {
                handleFocusLoss();
            }
        }
    }

    void handleKey(const SDL_KeyboardEvent& event) {
        if (xKeyboard_ || waylandKeyboard_) {
            return;
        }
        SDL_Event next;
        const bool hasText =
            SDL_PeepEvents(&next, 1, SDL_PEEKEVENT, SDL_KEYDOWN, SDL_TEXTINPUT) == 1 &&
            next.type == SDL_TEXTINPUT;
        const TranslatedKey key = translateSdlKey(event.keysym, hasText ? next.text.text : "");
        if (event.type == SDL_KEYDOWN) {
            getKeyboard().pressKey(event.keysym.scancode, key, event.repeat != 0);
        } else {
            getKeyboard().releaseKey(event.keysym.scancode, key.modifiers);
        }
    }

    void handleWindowEvent(const SDL_WindowEvent& event) {
        if (event.event == SDL_WINDOWEVENT_SIZE_CHANGED) {
            updateRasterSize();
        } else if (event.event == SDL_WINDOWEVENT_EXPOSED) {
            handleExpose();
        } else if (event.event == SDL_WINDOWEVENT_CLOSE) {
            queueEvent({Kind::Close});
        } else if (event.event == SDL_WINDOWEVENT_FOCUS_LOST && !xWindow_) {
            handleFocusLoss();
        }
        if (!xWindow_) {
            updateRasterSize(); // Moving to another output changes the scale but not the size.
            updateWindowState();
        }
    }

    /// The position stays as it is: Wayland does not reveal it.
    void updateWindowState() {
        WindowState& state = getWindowState();
        const Uint32 flags = SDL_GetWindowFlags(window_);
        state.isFullScreen = (flags & SDL_WINDOW_FULLSCREEN) != 0;
        state.isMaximized = (flags & SDL_WINDOW_MAXIMIZED) != 0;
        if (!state.isFullScreen && !state.isMaximized) {
            SDL_GetWindowSize(window_, &state.width, &state.height);
        }
    }

    void handlePointer(Kind kind, int x, int y, MouseButton button = {}) {
        queuePointerEvent(kind, static_cast<int>(x * outputScale_),
                          static_cast<int>(y * outputScale_), button);
    }

    void handleButton(Kind kind, const SDL_MouseButtonEvent& event) {
        if (event.button >= SDL_BUTTON_LEFT && event.button <= SDL_BUTTON_RIGHT) {
            handlePointer(kind, event.x, event.y,
                          static_cast<MouseButton>(event.button - SDL_BUTTON_LEFT));
        }
    }

    bool hasVideo_ = false;
    SDL_Window* window_ = nullptr;
    std::unique_ptr<SdlPresenter> presenter_;
    /// Both are set with the X11 driver only.
    std::optional<XWindow> xWindow_;
    std::optional<XKeyboard> xKeyboard_;
    /// Both are set with the Wayland driver only.
    wl_display* waylandConnection_ = nullptr;
    std::optional<WaylandKeyboard> waylandKeyboard_;
    /// Pixels per window unit.
    float outputScale_ = 1;
    std::string errorMessage_;
};

} // namespace
} // namespace arcade

ARCADE_WINDOW_DISPLAY(arcade::SdlDisplay, "SDL2")
