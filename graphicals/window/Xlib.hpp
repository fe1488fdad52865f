#pragma once

// Xlib, without the macros that collide with ARCADE's names.

#include <X11/XKBlib.h>
#include <X11/Xlib.h>
#include <X11/Xutil.h>

namespace arcade {

inline constexpr int xKeyPress = KeyPress;
inline constexpr int xKeyRelease = KeyRelease;

} // namespace arcade

#undef KeyPress
#undef KeyRelease
#undef None
