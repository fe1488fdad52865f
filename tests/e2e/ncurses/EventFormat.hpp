#pragma once

#include <arcade/device/DeviceEvent.hpp>

#include <cstdint>
#include <span>
#include <string>

namespace arcade {

inline std::string formatKey(std::uint32_t code) {
    constexpr const char* names[] = {"Up",     "Down", "Left",      "Right",    "Enter",
                                     "Escape", "Tab",  "Backspace", "Insert",   "Delete",
                                     "Home",   "End",  "PageUp",    "PageDown", "Pause"};
    if (code >= KeyF1) {
        return "F" + std::to_string(code - KeyF1 + 1);
    }
    if (code >= KeyUp) {
        return names[code - KeyUp];
    }
    return code > ' ' && code <= '~' ? std::string(1, static_cast<char>(code))
                                     : "#" + std::to_string(code);
}

inline std::string formatEvent(const DeviceEvent& event) {
    using Kind = DeviceEvent::Kind;
    std::string key = std::string((event.modifiers & Ctrl) != 0 ? "Ctrl+" : "") +
                      ((event.modifiers & Alt) != 0 ? "Alt+" : "") +
                      ((event.modifiers & Shift) != 0 ? "Shift+" : "") + formatKey(event.code);
    const std::string position = "@" + std::to_string(static_cast<int>(event.x)) + "," +
                                 std::to_string(static_cast<int>(event.y));
    switch (event.kind) {
    case Kind::KeyTap: return key;
    case Kind::KeyPress: return "press:" + key;
    case Kind::KeyRepeat: return "repeat:" + key;
    case Kind::KeyRelease: return "release:" + key;
    case Kind::KeySymbol: return "symbol:" + key;
    case Kind::Text: return "text:" + key;
    case Kind::PointerMove: return "move" + position;
    case Kind::MousePress: return "down" + std::to_string(event.code) + position;
    case Kind::MouseRelease: return "up" + std::to_string(event.code) + position;
    case Kind::Wheel: return event.y > 0 ? "wheel+" : "wheel-";
    case Kind::FocusLost: return "blur";
    case Kind::Redraw: return "redraw";
    case Kind::Lost: return "lost";
    default: return "?";
    }
}

/// Adds a word for each event.
inline void appendEvents(std::string& words, std::span<const DeviceEvent> events) {
    for (const DeviceEvent& event : events) {
        words += (words.empty() ? "" : " ") + formatEvent(event);
    }
}

} // namespace arcade
