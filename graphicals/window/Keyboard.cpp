#include "graphicals/window/Keyboard.hpp"

#include "graphicals/raster/CodePointInfo.hpp"

#include <cstdint>
#include <string_view>
#include <utility>

namespace arcade {
namespace {

bool isPrintableCharacter(char32_t code) {
    return code >= ' ' && (code < 0x7f || code >= 0xa0);
}

} // namespace

void Keyboard::pressKey(int scancode, TranslatedKey key, bool isRepeat) {
    using enum DeviceEvent::Kind;
    textMode_ = (key.modifiers & Ctrl) != 0 ? TextMode::Suppressed : TextMode::Normal;
    const char32_t symbol = isPrintableCharacter(key.symbol) ? key.symbol : 0;
    // A dead key has no label, but may produce a character with Shift.
    const char32_t code = key.code != 0 ? key.code : symbol;
    if (code == 0) {
        return;
    }
    const auto [held, isNew] = heldKeys_.try_emplace(scancode, code);
    if (symbol != 0 && symbol != held->second) {
        events_->push_back({KeySymbol, symbol});
    }
    events_->push_back({isNew && !isRepeat ? KeyPress : KeyRepeat, held->second, key.modifiers});
}

void Keyboard::releaseKey(int scancode, std::uint8_t modifiers) {
    if (textMode_ == TextMode::Suppressed) {
        textMode_ = TextMode::Normal;
    }
    if (const auto key = heldKeys_.extract(scancode)) {
        events_->push_back({DeviceEvent::Kind::KeyRelease, key.mapped(), modifiers});
    }
}

void Keyboard::reportText(std::string_view text) {
    using enum DeviceEvent::Kind;
    while (!text.empty() && textMode_ != TextMode::Suppressed) {
        const char32_t code = consumeCodePoint(text).code;
        const bool isComposed = std::exchange(textMode_, TextMode::Normal) == TextMode::Composed;
        if (!isPrintableCharacter(code)) {
            continue;
        }
        if (isComposed && text.empty()) {
            events_->insert(events_->end(), {{KeyPress, code}, {Text, code}, {KeyRelease, code}});
        } else {
            events_->push_back({Text, code});
        }
    }
}

} // namespace arcade
