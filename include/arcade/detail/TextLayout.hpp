#pragma once

#include <arcade/Point.hpp>
#include <arcade/abi/Frame.hpp>

#include <cstddef>
#include <string>
#include <string_view>

namespace arcade::detail {

/// Returns the width of a character in columns: 0, 1 or 2.
using CountColumns = int (*)(char32_t);

/// Decodes UTF-8 that the game or the host has validated.
inline std::u32string toCodePoints(std::string_view text) {
    std::u32string codePoints;
    for (const char character : text) {
        const auto byte = static_cast<unsigned char>(character);
        if ((byte & 0xc0U) == 0x80 && !codePoints.empty()) {
            codePoints.back() = codePoints.back() << 6U | (byte & 0x3fU);
        } else {
            codePoints.push_back(byte & (byte < 0x80   ? 0x7fU
                                         : byte < 0xe0 ? 0x1fU
                                         : byte < 0xf0 ? 15
                                                       : 7));
        }
    }
    return codePoints;
}

/// Wraps `text` in `size` columns and rows, at newlines, at spaces, or else inside a word. Calls
/// `visit(line, row, width)` for each line, with `width` in columns.
template <class Visitor>
void forEachTextLine(std::string_view text, Point size, CountColumns countColumns, Visitor visit) {
    const std::u32string codePoints = toCodePoints(text);
    std::u32string_view remaining = codePoints;
    for (int row = 0; row < size.y && !remaining.empty(); ++row) {
        std::size_t end = 0, breakEnd = 0;
        int width = 0, breakWidth = 0;
        for (; end < remaining.size() && remaining[end] != U'\n'; ++end) {
            if (remaining[end] == U' ') {
                breakEnd = end;
                breakWidth = width;
            }
            if (end > 0 && width + countColumns(remaining[end]) > size.x) {
                end = breakEnd > 0 ? breakEnd : end;
                width = breakEnd > 0 ? breakWidth : width;
                break;
            }
            width += countColumns(remaining[end]);
        }
        visit(remaining.substr(0, end), row, width);
        const bool hasSeparator =
            end < remaining.size() && (remaining[end] == U' ' || remaining[end] == U'\n');
        remaining.remove_prefix(end + (hasSeparator ? 1 : 0));
    }
}

/// The offset of a line of `width` in a box of `boxWidth`.
constexpr int getAlignOffset(Align align, int width, int boxWidth) {
    return (boxWidth - width) * static_cast<int>(align) / 2;
}

} // namespace arcade::detail
