#include "graphicals/ncurses/InputParser.hpp"

#include "graphicals/ncurses/KittyGraphics.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <cstdint>
#include <span>
#include <string_view>

namespace arcade::terminal {
namespace {

constexpr std::uint8_t escapeByte = 0x1b;
/// Leaves the host time to respond to Escape within 50 ms.
constexpr int escapeTimeoutMs = 40;
constexpr int sequenceTimeoutMs = 500;

} // namespace

std::span<const DeviceEvent> InputParser::feed(char input) {
    const auto byte = static_cast<std::uint8_t>(input);
    events_.clear();
    switch (state_) {
    case State::Ground: handleGroundByte(byte); break;
    case State::Escape: handleEscapeByte(byte); break;
    case State::Character: handleUtf8Byte(byte); break;
    case State::Sequence: handleSequenceByte(byte); break;
    case State::LegacyMouse: handleLegacyMouseByte(byte); break;
    case State::String: handleStringByte(byte); break;
    case State::StringEscape:
        byte == '\\' ? void(state_ = State::Ground) : handleEscapeByte(byte);
        break;
    }
    return events_.getEvents();
}

int InputParser::getTimeoutMs() const {
    if (state_ == State::Escape && !isPasting_ && !reportsReleases_) {
        return escapeTimeoutMs;
    }
    return state_ != State::Ground || isPasting_ ? sequenceTimeoutMs : -1;
}

std::span<const DeviceEvent> InputParser::expire() {
    events_.clear();
    if (state_ == State::Escape) {
        modifiers_ = 0;
        emitCharacter(escapeByte);
    }
    state_ = State::Ground;
    isPasting_ = false;
    return events_.getEvents();
}

void InputParser::handleGroundByte(std::uint8_t byte, std::uint8_t modifiers) {
    state_ = State::Ground;
    modifiers_ = modifiers;
    if (byte == escapeByte) {
        state_ = State::Escape;
    } else if (byte < 0x80) {
        emitCharacter(byte);
    } else if (utf8proc_utf8class[byte] > 1) {
        state_ = State::Character;
        bytes_[0] = byte;
        byteCount_ = 1;
    }
}

void InputParser::handleEscapeByte(std::uint8_t byte) {
    if (byte == '[' || (byte == 'O' && !isPasting_)) {
        state_ = State::Sequence;
        sequence_ = {.prefix = byte == 'O' ? 'O' : '\0'};
    } else if (isPasting_) {
        handleGroundByte(byte);
    } else if (byte == ']' || byte == 'P' || byte == '_' || byte == '^' || byte == 'X') {
        state_ = State::String;
        matchedLength_ = byte == '_' ? 0 : std::string_view::npos;
    } else if (byte == escapeByte) {
        state_ = State::Escape;
        decodeCharacter(escapeByte, 0, events_);
    } else {
        handleGroundByte(byte, Alt);
    }
}

void InputParser::handleUtf8Byte(std::uint8_t byte) {
    if ((byte & 0xc0) != 0x80) {
        handleGroundByte(byte);
        return;
    }
    bytes_[byteCount_++] = byte;
    const int length = +utf8proc_utf8class[bytes_[0]];
    if (static_cast<int>(byteCount_) == length) {
        state_ = State::Ground;
        if (std::int32_t code = 0; utf8proc_iterate(bytes_.data(), length, &code) > 0) {
            emitCharacter(static_cast<char32_t>(code));
        }
    }
}

void InputParser::handleSequenceByte(std::uint8_t byte) {
    const bool bare = sequence_.prefix == 0 && sequence_.field == 0 && !sequence_.isUnsupported;
    const bool empty = bare && sequence_.numbers[0][0] == 0;
    if (byte < ' ') {
        handleGroundByte(byte);
    } else if (empty && (byte == '[' || (byte >= '<' && byte <= '?'))) {
        sequence_.prefix = static_cast<char>(byte);
    } else if (empty && byte == 'M' && !isPasting_) {
        state_ = State::LegacyMouse;
        byteCount_ = 0;
    } else if ((byte >= '@' && byte <= '~') || (bare && byte == '$')) { // rxvt ends Shift with $.
        state_ = State::Ground;
        sequence_.final = static_cast<char>(byte);
        finishSequence();
    } else {
        handleParameterByte(byte);
    }
}

void InputParser::handleParameterByte(std::uint8_t byte) {
    constexpr std::uint32_t maxParameterValue = 0xffffff;
    if (byte >= '0' && byte <= '9') {
        std::uint32_t& number = sequence_.numbers[sequence_.field][sequence_.part];
        number = std::min(number * 10 + (byte - '0'), maxParameterValue);
    } else if (byte == ';' && sequence_.field + 1 < Sequence::maxFields) {
        ++sequence_.field;
        sequence_.part = 0;
    } else if (byte == ':' && sequence_.part + 1 < Sequence::maxParts) {
        ++sequence_.part;
    } else {
        sequence_.isUnsupported = true;
    }
}

void InputParser::finishSequence() {
    constexpr std::uint32_t pasteStart = 200, pasteEnd = 201, reportsReleases = 2;
    constexpr std::uint32_t pixelMouseMode = 1016, modeIsSet = 1;
    const std::uint32_t number = sequence_.numbers[0][0];
    if (sequence_.prefix == '?' && sequence_.final == 'c') {
        ++responseCount_;
    } else if (sequence_.prefix == '?' && sequence_.final == 'u') {
        supportsKitty_ = true;
        reportsReleases_ = (number & reportsReleases) != 0;
    } else if (sequence_.prefix == '?' && sequence_.final == 'y' && number == pixelMouseMode) {
        reportsPixels_ = sequence_.numbers[1][0] == modeIsSet;
    } else if (sequence_.final == '~' && (number == pasteStart || number == pasteEnd)) {
        isPasting_ = number == pasteStart;
    } else if (!isPasting_ && !sequence_.isUnsupported) {
        decodeSequence(sequence_, reportsReleases_, events_);
    }
}

/// A terminal without SGR reports sends three bytes, and does not say which button came up.
void InputParser::handleLegacyMouseByte(std::uint8_t byte) {
    if (byte == escapeByte) {
        handleGroundByte(byte);
        return;
    }
    bytes_[byteCount_++] = static_cast<std::uint8_t>(byte - ' ');
    if (byteCount_ == 3) {
        state_ = State::Ground;
        const bool plain = bytes_[0] < 32;
        const bool released = plain && (bytes_[0] & 3) == 3;
        decodeMouse(released ? legacyMouseButton_ : bytes_[0], bytes_[1], bytes_[2], !released,
                    events_);
        legacyMouseButton_ = plain ? bytes_[0] : legacyMouseButton_;
    }
}

/// OSC, DCS and the like. Ctrl+C and Ctrl+Q get through, since Alt+] also starts one.
void InputParser::handleStringByte(std::uint8_t byte) {
    if (byte == escapeByte) {
        state_ = State::StringEscape;
    } else if (byte == '\a') {
        state_ = State::Ground;
    } else if (byte == ('C' & 0x1f) || byte == ('Q' & 0x1f)) {
        handleGroundByte(byte);
    } else if (matchedLength_ < kitty::graphicsResponse.size()) {
        const bool matches = static_cast<char>(byte) == kitty::graphicsResponse[matchedLength_];
        matchedLength_ = matches ? matchedLength_ + 1 : std::string_view::npos;
        supportsGraphics_ |= matchedLength_ == kitty::graphicsResponse.size();
    }
}

void InputParser::emitCharacter(char32_t character) {
    if (isPasting_) {
        decodeText(character, events_);
    } else {
        decodeCharacter(character, modifiers_, events_);
    }
}

} // namespace arcade::terminal
