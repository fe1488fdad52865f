#include "graphicals/ncurses/Canvas.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cwchar>
#include <iterator>
#include <span>
#include <string_view>
#include <utility>

namespace arcade::terminal {
namespace {

constexpr char32_t unknownCharacter = U'?';

/// Decodes and removes the first character of `text`. An invalid byte counts as one.
char32_t consumeCharacter(std::string_view& text) {
    std::int32_t code = 0;
    const auto length = utf8proc_iterate(reinterpret_cast<const std::uint8_t*>(text.data()),
                                         std::ssize(text), &code);
    text.remove_prefix(length > 0 ? static_cast<std::size_t>(length) : 1);
    const bool control = code < ' ' || (code >= 0x7f && code < 0xa0);
    return length > 0 && !control ? static_cast<char32_t>(code) : unknownCharacter;
}

char32_t getAsciiFallback(char32_t character) {
    constexpr std::u32string_view symbols = U"←↑→↓▶◀▲▼★·…█▀▄─│╭╮╰╯├┤┬┴┼■●•×–—‘’“”♥";
    constexpr std::string_view fallbacks = "<^>v><^v*..#\",-|+++++++++#o*x--''\"\"*";
    static_assert(symbols.size() == fallbacks.size());
    if (const std::size_t index = symbols.find(character); index < symbols.size()) {
        return static_cast<char32_t>(fallbacks[index]);
    }
    std::int32_t parts[4] = {};
    utf8proc_decompose_char(static_cast<std::int32_t>(character), parts, std::ssize(parts),
                            UTF8PROC_DECOMPOSE, nullptr);
    const bool accented = parts[0] > ' ' && parts[0] <= '~';
    return accented ? static_cast<char32_t>(parts[0]) : unknownCharacter;
}

} // namespace

Rect intersectRects(Rect a, Rect b) {
    const int x = std::max(a.x, b.x), y = std::max(a.y, b.y);
    return {x, y, std::min(a.x + a.width, b.x + b.width) - x,
            std::min(a.y + a.height, b.y + b.height) - y};
}

int getColumnCount(char32_t character) {
    return utf8proc_charwidth(static_cast<std::int32_t>(character));
}

int getColumnCount(std::string_view text) {
    int columns = 0;
    while (!text.empty()) {
        columns += getColumnCount(consumeCharacter(text));
    }
    return columns;
}

bool isDark(Color color) {
    return color == Color::Default || color == Color::Black || color == Color::Shade ||
           color == Color::Navy || color == Color::Slate;
}

Canvas::Canvas(Point size, TerminalCapabilities capabilities)
    : size_(size), capabilities_(capabilities), glyphs_(static_cast<std::size_t>(size.x * size.y)) {
    resetClip();
}

std::span<const Glyph> Canvas::getRow(int y) const {
    return {glyphs_.begin() + y * size_.x, static_cast<std::size_t>(size_.x)};
}

void Canvas::clear() {
    std::ranges::fill(glyphs_, Glyph{});
}

void Canvas::setClip(Rect area) {
    clip_ = intersectRects(area, {0, 0, size_.x, size_.y});
}

bool Canvas::isInsideClip(Point position) const {
    return (position - Point{clip_.x, clip_.y}).inside(clip_.width, clip_.height);
}

void Canvas::setGlyph(Point position, char32_t character, Color foreground, Color background) {
    if (!isInsideClip(position)) {
        return;
    }
    Glyph* glyph = &getGlyph(position);
    // Half of a wide character cannot be shown, so its other half is erased too.
    if (glyph->character == Glyph::wideContinuation) {
        glyph[-1] = {.background = glyph[-1].background};
    } else if (position.x + 1 < size_.x && glyph[1].character == Glyph::wideContinuation) {
        glyph[1].character = U' ';
    }
    *glyph = {character, 0, foreground == Color::Default ? Color::White : foreground,
              background == Color::Default ? glyph->background : background};
}

void Canvas::drawCharacter(Point position, char32_t character, Color foreground, Color background) {
    if (character >= U' ' && character <= U'~') {
        setGlyph(position, character, foreground, background);
        return;
    }
    if (character == U'█' && capabilities_.hasColors) {
        background = foreground; // Many fonts leave a seam between rows of blocks.
    }
    const int columns = getColumnCount(character);
    const Point next = position + Point{1, 0};
    // ncurses uses the C library's widths, and the host's layout uses utf8proc's.
    const bool isDisplayable = capabilities_.hasUnicode && columns > 0 &&
                               wcwidth(static_cast<wchar_t>(character)) == columns;
    if (!isDisplayable) {
        fillRect({position.x, position.y, std::max(columns, 1), 1}, getAsciiFallback(character),
                 foreground, background);
    } else if (columns == 1) {
        setGlyph(position, character, foreground, background);
    } else {
        fillRect({position.x, position.y, 2, 1}, U' ', foreground, background);
        if (isInsideClip(position) && isInsideClip(next)) {
            getGlyph(position).character = character;
            getGlyph(next).character = Glyph::wideContinuation;
        }
    }
}

void Canvas::setExactColors(Point position, std::uint32_t foregroundRgb,
                            std::uint32_t backgroundRgb) {
    if (isInsideClip(position)) {
        getGlyph(position).foregroundRgb = foregroundRgb;
        getGlyph(position).backgroundRgb = backgroundRgb;
    }
}

void Canvas::drawHalfBlock(Point pixel, std::uint32_t rrggbb, Color nearest) {
    const Point position{pixel.x, pixel.y >> 1};
    if (!isInsideClip(position)) {
        return;
    }
    const Glyph previous = getGlyph(position);
    using HalfColor = std::pair<Color, std::uint32_t>;
    HalfColor lower{previous.background, previous.backgroundRgb};
    HalfColor upper =
        previous.character == U'▀' ? HalfColor{previous.foreground, previous.foregroundRgb} : lower;
    (pixel.y % 2 == 0 ? upper : lower) = HalfColor{nearest, Glyph::toExactRgb(rrggbb, nearest)};
    setGlyph(position, upper == lower ? U' ' : U'▀', upper.first, lower.first);
    setExactColors(position, upper == lower ? Glyph::noRgb : upper.second, lower.second);
}

void Canvas::fillRect(Rect area, char32_t character, Color foreground, Color background) {
    const Rect part = intersectRects(area, clip_);
    for (int y = part.y; y < part.y + part.height; ++y) {
        for (int x = part.x; x < part.x + part.width; ++x) {
            drawCharacter({x, y}, character, foreground, background);
        }
    }
}

void Canvas::drawOutline(Rect area, Color foreground) {
    const int right = area.x + area.width - 1, bottom = area.y + area.height - 1;
    if (area.width < 2 || area.height < 2) {
        fillRect(area, area.height < 2 ? U'─' : U'│', foreground);
        return;
    }
    fillRect({area.x, area.y, area.width, 1}, U'─', foreground);
    fillRect({area.x, bottom, area.width, 1}, U'─', foreground);
    fillRect({area.x, area.y, 1, area.height}, U'│', foreground);
    fillRect({right, area.y, 1, area.height}, U'│', foreground);
    drawCharacter({area.x, area.y}, U'╭', foreground);
    drawCharacter({right, area.y}, U'╮', foreground);
    drawCharacter({area.x, bottom}, U'╰', foreground);
    drawCharacter({right, bottom}, U'╯', foreground);
}

void Canvas::drawText(Point position, std::string_view line, Color foreground, Color background) {
    Glyph* last = nullptr;
    while (!line.empty()) {
        const char32_t character = consumeCharacter(line);
        if (const int columns = getColumnCount(character); columns > 0) {
            drawCharacter(position, character, foreground, background);
            last = isInsideClip(position) ? &getGlyph(position) : nullptr;
            position.x += columns;
        } else if (last != nullptr && last->combiningMark == 0 && capabilities_.hasUnicode &&
                   wcwidth(static_cast<wchar_t>(character)) == 0) {
            last->combiningMark = character;
        }
    }
}

} // namespace arcade::terminal
