#pragma once

#include "graphicals/raster/Bitmap.hpp"
#include "graphicals/raster/SystemFonts.hpp"

#include <arcade/Board.hpp>
#include <arcade/Color.hpp>
#include <arcade/Look.hpp>

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <unordered_map>

namespace arcade {

/// Folds `value` into a running hash.
constexpr std::uint64_t hashCombine(std::uint64_t hash, std::uint64_t value) {
    hash = (hash ^ value) * 0x9e3779b97f4a7c15;
    return hash ^ hash >> 29;
}

/// Every input that determines the pixels of a bitmap.
struct BitmapKey {
    enum class Kind : std::uint8_t { Fill, Glyph, Tile, Image, Ring, Scaled };

    Kind kind = Kind::Fill;
    Color color = Color::Default;
    Tile tile = Tile::Empty;
    std::uint8_t pose = 0;
    std::uint16_t width = 0, height = 0;
    /// By `kind`: Fill, the 0xRRGGBB colour; Glyph, the code point; Tile, a wall's neighbor mask;
    /// Image, Board::tileSet; Ring, the thickness in pixels; Scaled, which is never
    /// cached, a hash of the pixels.
    std::uint64_t detail = 0;

    [[nodiscard]] std::uint64_t getHash() const {
        return hashCombine(hashCombine(1, std::bit_cast<std::array<std::uint64_t, 2>>(*this)[0]),
                           detail);
    }
    friend bool operator==(const BitmapKey&, const BitmapKey&) = default;
};

/// Rasterizes each bitmap once. Evicts all entries when their total size exceeds the limit.
class BitmapCache {
public:
    /// Returns the bitmap for `key`, valid until the next call. `image` is read only if `key.kind`
    /// is Image, and must then be non-null.
    const Bitmap& getBitmap(const BitmapKey& key, const TileImage* image);
    void clear();

private:
    struct Hash {
        std::size_t operator()(const BitmapKey& key) const noexcept { return key.getHash(); }
    };

    Bitmap rasterize(const BitmapKey& key, const TileImage* image);

    std::unordered_map<BitmapKey, Bitmap, Hash> bitmaps_;
    std::size_t byteCount_ = 0;
    SystemFonts systemFonts_;
};

} // namespace arcade
