#include "graphicals/window/KeysymTranslator.hpp"

#include "graphicals/window/KeyCode.hpp"

#include <string>
#include <string_view>

namespace arcade {
namespace {

char32_t getNamedKey(xkb_keysym_t keysym) {
    if (keysym >= XKB_KEY_F1 && keysym <= XKB_KEY_F12) {
        return KeyF1 + (keysym - XKB_KEY_F1);
    }
    constexpr struct {
        xkb_keysym_t keysym, keypad;
        Key key;
    } names[] = {
        {XKB_KEY_Up, XKB_KEY_KP_Up, KeyUp},
        {XKB_KEY_Down, XKB_KEY_KP_Down, KeyDown},
        {XKB_KEY_Left, XKB_KEY_KP_Left, KeyLeft},
        {XKB_KEY_Right, XKB_KEY_KP_Right, KeyRight},
        {XKB_KEY_Return, XKB_KEY_KP_Enter, KeyEnter},
        {XKB_KEY_Escape, XKB_KEY_Escape, KeyEscape},
        {XKB_KEY_Tab, XKB_KEY_KP_Tab, KeyTab},
        {XKB_KEY_BackSpace, XKB_KEY_BackSpace, KeyBackspace},
        {XKB_KEY_Insert, XKB_KEY_KP_Insert, KeyInsert},
        {XKB_KEY_Delete, XKB_KEY_KP_Delete, KeyDelete},
        {XKB_KEY_Home, XKB_KEY_KP_Home, KeyHome},
        {XKB_KEY_End, XKB_KEY_KP_End, KeyEnd},
        {XKB_KEY_Page_Up, XKB_KEY_KP_Page_Up, KeyPageUp},
        {XKB_KEY_Page_Down, XKB_KEY_KP_Page_Down, KeyPageDown},
        {XKB_KEY_Pause, XKB_KEY_Pause, KeyPause},
    };
    for (const auto& name : names) {
        if (keysym == name.keysym || keysym == name.keypad) {
            return name.key;
        }
    }
    return 0;
}

char32_t getUsLabel(unsigned keycode) {
    constexpr unsigned keycodeOfQ = 24;
    constexpr std::string_view labels = R"(qwertyuiop[]  asdfghjkl;'` \zxcvbnm,./)";
    const unsigned index = keycode - keycodeOfQ;
    return index < labels.size() && labels[index] != ' ' ? labels[index] : 0;
}

char32_t getCode(const XkbKeyPress& press) {
    if (const char32_t named = getNamedKey(press.label)) {
        return named;
    }
    const char32_t label = xkb_keysym_to_utf32(xkb_keysym_to_lower(press.label));
    return label < ' ' ? 0 : getKeyCode(label, getUsLabel(press.keycode));
}

xkb_compose_state* createComposeState() {
    xkb_context* context = xkb_context_new(XKB_CONTEXT_NO_DEFAULT_INCLUDES);
    // Nearly every locale uses this table, and ~/.XCompose takes precedence over it.
    xkb_compose_table* table =
        context == nullptr ? nullptr
                           : xkb_compose_table_new_from_locale(context, "en_US.UTF-8",
                                                               XKB_COMPOSE_COMPILE_NO_FLAGS);
    xkb_compose_state* state =
        table == nullptr ? nullptr : xkb_compose_state_new(table, XKB_COMPOSE_STATE_NO_FLAGS);
    xkb_compose_table_unref(table);
    xkb_context_unref(context);
    return state;
}

} // namespace

std::string KeysymTranslator::translatePress(const XkbKeyPress& press, Keyboard& keyboard) {
    const xkb_compose_status status = feedCompose(press.keysym);
    char text[64]{};
    if (status == XKB_COMPOSE_COMPOSED) {
        keyboard.expectComposedText();
        xkb_compose_state_get_utf8(composeState_.get(), text, sizeof text);
    } else if (status != XKB_COMPOSE_COMPOSING) {
        keyboard.pressKey(static_cast<int>(press.keycode),
                          {getCode(press), xkb_keysym_to_utf32(press.keysym), press.modifiers},
                          press.isRepeat);
    }
    if (status == XKB_COMPOSE_NOTHING) {
        xkb_keysym_to_utf8(press.keysym, text, sizeof text);
    }
    return text;
}

xkb_compose_status KeysymTranslator::feedCompose(xkb_keysym_t keysym) {
    const bool isDeadKey = keysym >= XKB_KEY_dead_grave && keysym <= XKB_KEY_dead_greek;
    if (!composeState_ && (isDeadKey || keysym == XKB_KEY_Multi_key)) {
        composeState_.reset(createComposeState()); // Loaded lazily: it takes milliseconds.
    }
    const bool isAccepted = composeState_ && xkb_compose_state_feed(composeState_.get(), keysym) ==
                                                 XKB_COMPOSE_FEED_ACCEPTED;
    return isAccepted ? xkb_compose_state_get_status(composeState_.get()) : XKB_COMPOSE_NOTHING;
}

} // namespace arcade
