#include "core/base/Text.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <numeric>

namespace arcade {
namespace {

template <class Mapping> std::string mapCharacters(std::string_view text, Mapping mapping) {
    std::u32string characters = decodeUtf8(text);
    for (char32_t& character : characters) {
        character = static_cast<char32_t>(mapping(static_cast<utf8proc_int32_t>(character)));
    }
    return encodeUtf8(characters);
}

/// Returns the length of the longest prefix of `characters` that fits in `columns`.
std::size_t countFittingCharacters(std::u32string_view characters, int columns) {
    std::size_t count = 0;
    while (count < characters.size() && (columns -= getTextWidth(characters[count])) >= 0) {
        ++count;
    }
    return count;
}

} // namespace

std::u32string decodeUtf8(std::string_view text) {
    std::u32string characters;
    while (!text.empty()) {
        utf8proc_int32_t character = 0;
        const utf8proc_ssize_t length =
            utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                             static_cast<utf8proc_ssize_t>(text.size()), &character);
        characters += length > 0 ? static_cast<char32_t>(character) : U'\ufffd';
        text.remove_prefix(length > 0 ? static_cast<std::size_t>(length) : 1);
    }
    return characters;
}

std::string encodeUtf8(std::u32string_view characters) {
    std::string text;
    for (const char32_t character : characters) {
        utf8proc_uint8_t bytes[4];
        text.append(bytes,
                    bytes + utf8proc_encode_char(static_cast<utf8proc_int32_t>(character), bytes));
    }
    return text;
}

bool isPrintable(char32_t character) {
    constexpr char32_t nonJoiner = 0x200c; // Persian and Indic names need these two.
    constexpr char32_t joiner = 0x200d;
    switch (utf8proc_category(static_cast<utf8proc_int32_t>(character))) {
    case UTF8PROC_CATEGORY_CN:
    case UTF8PROC_CATEGORY_CC:
    case UTF8PROC_CATEGORY_CS:
    case UTF8PROC_CATEGORY_ZL:
    case UTF8PROC_CATEGORY_ZP: return false;
    case UTF8PROC_CATEGORY_CF: return character == nonJoiner || character == joiner;
    default: return true;
    }
}

int getTextWidth(char32_t character) {
    return utf8proc_charwidth(static_cast<utf8proc_int32_t>(character));
}

int getTextWidth(std::string_view text) {
    int width = 0;
    for (const char32_t character : decodeUtf8(text)) {
        width += getTextWidth(character);
    }
    return width;
}

std::string sanitizeText(std::string_view text) {
    return mapCharacters(text, [](utf8proc_int32_t character) {
        const bool space = character >= '\t' && character <= '\r';
        return isPrintable(static_cast<char32_t>(character)) ? character : space ? ' ' : '?';
    });
}

std::string truncateText(std::string_view text, int columns) {
    const std::u32string characters = decodeUtf8(text);
    if (countFittingCharacters(characters, columns) == characters.size()) {
        return std::string(text);
    }
    return columns < 1
               ? ""
               : encodeUtf8(characters.substr(0, countFittingCharacters(characters, columns - 1))) +
                     "…";
}

std::string padText(std::string_view text, int columns) {
    const std::string truncated = truncateText(text, columns);
    return truncated +
           std::string(static_cast<std::size_t>(std::max(0, columns - getTextWidth(truncated))),
                       ' ');
}

std::vector<std::string> wrapText(std::string_view text, int columns) {
    const std::u32string characters = decodeUtf8(text);
    std::vector<std::string> lines;
    for (std::u32string_view remaining = characters; !remaining.empty();) {
        std::size_t count = std::max<std::size_t>(1, countFittingCharacters(remaining, columns));
        if (const std::size_t space = remaining.substr(0, count + 1).rfind(U' ');
            count < remaining.size() && space != std::u32string_view::npos && space > 0) {
            count = space;
        }
        lines.push_back(encodeUtf8(remaining.substr(0, count)));
        remaining.remove_prefix(
            std::min(remaining.size(), remaining.find_first_not_of(U' ', count)));
    }
    return lines;
}

std::string quoteForShell(std::string_view text) {
    const auto isPlain = [](unsigned char byte) {
        return std::isalnum(byte) != 0 || byte == '/' || byte == '.' || byte == '_' || byte == '-';
    };
    if (!text.empty() && std::ranges::all_of(text, isPlain)) {
        return std::string(text);
    }
    std::string word = "'";
    for (const char byte : text) {
        word += byte == '\'' ? "'\\''" : std::string(1, byte);
    }
    return word + "'";
}

std::string toLowerCase(std::string_view text) {
    return mapCharacters(text, utf8proc_tolower);
}

std::string toUpperCase(std::string_view text) {
    return mapCharacters(text, utf8proc_toupper);
}

std::vector<std::string> splitText(std::string_view text, std::string_view separators) {
    constexpr std::string_view whitespace = " \t\r\n";
    std::vector<std::string> tokens;
    while (!text.empty()) {
        const std::string_view token = text.substr(0, text.find_first_of(separators));
        if (const std::size_t first = token.find_first_not_of(whitespace); first < token.size()) {
            tokens.emplace_back(
                token.substr(first, token.find_last_not_of(whitespace) + 1 - first));
        }
        text.remove_prefix(std::min(text.size(), token.size() + 1));
    }
    return tokens;
}

std::string joinStrings(const std::vector<std::string>& tokens, std::string_view separator) {
    std::string text;
    for (const std::string& token : tokens) {
        text.append(&token == tokens.data() ? "" : separator).append(token);
    }
    return text;
}

std::size_t computeEditDistance(std::string_view from, std::string_view to) {
    std::vector<std::size_t> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char character : from) {
        std::size_t diagonal = row[0]++;
        for (std::size_t index = 1; index < row.size(); ++index) {
            // A substitution costs one deletion plus one insertion, so a transposition costs 2, not
            // 4.
            const std::size_t substitutionCost = diagonal + (character == to[index - 1] ? 0 : 2);
            diagonal = row[index];
            row[index] = std::min({substitutionCost, row[index] + 1, row[index - 1] + 1});
        }
    }
    return row.back();
}

std::string findClosestMatch(std::string_view name, const std::vector<std::string>& candidates) {
    const std::string requested = toLowerCase(name.substr(0, 64));
    const auto best = std::ranges::min_element(candidates, {}, [&](const std::string& candidate) {
        return computeEditDistance(requested, toLowerCase(candidate));
    });
    return best == candidates.end() ? "" : *best;
}

} // namespace arcade
