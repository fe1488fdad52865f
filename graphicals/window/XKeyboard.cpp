#include "graphicals/window/XKeyboard.hpp"

#include <algorithm>
#include <cstdint>
#include <string>

namespace arcade {
namespace {

xkb_keysym_t lookUpKeysym(XKeyEvent event) {
    KeySym keysym = NoSymbol;
    XLookupString(&event, nullptr, 0, &keysym, nullptr);
    return static_cast<xkb_keysym_t>(keysym);
}

std::uint8_t getModifiers(const XKeyEvent& event) {
    return ((event.state & ControlMask) != 0 ? Ctrl : 0) |
           ((event.state & Mod1Mask) != 0 ? Alt : 0) | ((event.state & ShiftMask) != 0 ? Shift : 0);
}

} // namespace

XKeyboard::XKeyboard(Display* connection, Keyboard& keyboard) : keyboard_(&keyboard) {
    // Without this, a false release precedes each auto-repeat.
    XkbSetDetectableAutoRepeat(connection, True, nullptr);
    detectableRepeatSerial_ = XNextRequest(connection);
    XQueryKeymap(connection, keyBits_.data());
}

std::string XKeyboard::handleEvent(XEvent event) {
    if ((event.type == xKeyPress || event.type == xKeyRelease) && event.xkey.keycode != 0 &&
        event.xkey.time != CurrentTime) {
        // An input method sends back the events that it did not consume, possibly after later ones.
        constexpr std::uint32_t maxEchoDelayMs = 5000;
        const auto age = static_cast<std::uint32_t>(lastKeyTime_ - event.xkey.time);
        if (age > 0 && age < maxEchoDelayMs) {
            return {};
        }
        lastKeyTime_ = event.xkey.time;
    }
    if (event.type == xKeyPress) {
        return handlePress(event.xkey);
    }
    if (event.type == xKeyRelease) {
        setDown(event.xkey.keycode, false);
        lastRelease_ = event.xkey;
        keyboard_->releaseKey(static_cast<int>(event.xkey.keycode), getModifiers(event.xkey));
    } else if (event.type == KeymapNotify) {
        // It follows each FocusIn in order with the key events, so no press is misclassified.
        std::ranges::copy(event.xkeymap.key_vector, keyBits_.begin());
        keyboard_->releaseKeysIf([&](int keycode) { return !isDown(keycode); });
    } else if (event.type == MappingNotify) {
        XRefreshKeyboardMapping(&event.xmapping);
    }
    return {};
}

std::string XKeyboard::handlePress(const XKeyEvent& event) {
    if (event.keycode == 0) { // An input method commits text.
        keyboard_->expectComposedText();
        return {};
    }
    // A false release from before the constructor has the timestamp of its auto-repeat.
    const bool followsFalseRelease = lastRelease_.serial < detectableRepeatSerial_ &&
                                     lastRelease_.keycode == event.keycode &&
                                     lastRelease_.time == event.time;
    const bool isRepeat = isDown(event.keycode) || followsFalseRelease;
    setDown(event.keycode, true);
    constexpr unsigned layoutMask = 0x6000, numLockMask = Mod2Mask;
    XKeyEvent unmodified = event;
    unmodified.state &= layoutMask | numLockMask;
    return translator_.translatePress({event.keycode, lookUpKeysym(unmodified), lookUpKeysym(event),
                                       getModifiers(event), isRepeat},
                                      *keyboard_);
}

bool XKeyboard::isDown(unsigned keycode) const {
    return (keyBits_[keycode / 8 % keyBits_.size()] >> keycode % 8 & 1) != 0;
}

void XKeyboard::setDown(unsigned keycode, bool down) {
    char& byte = keyBits_[keycode / 8 % keyBits_.size()];
    const int bit = 1 << keycode % 8;
    byte = static_cast<char>(down ? byte | bit : byte & ~bit);
}

} // namespace arcade
