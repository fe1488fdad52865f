#pragma once

#include "graphicals/window/Keyboard.hpp"

#include <xkbcommon/xkbcommon-compose.h>

#include <cstdint>
#include <memory>
#include <string>

namespace arcade {

struct XkbKeyPress {
    unsigned keycode;
    /// The keysym in the active layout with Num Lock applied, and the one with all modifiers.
    xkb_keysym_t label, keysym;
    std::uint8_t modifiers;
    bool isRepeat;
};

/// Converts the xkb keysyms of X11 and Wayland to key presses, and handles compose sequences.
class KeysymTranslator {
public:
    /// Passes `press` to `keyboard`, and returns the UTF-8 that it typed.
    std::string translatePress(const XkbKeyPress& press, Keyboard& keyboard);

private:
    xkb_compose_status feedCompose(xkb_keysym_t keysym);

    std::unique_ptr<xkb_compose_state, void (*)(xkb_compose_state*)> composeState_{
        nullptr, xkb_compose_state_unref};
};

} // namespace arcade
