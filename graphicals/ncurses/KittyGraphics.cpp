#include "graphicals/ncurses/KittyGraphics.hpp"

#include <dlfcn.h>
#include <nettle/base64.h>
#include <zlib.h>

#include <algorithm>
#include <cstddef>
#include <optional>
#include <vector>

namespace arcade::terminal::kitty {
namespace {

using Bytes = std::vector<std::uint8_t>;

/// The protocol's alpha is not premultiplied.
Bytes convertToRgba(const Bitmap& bitmap) {
    Bytes bytes(4 * bitmap.pixels.size());
    std::uint8_t* next = bytes.data();
    for (const std::uint32_t pixel : bitmap.pixels) {
        const std::uint32_t alpha = pixel >> 24;
        for (const unsigned shift : {16U, 8U, 0U}) {
            const std::uint32_t channel = pixel >> shift & 255;
            *next++ = static_cast<std::uint8_t>(
                alpha == 0 || alpha == 255 ? channel : std::min(channel * 255 / alpha, 255U));
        }
        *next++ = static_cast<std::uint8_t>(alpha);
    }
    return bytes;
}

/// Empty if zlib is missing or `bytes` do not shrink. zlib is loaded here so that a terminal
/// without images does not wait for it.
std::optional<Bytes> compressBytes(const Bytes& bytes) {
    static const auto compressFunction = [] {
        void* library = dlopen("libz.so.1", RTLD_LAZY);
        return reinterpret_cast<decltype(&compress2)>(
            library != nullptr ? dlsym(library, "compress2") : nullptr);
    }();
    // Tiles are sent once and get the best ratio. Larger images may change in every frame.
    constexpr std::size_t maxTileBytes = 32 << 10;
    const int level = bytes.size() <= maxTileBytes ? Z_DEFAULT_COMPRESSION : Z_BEST_SPEED;
    Bytes compressed(bytes.size());
    uLongf size = compressed.size();
    if (compressFunction == nullptr ||
        compressFunction(compressed.data(), &size, bytes.data(), bytes.size(), level) != Z_OK) {
        return std::nullopt;
    }
    compressed.resize(size);
    return compressed;
}

} // namespace

void appendCommand(std::string& output, std::string_view keys, std::string_view payload) {
    output.append("\033_G").append(keys).append(payload.empty() ? "" : ";");
    output.append(payload).append("\033\\");
}

void appendImage(std::string& output, std::uint32_t imageId, const Bitmap& bitmap) {
    constexpr std::size_t maxChunkSize = 4096;
    const Bytes rgba = convertToRgba(bitmap);
    const std::optional<Bytes> compressed = compressBytes(rgba);
    const Bytes& bytes = compressed ? *compressed : rgba;
    std::string text(BASE64_ENCODE_RAW_LENGTH(bytes.size()), '\0');
    base64_encode_raw(text.data(), bytes.size(), bytes.data());

    std::string keys = "a=t,i=" + std::to_string(imageId) + ",s=" + std::to_string(bitmap.width) +
                       ",v=" + std::to_string(bitmap.height) + (compressed ? ",o=z," : ",");
    for (std::size_t offset = 0; offset < text.size(); offset += maxChunkSize) {
        keys += offset + maxChunkSize < text.size() ? "q=2,m=1" : "q=2,m=0";
        appendCommand(output, keys, std::string_view(text).substr(offset, maxChunkSize));
        keys.clear();
    }
}

std::string synchronizeOutput(std::string output) {
    constexpr std::size_t maxAtomicSize = 1024;
    if (output.size() > maxAtomicSize) {
        output.insert(0, "\033[?2026h").append("\033[?2026l");
    }
    return output;
}

} // namespace arcade::terminal::kitty
