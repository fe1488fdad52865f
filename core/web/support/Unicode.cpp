// The functions of utf8proc that the portable layers call.

#include "core/web/UnicodeTable.hpp"
#include "core/web/support/Bridge.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <bit>
#include <cstdint>
#include <map>
#include <string>

namespace {

const arcade::UnicodeProperties& getUnicodeProperties(std::uint32_t codePoint) {
    // By the code point that follows each range.
    static const auto ranges = [] {
        std::map<std::uint32_t, arcade::UnicodeProperties> result;
        const std::string table = arcade::web::readResource("unicode");
        std::uint32_t end = 0;
        for (arcade::ByteReader reader(table); !reader.empty();) {
            const arcade::UnicodeRange range = readUnicodeRange(reader);
            result.emplace_hint(result.end(), end += range.length, range.properties);
        }
        return result;
    }();
    const auto range = ranges.upper_bound(codePoint);
    return range != ranges.end() ? range->second : ranges.rbegin()->second;
}

} // namespace

utf8proc_category_t utf8proc_category(utf8proc_int32_t codePoint) {
    return static_cast<utf8proc_category_t>(getUnicodeProperties(codePoint).category);
}

int utf8proc_charwidth(utf8proc_int32_t codePoint) {
    return static_cast<int>(getUnicodeProperties(codePoint).width);
}

utf8proc_int32_t utf8proc_tolower(utf8proc_int32_t codePoint) {
    return static_cast<utf8proc_int32_t>(codePoint + getUnicodeProperties(codePoint).lowerOffset);
}

utf8proc_int32_t utf8proc_toupper(utf8proc_int32_t codePoint) {
    return static_cast<utf8proc_int32_t>(codePoint + getUnicodeProperties(codePoint).upperOffset);
}

// wasi-libc converts UTF-8 only in a UTF-8 locale, and the locale is the game's to choose.

utf8proc_ssize_t utf8proc_iterate(const utf8proc_uint8_t* text, utf8proc_ssize_t size,
                                  utf8proc_int32_t* codePoint) {
    constexpr utf8proc_int32_t minimums[] = {0, 0, 0x80, 0x800, 0x10000};
    *codePoint = -1;
    const int leadingOnes = size > 0 ? std::countl_one(text[0]) : 1;
    const int length = std::max(leadingOnes, 1);
    if (leadingOnes == 1 || length > 4 || length > size) {
        return UTF8PROC_ERROR_INVALIDUTF8;
    }
    utf8proc_int32_t value = text[0] & (0x7f >> leadingOnes);
    for (int index = 1; index < length; ++index) {
        if (std::countl_one(text[index]) != 1) {
            return UTF8PROC_ERROR_INVALIDUTF8;
        }
        value = value << 6 | (text[index] & 0x3f);
    }
    if (value < minimums[length] || value > 0x10ffff || (value >= 0xd800 && value <= 0xdfff)) {
        return UTF8PROC_ERROR_INVALIDUTF8;
    }
    *codePoint = value;
    return length;
}

utf8proc_ssize_t utf8proc_encode_char(utf8proc_int32_t codePoint, utf8proc_uint8_t* bytes) {
    if (codePoint < 0 || codePoint > 0x10ffff) {
        return 0;
    }
    const int length = codePoint < 0x80 ? 1 : codePoint < 0x800 ? 2 : codePoint < 0x10000 ? 3 : 4;
    for (int index = length - 1; index > 0; --index, codePoint >>= 6) {
        bytes[index] = 0x80 | (codePoint & 0x3f);
    }
    bytes[0] = (length == 1 ? 0 : 0xff00 >> length) | codePoint;
    return length;
}
