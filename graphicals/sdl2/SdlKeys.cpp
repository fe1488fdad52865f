#include "graphicals/sdl2/SdlKeys.hpp"

#include "graphicals/raster/CodePointInfo.hpp"
#include "graphicals/window/KeyCode.hpp"

#include <cstdint>
#include <string_view>

namespace arcade {
namespace {

char32_t getKeypadCode(const SDL_Keysym& key) {
    // In SDL's order, from SDLK_KP_DIVIDE to SDLK_KP_PERIOD.
    constexpr char32_t withNumLock[] = {'/', '*', '-', '+', KeyEnter, '1', '2', '3',
                                        '4', '5', '6', '7', '8',      '9', '0', '.'};
    constexpr char32_t withoutNumLock[] = {
        '/',     '*', '-',      '+',     KeyEnter, KeyEnd,    KeyDown,   KeyPageDown,
        KeyLeft, 0,   KeyRight, KeyHome, KeyUp,    KeyPageUp, KeyInsert, KeyDelete};
    return ((key.mod & KMOD_NUM) != 0 ? withNumLock : withoutNumLock)[key.sym - SDLK_KP_DIVIDE];
}

char32_t getUsLabel(SDL_Scancode scancode) {
    // In SDL's order, from SDL_SCANCODE_A to SDL_SCANCODE_SLASH.
    constexpr std::string_view labels = R"(abcdefghijklmnopqrstuvwxyz                 []\ ;'`,./)";
    const auto index = static_cast<unsigned>(scancode - SDL_SCANCODE_A);
    return index < labels.size() && labels[index] != ' ' ? labels[index] : 0;
}

char32_t getCode(const SDL_Keysym& key) {
    switch (key.sym) {
    case SDLK_UP: return KeyUp;
    case SDLK_DOWN: return KeyDown;
    case SDLK_LEFT: return KeyLeft;
    case SDLK_RIGHT: return KeyRight;
    case SDLK_RETURN: return KeyEnter;
    case SDLK_ESCAPE: return KeyEscape;
    case SDLK_TAB: return KeyTab;
    case SDLK_BACKSPACE: return KeyBackspace;
    case SDLK_INSERT: return KeyInsert;
    case SDLK_DELETE: return KeyDelete;
    case SDLK_HOME: return KeyHome;
    case SDLK_END: return KeyEnd;
    case SDLK_PAGEUP: return KeyPageUp;
    case SDLK_PAGEDOWN: return KeyPageDown;
    case SDLK_PAUSE: return KeyPause;
    default: break;
    }
    if (key.sym >= SDLK_F1 && key.sym <= SDLK_F12) {
        return KeyF1 + (key.sym - SDLK_F1);
    }
    if (key.sym >= SDLK_KP_DIVIDE && key.sym <= SDLK_KP_PERIOD) {
        return getKeypadCode(key);
    }
    if (key.sym < ' ' || (key.sym & SDLK_SCANCODE_MASK) != 0) {
        return 0;
    }
    return getKeyCode(key.sym, getUsLabel(key.scancode));
}

std::uint8_t getModifiers(const SDL_Keysym& key) {
    return ((key.mod & KMOD_CTRL) != 0 ? Ctrl : 0) | ((key.mod & KMOD_ALT) != 0 ? Alt : 0) |
           ((key.mod & KMOD_SHIFT) != 0 ? Shift : 0);
}

} // namespace

TranslatedKey translateSdlKey(const SDL_Keysym& key, std::string_view text) {
    const char32_t symbol = text.empty() ? 0 : consumeCodePoint(text).code;
    return {getCode(key), symbol, getModifiers(key)};
}

} // namespace arcade
