#pragma once

#include "TempHome.hpp"

#include <arcade/Point.hpp>

#include <cstdint>
#include <memory>

namespace arcade::rig {

/// Pixels as 0xRRGGBB, top row first.
struct Picture {
    int width = 0, height = 0;
    std::vector<std::uint32_t> pixels;

    [[nodiscard]] std::uint32_t at(Point pixel) const {
        return pixels.at(static_cast<std::size_t>(pixel.y) * width + pixel.x);
    }
    [[nodiscard]] int count(std::uint32_t color) const;

    friend bool operator==(const Picture&, const Picture&) = default;
};

/// A private Xvfb with real key and mouse input. "The window" is the topmost one with a title.
class XServer {
public:
    enum class Manager { None, Openbox };

    explicit XServer(Manager manager = Manager::None, Point size = {1280, 800},
                     Arguments options = {});
    ~XServer();
    XServer(const XServer&) = delete;
    XServer& operator=(const XServer&) = delete;

    /// The value for DISPLAY.
    [[nodiscard]] const std::string& name() const { return name_; }
    /// The command with this server as its DISPLAY.
    [[nodiscard]] Command on(const Command& command) const {
        return command.with("DISPLAY", name_);
    }
    /// Terminates the server while its clients are connected. Only destruction may follow.
    void stop();

    /// The window's id, or 0 if there is none.
    [[nodiscard]] unsigned long window() const;
    /// Waits for a window other than `previous`, and gives it the keyboard focus.
    [[nodiscard]] bool focusWindow(unsigned long previous = 0) const;
    /// A screenshot of the window. Empty if there is no window.
    [[nodiscard]] Picture picture() const;
    /// Waits until the window has a pixel of `color`.
    [[nodiscard]] bool waitFor(std::uint32_t color) const;

    /// Keys have xdotool's names: "Left", "F6", "ctrl+q".
    void key(const std::string& name) const { xdotool({"key", name}); }
    void keyDown(const std::string& name) const { xdotool({"keydown", name}); }
    void keyUp(const std::string& name) const { xdotool({"keyup", name}); }
    void type(const std::string& text) const { xdotool({"type", "--", text}); }
    /// `position` is in pixels, relative to the window.
    void movePointer(Point position) const;
    /// 1 is left, 3 right, 4 and 5 the wheel.
    void click(int button = 1) const { xdotool({"click", std::to_string(button)}); }
    /// Throws if it fails.
    void xdotool(Arguments arguments) const;

private:
    struct Connection;

    TempHome home_;
    std::unique_ptr<Process> server_, manager_;
    std::string name_;
    std::unique_ptr<Connection> connection_;
};

} // namespace arcade::rig
