#pragma once

#include <arcade/device/DeviceEvent.hpp>

#include <cstdint>
#include <deque>
#include <map>
#include <string_view>

namespace arcade {

struct TranslatedKey {
    /// The DeviceEvent code, or 0 if the key has no label.
    char32_t code = 0;
    /// The character that the key produces with the active modifiers, or 0.
    char32_t symbol = 0;
    std::uint8_t modifiers = 0;
};

/// Converts a window system's key presses to DeviceEvents. A `scancode` identifies a physical key.
class Keyboard {
public:
    explicit Keyboard(std::deque<DeviceEvent>& events) : events_(&events) {}

    /// `isRepeat` means that the key was already down.
    void pressKey(int scancode, TranslatedKey key, bool isRepeat);
    void releaseKey(int scancode, std::uint8_t modifiers);
    /// Releases each held key for which `isUp(scancode)` is true.
    template <class Predicate> void releaseKeysIf(Predicate isUp) {
        for (auto key = heldKeys_.begin(); key != heldKeys_.end();) {
            if (const int scancode = key++->first; isUp(scancode)) {
                releaseKey(scancode, 0);
            }
        }
    }

    /// The next text is the result of a compose sequence. It has no key of its own, so a single
    /// character is also reported as a press and a release, as in a terminal.
    void expectComposedText() { textMode_ = TextMode::Composed; }
    /// Reports the printable characters of the UTF-8 `text` that the last press produced.
    void reportText(std::string_view text);

private:
    enum class TextMode { Normal, Suppressed, Composed };

    std::deque<DeviceEvent>* events_;
    std::map<int, char32_t> heldKeys_;
    TextMode textMode_ = TextMode::Normal;
};

} // namespace arcade
