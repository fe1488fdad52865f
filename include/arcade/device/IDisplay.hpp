#pragma once

#include <arcade/Board.hpp>
#include <arcade/Rect.hpp>
#include <arcade/device/Device.hpp>
#include <arcade/device/DeviceEvent.hpp>

namespace arcade {

/// Where a board was drawn, in character cells with fractions.
struct Placement {
    /// The top left of cell (0, 0), which may be scrolled out of view.
    float x = 0, y = 0;
    float cellWidth = 0, cellHeight = 0;
    /// The part in view.
    float left = 0, top = 0, right = 0, bottom = 0;
};

/// What a screen is drawn on. Each frame starts black and later calls cover earlier ones.
/// What falls outside is clipped. Arguments are valid only during the call.
class ICanvas {
public:
    virtual ~ICanvas() = default;

    /// In character cells. The host needs 80 by 24.
    [[nodiscard]] virtual Point size() const = 0;
    /// Fills `area` and draws a line through its outermost cells. Default leaves either out.
    virtual void drawRect(Rect area, Color fill, Color border) = 0;
    /// One line of printable UTF-8; a wide character takes two cells. A Default background keeps
    /// the colour underneath. Without colours, text on a light background is shown reversed.
    virtual void drawText(Point at, const char* text, Color color, Color background) = 0;
    /// Centres the board in `area`. A frame may have several.
    virtual Placement drawGrid(Rect area, const Board& board) = 0;
};

/// Export one with ARCADE_DISPLAY. The host makes every call from one thread, and keeps the library
/// loaded. It destroys the object for a swap and for Ctrl+Z, and may then create another.
/// No method may throw, exit or wait for long, and the host owns all signals.
class IDisplay : public ICanvas {
public:
    /// Called first. Null on success, else a one-line reason that lives as long as the object.
    /// A terminal display duplicates descriptors 0 and 1 here: the host then redirects 1 and 2.
    virtual const char* open() = 0;
    /// Shows what was drawn since the last present(), sending only what changed. Over a slow link
    /// it may put that off until a later nextEvent().
    virtual void present() = 0;
    /// Never blocks. The host calls it until it returns false before each wait, and after SIGWINCH.
    virtual bool nextEvent(DeviceEvent& event) = 0;
    [[nodiscard]] virtual Wait wait() const = 0;
    virtual void setFullScreen(bool /*on*/) {}
    /// Called from a signal handler when the host is dying: restore the terminal, with
    /// async-signal-safe calls only.
    virtual void rescue() noexcept {}
};

} // namespace arcade

/// `surface` is arcade::Surface::Window or arcade::Surface::Terminal.
#define ARCADE_DISPLAY(Class, title, surface) ARCADE_DEVICE(Display, Class, title, surface)
