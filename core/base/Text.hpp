#pragma once

#include <string>
#include <string_view>
#include <vector>

// All text is UTF-8.
namespace arcade {

/// Each byte of an invalid sequence decodes to U+FFFD.
std::u32string decodeUtf8(std::string_view text);
std::string encodeUtf8(std::u32string_view characters);
inline std::string encodeUtf8(char32_t character) {
    return encodeUtf8({&character, 1});
}

/// False for control characters, bidirectional overrides and unassigned code points.
bool isPrintable(char32_t character);
/// In terminal columns.
int getTextWidth(char32_t character);
int getTextWidth(std::string_view text);

/// Returns one line that is safe to print to a terminal: white space is replaced by a space, and
/// other unprintable characters by '?'.
std::string sanitizeText(std::string_view text);
/// Truncates `text` to `columns`. A truncated result ends in an ellipsis.
std::string truncateText(std::string_view text, int columns);
/// Truncates `text`, or pads it with spaces, to exactly `columns`.
std::string padText(std::string_view text, int columns);
/// Breaks `text` into lines at spaces, or inside a word that is wider than `columns`.
std::vector<std::string> wrapText(std::string_view text, int columns);

/// Quotes `text` if necessary, so that a shell parses it as one literal argument.
std::string quoteForShell(std::string_view text);

std::string toLowerCase(std::string_view text);
std::string toUpperCase(std::string_view text);
/// Splits `text` at any of `separators`, trims each token and omits empty tokens.
std::vector<std::string> splitText(std::string_view text, std::string_view separators);
std::string joinStrings(const std::vector<std::string>& tokens, std::string_view separator);

/// Returns the minimum number of byte insertions and deletions that transform `from` into `to`.
std::size_t computeEditDistance(std::string_view from, std::string_view to);
/// Returns the candidate with the smallest case-insensitive edit distance from `name`, or "" if
/// there is none.
std::string findClosestMatch(std::string_view name, const std::vector<std::string>& candidates);

} // namespace arcade
