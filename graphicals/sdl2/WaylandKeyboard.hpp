#pragma once

#include "graphicals/window/Keyboard.hpp"
#include "graphicals/window/KeysymTranslator.hpp"

#include <wayland-client.h>
#include <xkbcommon/xkbcommon.h>

#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>

namespace arcade {

/// Reads the first seat's keys with the compositor's keymap, because SDL derives modifiers from
/// physical keys and so ignores xkb options. Its listeners run when SDL dispatches the connection.
class WaylandKeyboard {
public:
    /// `connection` and `keyboard` must outlive this object.
    WaylandKeyboard(wl_display* connection, Keyboard& keyboard);
    WaylandKeyboard(const WaylandKeyboard&) = delete;
    WaylandKeyboard& operator=(const WaylandKeyboard&) = delete;

    /// Call before each dispatch. Auto-repeat is the client's job on Wayland.
    void beginDispatch();
    /// Call after each dispatch.
    void repeatHeldKey();
    /// Whether a key was down during the last dispatch. If none was, text is from an input method.
    [[nodiscard]] bool hadKeyDown() const { return hadKeyDown_; }
    /// The time until repeatHeldKey() is due, or -1.
    [[nodiscard]] int getTimeoutMs() const;

private:
    using Clock = std::chrono::steady_clock;
    template <class Object> using Handle = std::unique_ptr<Object, void (*)(Object*)>;

    struct Repeat {
        unsigned keycode;
        Clock::time_point deadline;
    };

    void bindSeat(std::uint32_t name, std::uint32_t version);
    void bindKeyboard();
    void loadKeymap(int descriptor, std::uint32_t size);
    void handleKey(unsigned keycode, bool isPressed);
    void pressKey(unsigned keycode, bool isRepeat);
    [[nodiscard]] std::uint8_t getModifiers() const;

    Keyboard* keyboard_;
    KeysymTranslator translator_;
    Handle<wl_registry> registry_;
    Handle<wl_seat> seat_{nullptr, wl_seat_destroy};
    Handle<wl_keyboard> device_{nullptr, wl_keyboard_destroy};
    /// `labelState_` has the layout and Num Lock of `state_`, and no other modifier.
    Handle<xkb_state> state_{nullptr, xkb_state_unref}, labelState_{nullptr, xkb_state_unref};
    std::optional<Repeat> repeat_;
    Clock::duration repeatDelay_{}, repeatInterval_{};
    bool hadKeyDown_ = false;
};

} // namespace arcade
