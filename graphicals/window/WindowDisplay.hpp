#pragma once

#include "graphicals/raster/Raster.hpp"
#include "graphicals/window/Keyboard.hpp"

#include <arcade/device/Extensions.hpp>
#include <arcade/device/IDisplay.hpp>

#include <deque>
#include <span>

namespace arcade {

/// The base of the window displays: their raster, event queue and window state.
class WindowDisplay : public IDisplay {
public:
    static constexpr const char* title = "ARCADE";

    [[nodiscard]] Point size() const final { return raster_.size(); }
    void drawRect(Rect area, Color fill, Color border) final {
        raster_.drawRect(area, fill, border);
    }
    void drawText(Point position, const char* text, Color color, Color background) final {
        raster_.drawText(position, text, color, background);
    }
    Placement drawGrid(Rect area, const Board& board) final {
        return raster_.drawGrid(area, board);
    }
    void present() final;
    bool nextEvent(DeviceEvent& event) final;
    [[nodiscard]] Wait wait() const final;

    /// The functions of WindowStateExtension. `display` is a WindowDisplay.
    static void setInitialState(IDisplay* display, const WindowState* state);
    static void getState(const IDisplay* display, WindowState* state);
    /// The function of SceneExtension.
    static Placement drawScene(IDisplay* display, const Rect* area, const abi::SceneView* scene) {
        return static_cast<WindowDisplay*>(display)->raster_.drawScene(*area, *scene);
    }

protected:
    /// Copies the `damage` rectangles of `raster` to the window.
    virtual void copyToWindow(const Raster& raster, std::span<const PixelRect> damage) = 0;
    /// Handles one event of the window system. Returns false if there is none.
    virtual bool processSystemEvent() = 0;
    [[nodiscard]] virtual Wait getSystemWait() const = 0;

    void queueEvent(DeviceEvent event) { events_.push_back(event); }
    /// `x` and `y` are in pixels.
    void queuePointerEvent(DeviceEvent::Kind kind, int x, int y, MouseButton button = {});
    /// Queues the window's last event. Nothing is drawn or read after it.
    void queueFinalEvent(DeviceEvent::Kind kind);
    /// `width` and `height` are in pixels.
    void handleResize(int width, int height);
    void handleExpose();
    void handleFocusLoss();
    Keyboard& getKeyboard() { return keyboard_; }
    /// Before open() the requested state, with a positive size. The subclass then updates it.
    WindowState& getWindowState() { return windowState_; }

private:
    Raster raster_{Raster::defaultWidth, Raster::defaultHeight};
    WindowState windowState_{.width = Raster::defaultWidth, .height = Raster::defaultHeight};
    std::deque<DeviceEvent> events_;
    Keyboard keyboard_{events_};
    bool isExposed_ = false;
    bool isClosed_ = false;
};

} // namespace arcade

/// Exports a subclass of WindowDisplay.
#define ARCADE_WINDOW_DISPLAY(Class, title)                                                        \
    ARCADE_DISPLAY(Class, title, arcade::Surface::Window)                                          \
    ARCADE_DEVICE_EXTENSION(arcade::WindowStateExtension{Class::setInitialState, Class::getState}, \
                            arcade::SceneExtension{Class::drawScene})
