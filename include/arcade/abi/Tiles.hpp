#pragma once

#include <arcade/Color.hpp>
#include <arcade/IGameModule.hpp>

#include <cstdint>

namespace arcade {

/// The definition of a custom tile.
struct TileArt {
    /// One printable ASCII character, used in tests, in `arcade run` and on terminals without
    /// Unicode.
    char ascii;
    /// The UTF-8 for Unicode terminals, one or two columns wide. Null means `ascii`.
    const char* glyph;
    /// Used when Look::color is Default.
    Color color;
    /// The bitmap: up to 32 rows of up to 32 pixels, separated by white space. A larger one is a
    /// load error. `.` is transparent, `#` the Look's colour, `1` to `f` the palette and `k` black.
    /// If null, windows draw `glyph`.
    const char* pixels = nullptr;
    /// The Cell::type that getGrid() reports for this tile.
    CellType type = CellType::EMPTY;
};

namespace abi {

inline constexpr std::uint32_t maxTiles = 240;
inline constexpr int maxTileSide = 32;

struct TilesTable {
    static constexpr const char* name = "arcade.tiles/1";

    /// An array of `tileCount` elements, read once at load time. More than maxTiles is a load
    /// error. May be null if the count is 0.
    const TileArt* tiles;
    std::uint32_t tileCount;
};

} // namespace abi
} // namespace arcade
