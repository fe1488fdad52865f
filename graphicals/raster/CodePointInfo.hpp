#pragma once

#include <string_view>

namespace arcade {

/// A Unicode code point with its display properties.
struct CodePointInfo {
    char32_t code;
    /// The display width. 0 for a combining mark, which is drawn over the preceding character.
    int columns;
    /// False for the space, C0 controls and format characters such as joiners.
    bool isVisible;
};

CodePointInfo getCodePointInfo(char32_t code);

/// Decodes and removes the first code point of `text`, which must be non-empty. A byte that is not
/// valid UTF-8 is consumed as U+FFFD.
CodePointInfo consumeCodePoint(std::string_view& text);

} // namespace arcade
