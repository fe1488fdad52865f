#include "graphicals/sdl2/WaylandKeyboard.hpp"

#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <cstring>

namespace arcade {
namespace {

WaylandKeyboard& getSelf(void* data) {
    return *static_cast<WaylandKeyboard*>(data);
}

} // namespace

WaylandKeyboard::WaylandKeyboard(wl_display* connection, Keyboard& keyboard)
    : keyboard_(&keyboard), registry_(wl_display_get_registry(connection), wl_registry_destroy) {
    static constexpr wl_registry_listener listener{
        .global =
            [](void* data, wl_registry*, std::uint32_t name, const char* interface,
               std::uint32_t version) {
                if (std::strcmp(interface, wl_seat_interface.name) == 0 && !getSelf(data).seat_) {
                    getSelf(data).bindSeat(name, version);
                }
            },
        .global_remove = [](auto...) {}};
    wl_registry_add_listener(registry_.get(), &listener, this);
    // One round trip for the seat and one for its capabilities, so that no key is missed.
    wl_display_roundtrip(connection);
    wl_display_roundtrip(connection);
}

void WaylandKeyboard::bindSeat(std::uint32_t name, std::uint32_t version) {
    static constexpr wl_seat_listener listener{
        .capabilities =
            [](void* data, wl_seat*, std::uint32_t capabilities) {
                WaylandKeyboard& self = getSelf(data);
                if ((capabilities & WL_SEAT_CAPABILITY_KEYBOARD) == 0) {
                    self.device_.reset();
                    self.repeat_.reset();
                } else if (!self.device_) {
                    self.bindKeyboard();
                }
            },
        .name = [](auto...) {}};
    constexpr std::uint32_t maxVersion = WL_KEYBOARD_REPEAT_INFO_SINCE_VERSION;
    seat_.reset(static_cast<wl_seat*>(wl_registry_bind(registry_.get(), name, &wl_seat_interface,
                                                       std::min(version, maxVersion))));
    wl_seat_add_listener(seat_.get(), &listener, this);
}

void WaylandKeyboard::bindKeyboard() {
    using std::uint32_t;
    static constexpr wl_keyboard_listener listener{
        .keymap = [](void* data, wl_keyboard*, uint32_t, int descriptor,
                     uint32_t size) { getSelf(data).loadKeymap(descriptor, size); },
        .enter = [](auto...) {},
        .leave =
            [](void* data, wl_keyboard*, uint32_t, wl_surface*) {
                getSelf(data).repeat_.reset();
                getSelf(data).keyboard_->releaseKeysIf([](int) { return true; });
            },
        .key =
            [](void* data, wl_keyboard*, uint32_t, uint32_t, uint32_t key, uint32_t state) {
                constexpr unsigned evdevOffset = 8;
                getSelf(data).handleKey(key + evdevOffset, state == WL_KEYBOARD_KEY_STATE_PRESSED);
            },
        .modifiers =
            [](void* data, wl_keyboard*, uint32_t, uint32_t depressed, uint32_t latched,
               uint32_t locked, uint32_t layout) {
                constexpr uint32_t numLockMask = 1 << 4; // Mod2, in every xkb keymap.
                if (const WaylandKeyboard& self = getSelf(data); self.state_) {
                    xkb_state_update_mask(self.state_.get(), depressed, latched, locked, 0, 0,
                                          layout);
                    xkb_state_update_mask(self.labelState_.get(), 0, 0, locked & numLockMask, 0, 0,
                                          layout);
                }
            },
        .repeat_info =
            [](void* data, wl_keyboard*, int keysPerSecond, int delayMs) {
                constexpr Clock::duration second = std::chrono::seconds(1);
                getSelf(data).repeatDelay_ = std::chrono::milliseconds(delayMs);
                getSelf(data).repeatInterval_ =
                    keysPerSecond > 0 ? second / keysPerSecond : 0 * second;
            }};
    device_.reset(wl_seat_get_keyboard(seat_.get()));
    wl_keyboard_add_listener(device_.get(), &listener, this);
}

void WaylandKeyboard::loadKeymap(int descriptor, std::uint32_t size) {
    void* text = mmap(nullptr, size, PROT_READ, MAP_PRIVATE, descriptor, 0);
    close(descriptor);
    if (text == MAP_FAILED) {
        return;
    }
    const Handle<xkb_context> context(xkb_context_new(XKB_CONTEXT_NO_DEFAULT_INCLUDES),
                                      xkb_context_unref);
    const Handle<xkb_keymap> keymap(
        context ? xkb_keymap_new_from_buffer(context.get(), static_cast<const char*>(text),
                                             strnlen(static_cast<const char*>(text), size),
                                             XKB_KEYMAP_FORMAT_TEXT_V1, XKB_KEYMAP_COMPILE_NO_FLAGS)
                : nullptr,
        xkb_keymap_unref);
    munmap(text, size);
    if (keymap) {
        state_.reset(xkb_state_new(keymap.get()));
        labelState_.reset(xkb_state_new(keymap.get()));
    }
}

void WaylandKeyboard::handleKey(unsigned keycode, bool isPressed) {
    if (!state_) {
        return;
    }
    if (!isPressed) {
        if (repeat_ && repeat_->keycode == keycode) {
            repeat_.reset();
        }
        keyboard_->releaseKey(static_cast<int>(keycode), getModifiers());
        return;
    }
    hadKeyDown_ = true;
    pressKey(keycode, false);
    if (repeatInterval_.count() > 0 &&
        xkb_keymap_key_repeats(xkb_state_get_keymap(state_.get()), keycode) != 0) {
        repeat_ = {keycode, Clock::now() + repeatDelay_};
    }
}

void WaylandKeyboard::pressKey(unsigned keycode, bool isRepeat) {
    keyboard_->reportText(translator_.translatePress(
        {keycode, xkb_state_key_get_one_sym(labelState_.get(), keycode),
         xkb_state_key_get_one_sym(state_.get(), keycode), getModifiers(), isRepeat},
        *keyboard_));
}

std::uint8_t WaylandKeyboard::getModifiers() const {
    const auto isActive = [&](const char* name) {
        return xkb_state_mod_name_is_active(state_.get(), name, XKB_STATE_MODS_EFFECTIVE) > 0;
    };
    return (isActive(XKB_MOD_NAME_CTRL) ? Ctrl : 0) | (isActive(XKB_MOD_NAME_ALT) ? Alt : 0) |
           (isActive(XKB_MOD_NAME_SHIFT) ? Shift : 0);
}

void WaylandKeyboard::beginDispatch() {
    hadKeyDown_ = repeat_.has_value();
}

void WaylandKeyboard::repeatHeldKey() {
    if (repeat_ && Clock::now() >= repeat_->deadline) {
        repeat_->deadline = Clock::now() + repeatInterval_;
        pressKey(repeat_->keycode, true);
    }
}

int WaylandKeyboard::getTimeoutMs() const {
    if (!repeat_) {
        return -1;
    }
    const auto remaining =
        std::chrono::ceil<std::chrono::milliseconds>(repeat_->deadline - Clock::now());
    return std::max(static_cast<int>(remaining.count()), 0);
}

} // namespace arcade
