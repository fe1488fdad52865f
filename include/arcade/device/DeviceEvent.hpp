#pragma once

#include <cstdint>

namespace arcade {

/// A key that has a character is that character's code point, in lower case and as labelled in the
/// current layout: `U'w'`, `U' '`. These are the others. A keypad key reports as its main-block
/// equivalent.
enum Key : char32_t {
    KeyUp = 0x110000,
    KeyDown,
    KeyLeft,
    KeyRight,
    KeyEnter,
    KeyEscape,
    KeyTab,
    KeyBackspace,
    KeyInsert,
    KeyDelete,
    KeyHome,
    KeyEnd,
    KeyPageUp,
    KeyPageDown,
    KeyPause,
    KeyF1, ///< F2 to F12 follow.
    KeyF12 = KeyF1 + 11,
};

enum Modifier : std::uint8_t { Ctrl = 1, Alt = 2, Shift = 4 };

enum class MouseButton : std::uint32_t { Left, Middle, Right };

enum class PadButton : std::uint32_t {
    A,
    B,
    X,
    Y,
    Back,
    Guide,
    Start,
    LeftStick,
    RightStick,
    LeftShoulder,
    RightShoulder,
    DPadUp,
    DPadDown,
    DPadLeft,
    DPadRight,
};

enum class PadAxis : std::uint32_t { LeftX, LeftY, RightX, RightY, LeftTrigger, RightTrigger };

/// A raw device event, before bindings apply.
struct DeviceEvent {
    enum class Kind : std::uint32_t {
        /// `code` is the key. A release has the code of its press, whatever the modifiers did.
        KeyPress,
        KeyRelease,
        /// The system's auto-repeat, or a key that was already down when the display got the focus.
        KeyRepeat,
        /// A press or a repeat from a terminal that reports no releases.
        KeyTap,
        /// `code` is a printable character. It follows the key event that typed it, if any.
        Text,
        /// `x` and `y` are in character cells, with fractions: (0.5, 0.5) is the first one's
        /// centre.
        PointerMove,
        /// `code` is a MouseButton, at `x` and `y`.
        MousePress,
        MouseRelease,
        /// `y` is in notches, positive away from the player.
        Wheel,
        /// `pad` is the lowest free index, from 0, and is stable until the pad is removed.
        PadAdded,
        PadRemoved,
        /// `code` is a PadButton.
        PadPress,
        PadRelease,
        /// `code` is a PadAxis and `x` its value: -1 (left, up) to 1, or 0 to 1 for a trigger.
        PadMove,
        FocusLost,
        /// The size changed, or the frame must be drawn again.
        Redraw,
        /// The player closed the window.
        Close,
        /// The terminal or the X server is gone. The host only destroys the display after this.
        Lost,
        /// Optional. It directly precedes a KeyPress, KeyRepeat or KeyTap whose key produces a
        /// character other than its label. `code` is that character, with Shift, AltGr and Caps
        /// Lock
        /// applied and Ctrl and Alt ignored: `U'+'` before Shift and `U'='` on a US layout.
        KeySymbol,
    };

    Kind kind = Kind::Redraw;
    std::uint32_t code = 0;
    /// Modifier bits, for key events. The modifier keys have no events of their own.
    std::uint8_t modifiers = 0;
    std::uint8_t pad = 0;
    float x = 0, y = 0;
};

/// When to read events next: once `descriptor` is readable or `milliseconds` have passed.
/// -1 stands for none of either.
struct Wait {
    int descriptor = -1;
    int milliseconds = -1;
};

} // namespace arcade
