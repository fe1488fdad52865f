#pragma once

#include "core/base/Bytes.hpp"

#include <cstdint>
#include <string>

// Debian has no utf8proc for WebAssembly, so `arcade export` puts the native library's data in the
// page, as a sequence of UnicodeRanges.
namespace arcade {

struct UnicodeProperties {
    std::uint32_t category, width;
    /// What to add to a code point, modulo 2^32, to change its case.
    std::uint32_t lowerOffset, upperOffset;

    bool operator==(const UnicodeProperties&) const = default;
};

/// `length` consecutive code points with equal properties.
struct UnicodeRange {
    std::uint32_t length;
    UnicodeProperties properties;
};

inline void writeUnicodeRange(std::string& out, const UnicodeRange& range) {
    const auto& [category, width, lowerOffset, upperOffset] = range.properties;
    for (const std::uint32_t value : {range.length, category, width, lowerOffset, upperOffset}) {
        writeVarint(out, value);
    }
}

inline UnicodeRange readUnicodeRange(ByteReader& reader) {
    const auto readValue = [&] { return reader.readBounded<std::uint32_t>(UINT32_MAX); };
    return {readValue(), {readValue(), readValue(), readValue(), readValue()}};
}

} // namespace arcade
