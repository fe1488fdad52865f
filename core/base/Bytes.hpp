#pragma once

#include "core/base/Error.hpp"

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace arcade {

inline constexpr std::size_t mebibyte = std::size_t{1024} * 1024;

/// Appends `number` as unsigned LEB128: seven bits a byte, lowest first.
inline void writeVarint(std::string& out, std::uint64_t number) {
    for (; number >= 0x80; number >>= 7U) {
        out += static_cast<char>(number | 0x80U);
    }
    out += static_cast<char>(number);
}

/// Appends the size of `text` as a varint, then its bytes.
inline void writeString(std::string& out, std::string_view text) {
    writeVarint(out, text.size());
    out += text;
}

/// Appends the object representation of `count` items, whose type must have no padding.
template <class Item> void writeBytes(std::string& out, const Item* items, std::size_t count = 1) {
    out.append(reinterpret_cast<const char*>(items), count * sizeof(Item));
}

/// Decodes the output of the write functions from untrusted bytes. Every read throws an Error
/// rather than pass the end of the input.
class ByteReader {
public:
    explicit ByteReader(std::string_view bytes) : remaining_(bytes) {}

    [[nodiscard]] bool empty() const { return remaining_.empty(); }
    [[nodiscard]] std::string_view getRemaining() const { return remaining_; }

    std::string_view readBytes(std::size_t count) {
        if (count > remaining_.size()) {
            throwError(ErrorCode::Truncated,
                       {std::ssize(remaining_), static_cast<std::int64_t>(count)},
                       "expected {} more bytes, but {} remain", count, remaining_.size());
        }
        const std::string_view bytes = remaining_.substr(0, count);
        remaining_.remove_prefix(count);
        return bytes;
    }

    std::uint64_t readVarint() {
        std::uint64_t value = 0;
        for (unsigned shift = 0; shift < 64; shift += 7) {
            const auto byte = static_cast<unsigned char>(readBytes(1)[0]);
            value |= std::uint64_t{byte & 0x7fU} << shift;
            if (byte < 0x80) {
                return value;
            }
        }
        throwError("a varint is longer than 10 bytes");
    }

    /// Reads a varint from 0 to `max`, as the type of `max`.
    template <class Value> Value readBounded(Value max) {
        const std::uint64_t value = readVarint();
        if (const auto limit = static_cast<std::uint64_t>(max); value > limit) {
            throwError(ErrorCode::LimitExceeded,
                       {static_cast<std::int64_t>(value), static_cast<std::int64_t>(limit)},
                       "the number {} is past its limit of {}", value, limit);
        }
        return static_cast<Value>(value);
    }

    std::string_view readString() { return readBytes(readVarint()); }

    template <class Item> void readInto(Item* items, std::size_t count = 1) {
        readBytes(count * sizeof(Item)).copy(reinterpret_cast<char*>(items), count * sizeof(Item));
    }

    template <class Item> Item read() {
        Item item{};
        readInto(&item);
        return item;
    }

private:
    std::string_view remaining_;
};

} // namespace arcade
