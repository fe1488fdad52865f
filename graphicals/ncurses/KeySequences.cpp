#include "graphicals/ncurses/KeySequences.hpp"

#include "graphicals/window/KeyCode.hpp"

#include <utf8proc.h>

#include <cstddef>
#include <cstdint>
#include <iterator>
#include <string_view>

namespace arcade::terminal {
namespace {

using Kind = DeviceEvent::Kind;

constexpr char32_t noKey = 0;

struct KeyStroke {
    char32_t key = noKey;
    int modifiers = 0;
};

bool isPrintable(char32_t character) {
    const bool control = character < 0x20 || (character >= 0x7f && character < 0xa0);
    return !control && character < KeyUp &&
           utf8proc_codepoint_valid(static_cast<std::int32_t>(character));
}

char32_t toLowerCase(char32_t character) {
    return static_cast<char32_t>(utf8proc_tolower(static_cast<std::int32_t>(character)));
}

KeyStroke decodeCharacterKey(char32_t character) {
    switch (character) {
    case U'\r': return {KeyEnter};
    case U'\t': return {KeyTab};
    case U'\b':
    case 0x7f: return {KeyBackspace};
    case 0x1b: return {KeyEscape};
    case 0: return {U' ', Ctrl};
    default: break;
    }
    if (character < 0x20) {
        return {toLowerCase(character + 0x40), Ctrl};
    }
    if (!isPrintable(character)) {
        return {};
    }
    const char32_t key = toLowerCase(character);
    return {key, key == character ? 0 : Shift};
}

/// `ESC [ number ~`
char32_t getNumberedKey(std::uint32_t number) {
    constexpr char32_t keys[] = {noKey,     KeyHome,     KeyInsert, KeyDelete,  KeyEnd,
                                 KeyPageUp, KeyPageDown, KeyHome,   KeyEnd,     noKey,
                                 noKey,     KeyF1,       KeyF1 + 1, KeyF1 + 2,  KeyF1 + 3,
                                 KeyF1 + 4, noKey,       KeyF1 + 5, KeyF1 + 6,  KeyF1 + 7,
                                 KeyF1 + 8, KeyF1 + 9,   noKey,     KeyF12 - 1, KeyF12};
    return number < std::size(keys) ? keys[number] : noKey;
}

/// `ESC [ letter` or `ESC O letter`
char32_t getLetteredKey(char letter) {
    constexpr char32_t keys[] = {KeyUp,  KeyDown, KeyRight,  KeyLeft,   KeyHome,
                                 KeyEnd, KeyF1,   KeyF1 + 1, KeyF1 + 2, KeyF1 + 3};
    const std::size_t index = std::string_view("ABCDHFPQRS").find(letter);
    return index < std::size(keys) ? keys[index] : noKey;
}

/// The kitty protocol numbers them in Unicode's private area.
bool isFunctionKey(char32_t code) {
    return code >= 0xe000 && code <= 0xf8ff;
}

/// `ESC [ code : shifted : base u`, of the kitty protocol.
char32_t getKittyKey(char32_t code, char32_t base) {
    constexpr char32_t pause = 57362, firstKeypad = 57399;
    constexpr char32_t keypad[] = {U'0',    U'1',     U'2',      U'3',     U'4',      U'5',
                                   U'6',    U'7',     U'8',      U'9',     U'.',      U'/',
                                   U'*',    U'-',     U'+',      KeyEnter, U'=',      U',',
                                   KeyLeft, KeyRight, KeyUp,     KeyDown,  KeyPageUp, KeyPageDown,
                                   KeyHome, KeyEnd,   KeyInsert, KeyDelete};
    if (code - firstKeypad < std::size(keypad)) {
        return keypad[code - firstKeypad];
    }
    if (isFunctionKey(code)) {
        return code == pause ? char32_t{KeyPause} : noKey;
    }
    const KeyStroke stroke = decodeCharacterKey(getKeyCode(code, base));
    return (stroke.modifiers & Ctrl) != 0 ? noKey : stroke.key;
}

int decodeModifiers(std::uint32_t field) {
    constexpr std::uint32_t altSuperOrMeta = 2 | 8 | 32;
    const std::uint32_t bits = field == 0 ? 0 : field - 1;
    return ((bits & 1) != 0 ? Shift : 0) | ((bits & altSuperOrMeta) != 0 ? Alt : 0) |
           ((bits & 4) != 0 ? Ctrl : 0);
}

bool isRxvtArrow(char final) {
    return final >= 'a' && final <= 'd';
}

KeyStroke decodeSingleShift(const Sequence& sequence) {
    const char final = sequence.final;
    if (isRxvtArrow(final)) {
        return {getLetteredKey(static_cast<char>(final - 'a' + 'A')), Ctrl};
    }
    if (final == 'M' || (final >= 'j' && final <= 'y')) {
        return decodeCharacterKey(static_cast<char32_t>(final - 0x40)); // The keypad.
    }
    return {getLetteredKey(final), decodeModifiers(sequence.numbers[sequence.field][0])};
}

KeyStroke decodeControlSequence(const Sequence& sequence, bool kitty) {
    constexpr std::uint32_t otherKey = 27; // xterm's modifyOtherKeys.
    const std::uint32_t number = sequence.numbers[0][0];
    const int modifiers = decodeModifiers(sequence.numbers[1][0]);
    switch (sequence.final) {
    case 'u': return {getKittyKey(number, sequence.numbers[0][2]), modifiers};
    case '~':
        return {number == otherKey ? getKittyKey(sequence.numbers[2][0], 0)
                                   : getNumberedKey(number),
                modifiers};
    case '$': return {getNumberedKey(number), Shift};
    case '^': return {getNumberedKey(number), Ctrl};
    case '@': return {getNumberedKey(number), Ctrl | Shift};
    default: break;
    }
    if (number > 1 || sequence.field > 1) {
        return {};
    }
    if (sequence.final == 'Z') {
        return {KeyTab, modifiers | Shift};
    }
    if (sequence.final == 'P' && number == 0 && !kitty) {
        return {KeyPause}; // On the Linux console. Under kitty's protocol it is F1.
    }
    if (isRxvtArrow(sequence.final)) {
        return number == 0
                   ? KeyStroke{getLetteredKey(static_cast<char>(sequence.final - 'a' + 'A')), Shift}
                   : KeyStroke{};
    }
    return {getLetteredKey(sequence.final), modifiers};
}

void addKey(Kind kind, KeyStroke stroke, Events& events) {
    if (stroke.key != noKey) {
        events.add({kind, stroke.key, static_cast<std::uint8_t>(stroke.modifiers)});
    }
}

/// kitty 0.26 leaves out text that is not ASCII, which then has to come from the key.
void decodeOmittedText(const Sequence& sequence, Events& events) {
    const int modifiers = decodeModifiers(sequence.numbers[1][0]);
    const char32_t character = sequence.numbers[0][modifiers == Shift ? 1 : 0];
    if ((modifiers & ~Shift) == 0 && character >= 0x80 && !isFunctionKey(character)) {
        decodeText(character, events);
    }
}

/// Returns the character that a kitty key report produces, or 0 if the report does not give it.
char32_t getSymbol(const Sequence& sequence) {
    const bool isShifted = (decodeModifiers(sequence.numbers[1][0]) & Shift) != 0;
    const char32_t text = sequence.numbers[2][0], shifted = sequence.numbers[0][1];
    const char32_t symbol = text != 0                   ? text
                            : isShifted && shifted != 0 ? shifted
                                                        : sequence.numbers[0][0];
    return sequence.final == 'u' && isPrintable(symbol) && !isFunctionKey(symbol) ? symbol : 0;
}

void decodeKeyReport(const Sequence& sequence, bool releases, Events& events) {
    constexpr std::uint32_t repeat = 2, release = 3;
    const std::uint32_t type = sequence.numbers[1][1];
    if (type > release || (type == release && !releases)) {
        return;
    }
    const Kind exact = type == release  ? Kind::KeyRelease
                       : type == repeat ? Kind::KeyRepeat
                                        : Kind::KeyPress;
    const KeyStroke stroke = decodeControlSequence(sequence, releases);
    if (const char32_t symbol = getSymbol(sequence);
        type != release && stroke.key != noKey && symbol != 0 && symbol != stroke.key) {
        events.add({Kind::KeySymbol, symbol});
    }
    addKey(releases ? exact : Kind::KeyTap, stroke, events);
    if (sequence.final == 'u' && type != release) {
        for (const char32_t character : sequence.numbers[2]) {
            decodeText(character, events);
        }
        if (sequence.numbers[2][0] == 0) {
            decodeOmittedText(sequence, events);
        }
    }
}

} // namespace

void decodeText(char32_t character, Events& events) {
    if (isPrintable(character)) {
        events.add({Kind::Text, character});
    }
}

void decodeCharacter(char32_t character, std::uint8_t modifiers, Events& events) {
    KeyStroke stroke = decodeCharacterKey(character);
    stroke.modifiers |= modifiers;
    addKey(Kind::KeyTap, stroke, events);
    if (modifiers == 0) {
        decodeText(character, events);
    }
}

void decodeMouse(std::uint32_t button, std::uint32_t column, std::uint32_t row, bool pressed,
                 Events& events) {
    constexpr std::uint32_t modifierBits = 4 | 8 | 16, motion = 32, wheelUp = 64, wheelDown = 65;
    const std::uint32_t code = button & ~modifierBits;
    const float x = static_cast<float>(column) - 0.5F, y = static_cast<float>(row) - 0.5F;
    if (code <= static_cast<std::uint32_t>(MouseButton::Right)) {
        events.add({pressed ? Kind::MousePress : Kind::MouseRelease, code, 0, 0, x, y});
    } else if (code >= motion && code < wheelUp) {
        events.add({Kind::PointerMove, 0, 0, 0, x, y});
    } else if (pressed && (code == wheelUp || code == wheelDown)) {
        events.add({Kind::Wheel, 0, 0, 0, 0, code == wheelUp ? 1.0F : -1.0F});
    }
}

void decodeSequence(const Sequence& sequence, bool releases, Events& events) {
    const auto& numbers = sequence.numbers;
    const char final = sequence.final;
    if (sequence.prefix == '<' && sequence.field == 2 && (final == 'M' || final == 'm')) {
        decodeMouse(numbers[0][0], numbers[1][0], numbers[2][0], final == 'M', events);
    } else if (sequence.prefix == 'O') {
        addKey(Kind::KeyTap, decodeSingleShift(sequence), events);
    } else if (sequence.prefix == '[' && final >= 'A' && final <= 'E') {
        addKey(Kind::KeyTap, {KeyF1 + static_cast<char32_t>(final - 'A')}, events);
    } else if (sequence.prefix == 0 && final == 'O' && numbers[0][0] == 0) {
        events.add({Kind::FocusLost});
    } else if (sequence.prefix == 0) {
        decodeKeyReport(sequence, releases, events);
    }
}

} // namespace arcade::terminal
