#include "graphicals/ncurses/InputParser.hpp"

#include <cstdlib>

namespace {

void checkEvents(std::span<const arcade::DeviceEvent> events) {
    using Kind = arcade::DeviceEvent::Kind;
    for (const arcade::DeviceEvent& event : events) {
        const bool control = event.code < ' ' || (event.code >= 0x7f && event.code < 0xa0);
        const bool key = event.kind <= Kind::KeyTap, text = event.kind == Kind::Text;
        if ((key && (control || event.code > arcade::KeyF12)) ||
            (text && (control || event.code >= arcade::KeyUp))) {
            std::abort();
        }
    }
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    constexpr std::uint8_t timeoutMarker = 0xff; // Never part of UTF-8.
    arcade::terminal::InputParser parser;
    for (const std::uint8_t byte : std::span(bytes, size)) {
        checkEvents(byte == timeoutMarker ? parser.expire() : parser.feed(static_cast<char>(byte)));
    }
    return 0;
}
