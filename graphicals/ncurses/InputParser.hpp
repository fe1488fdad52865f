#pragma once

#include "graphicals/ncurses/KeySequences.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

namespace arcade::terminal {

/// Turns a terminal's bytes into events, however they are split. It never allocates, so a signal
/// handler may use it. The events that a call returns are valid until the next call.
class InputParser {
public:
    std::span<const DeviceEvent> feed(char input);
    /// The milliseconds of silence after which expire() is due, or -1.
    [[nodiscard]] int getTimeoutMs() const;
    /// Ends an incomplete sequence: a lone ESC is the Escape key, and anything else is dropped.
    std::span<const DeviceEvent> expire();

    /// How many requests for device attributes the terminal has answered.
    [[nodiscard]] std::uint64_t getResponseCount() const { return responseCount_; }
    /// Whether the terminal has reported support for the kitty keyboard protocol.
    [[nodiscard]] bool supportsKitty() const { return supportsKitty_; }
    /// Whether the terminal has accepted kitty::graphicsQuery.
    [[nodiscard]] bool supportsGraphics() const { return supportsGraphics_; }
    /// Whether the terminal has confirmed that mouse positions are in pixels, not in cells.
    [[nodiscard]] bool reportsPixels() const { return reportsPixels_; }

private:
    enum class State { Ground, Escape, Character, Sequence, LegacyMouse, String, StringEscape };

    void handleGroundByte(std::uint8_t byte, std::uint8_t modifiers = 0);
    void handleEscapeByte(std::uint8_t byte);
    void handleUtf8Byte(std::uint8_t byte);
    void handleSequenceByte(std::uint8_t byte);
    void handleParameterByte(std::uint8_t byte);
    void finishSequence();
    void handleLegacyMouseByte(std::uint8_t byte);
    void handleStringByte(std::uint8_t byte);
    void emitCharacter(char32_t character);

    State state_ = State::Ground;
    Events events_;
    Sequence sequence_;
    /// A UTF-8 character or a legacy mouse report, while incomplete.
    std::array<std::uint8_t, 4> bytes_{};
    std::size_t byteCount_ = 0;
    std::uint8_t modifiers_ = 0;
    std::uint32_t legacyMouseButton_ = 0;
    std::uint64_t responseCount_ = 0;
    /// How many bytes of the current string match kitty::graphicsResponse, or npos.
    std::size_t matchedLength_ = 0;
    bool supportsKitty_ = false;
    bool supportsGraphics_ = false;
    bool reportsPixels_ = false;
    bool reportsReleases_ = false;
    bool isPasting_ = false;
};

} // namespace arcade::terminal
