#pragma once

#include "graphicals/window/Keyboard.hpp"
#include "graphicals/window/KeysymTranslator.hpp"
#include "graphicals/window/Xlib.hpp"

#include <array>
#include <string>

namespace arcade {

/// Translates X key events with the server's keymap. SDL and SFML use tables of their own, which
/// ignore xkb options and do not give the character of a shifted key.
class XKeyboard {
public:
    /// `keyboard` receives the keys, and must outlive this object.
    XKeyboard(Display* connection, Keyboard& keyboard);

    /// Takes every event of the connection, in order. Returns the UTF-8 that `event` typed.
    std::string handleEvent(XEvent event);

private:
    std::string handlePress(const XKeyEvent& event);
    [[nodiscard]] bool isDown(unsigned keycode) const;
    void setDown(unsigned keycode, bool down);

    Keyboard* keyboard_;
    /// One bit for each keycode.
    std::array<char, 32> keyBits_{};
    ::Time lastKeyTime_ = CurrentTime;
    XKeyEvent lastRelease_{};
    /// Events with a lower serial number were sent before detectable auto-repeat was enabled.
    unsigned long detectableRepeatSerial_ = 0;
    KeysymTranslator translator_;
};

} // namespace arcade
