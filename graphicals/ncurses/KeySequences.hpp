#pragma once

#include <arcade/device/DeviceEvent.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

namespace arcade::terminal {

/// The events that one byte completed. Events beyond the capacity are dropped.
class Events {
public:
    void add(const DeviceEvent& event) {
        if (count_ < events_.size()) {
            events_[count_++] = event;
        }
    }
    void clear() { count_ = 0; }
    [[nodiscard]] std::span<const DeviceEvent> getEvents() const {
        return {events_.data(), count_};
    }

private:
    std::array<DeviceEvent, 10> events_;
    std::size_t count_ = 0;
};

/// A control sequence: `ESC [ prefix fields final`, or `ESC O fields final`.
struct Sequence {
    static constexpr int maxFields = 4, maxParts = 8;

    /// One of `<=>?`, or `O` for the second form, or `[` for the Linux console's, or 0.
    char prefix = 0;
    char final = 0;
    /// Semicolons separate fields and colons their parts. 0 when left out.
    std::uint32_t numbers[maxFields][maxParts] = {};
    /// Where the next digit goes.
    int field = 0, part = 0;
    /// It contains a byte that no key, mouse or focus report does.
    bool isUnsupported = false;
};

/// Adds a Text event if `character` is printable.
void decodeText(char32_t character, Events& events);
/// A character that came by itself, or after ESC with Alt in `modifiers`.
void decodeCharacter(char32_t character, std::uint8_t modifiers, Events& events);
/// `button` holds xterm's button and motion bits. `column` and `row` count from 1.
void decodeMouse(std::uint32_t button, std::uint32_t column, std::uint32_t row, bool pressed,
                 Events& events);
/// Adds nothing for an unknown sequence. `releases` says that the terminal reports them.
void decodeSequence(const Sequence& sequence, bool releases, Events& events);

} // namespace arcade::terminal
