#pragma once

#include "graphicals/window/Keyboard.hpp"

#include <SDL_keyboard.h>

#include <string_view>

namespace arcade {

/// For video drivers other than X11 and Wayland, such as KMSDRM. `text` is the UTF-8 that the key
/// typed, if any.
TranslatedKey translateSdlKey(const SDL_Keysym& key, std::string_view text);

} // namespace arcade
