#pragma once

#include <sys/stat.h>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace arcade::rig {

struct ZipEntry {
    std::string name, content;
    std::uint32_t mode = S_IFREG | 0644;
    /// The unpacked size to declare in place of the real one.
    std::optional<std::uint32_t> declaredSize;
};

inline std::uint32_t computeCrc32(const std::string& bytes) {
    std::uint32_t crc = ~0U;
    for (const char byte : bytes) {
        crc ^= static_cast<unsigned char>(byte);
        for (int bit = 0; bit < 8; ++bit) {
            crc = crc >> 1U ^ (crc & 1U) * 0xedb88320U;
        }
    }
    return ~crc;
}

inline std::string encodeLittleEndian(std::uint64_t value, int byteCount) {
    std::string bytes;
    for (; byteCount > 0; --byteCount, value >>= 8U) {
        bytes += static_cast<char>(value);
    }
    return bytes;
}

/// An uncompressed zip archive. Unlike a zip library, it writes invalid entries too.
inline std::string buildZip(const std::vector<ZipEntry>& entries) {
    const auto u16 = [](std::uint64_t value) { return encodeLittleEndian(value, 2); };
    const auto u32 = [](std::uint64_t value) { return encodeLittleEndian(value, 4); };
    constexpr int version = 20, unixVersion = 0x300 + version, firstDate = 33;
    std::string body, directory;
    for (const ZipEntry& entry : entries) {
        const std::string header = u16(version) + u16(0) + u16(0) + u16(0) + u16(firstDate) +
                                   u32(computeCrc32(entry.content)) + u32(entry.content.size()) +
                                   u32(entry.declaredSize.value_or(entry.content.size())) +
                                   u16(entry.name.size()) + u16(0);
        directory += "PK\1\2" + u16(unixVersion) + header + u16(0) + u16(0) + u16(0) +
                     u32(entry.mode << 16U) + u32(body.size()) + entry.name;
        body += "PK\3\4" + header + entry.name + entry.content;
    }
    return body + directory + "PK\5\6" + u32(0) + u16(entries.size()) + u16(entries.size()) +
           u32(directory.size()) + u32(body.size()) + u16(0);
}

} // namespace arcade::rig
