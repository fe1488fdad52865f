#pragma once

#include <arcade/Color.hpp>
#include <arcade/Look.hpp>
#include <arcade/Point.hpp>
#include <arcade/abi/Frame.hpp>
#include <arcade/abi/Tiles.hpp>

#include <cstdint>

namespace arcade {

/// A TileArt after the host has parsed and validated it.
struct TileImage {
    /// Pixel values that are not a Color: transparent, and the foreground colour of the Look.
    static constexpr std::uint8_t clear = 0;
    static constexpr std::uint8_t ink = 255;

    /// Printable, two columns at most. The second may be 0.
    char32_t glyph[2];
    char ascii;
    Color color;
    /// In pixels. 0 if the tile has no bitmap.
    std::uint8_t width, height;
    std::uint8_t pixels[abi::maxTileSide][abi::maxTileSide];
};

/// How a display fits a board that is too large to show at full size.
enum class Fit : std::uint8_t {
    Shrink, ///< Scale the whole board down, even if cells are lost.
    Follow, ///< Scroll to keep Board::focus in view.
    Either, ///< Shrink if no cell is lost, else follow.
};

/// A non-owning view of a frame, for a display. Every colour and tile in it is valid and every
/// glyph and label printable; sprites and labels may lie partly or wholly outside the board.
struct Board {
    int width = 0, height = 0;
    const Look* cells = nullptr;
    const Sprite* sprites = nullptr;
    const Label* labels = nullptr;
    const TileImage* tiles = nullptr;
    int spriteCount = 0, labelCount = 0, tileCount = 0;
    /// Identifies the contents of `tiles`, as a key for a display's bitmap cache.
    std::uint64_t tileSet = 0;
    /// 1 to 16 columns and 1 to 8 rows of characters. A character is twice as tall as wide.
    int cellColumns = 2, cellRows = 1;
    Point focus;
    Fit fit = Fit::Shrink;
    /// Requests a thin border around the board, if there is space for one.
    bool framed = false;

    /// The Look of `cell`, or an empty Look if `cell` is outside the board.
    [[nodiscard]] Look at(Point cell) const {
        return cell.inside(width, height) ? cells[cell.y * width + cell.x] : Look{};
    }

    /// The element of `tiles` that `look` refers to, or null if its tile is not a custom one.
    [[nodiscard]] const TileImage* imageOf(Look look) const {
        const int index = static_cast<int>(look.tile) - firstOwnTile;
        return index >= 0 && index < tileCount ? &tiles[index] : nullptr;
    }

    /// The foreground colour of `look`, or else the default colour of its tile. Never Default.
    [[nodiscard]] Color colorOf(Look look) const {
        constexpr Color defaultColors[] = {Color::White,  Color::Blue, Color::Peach, Color::Peach,
                                           Color::Yellow, Color::Red,  Color::Lime,  Color::Green,
                                           Color::Red,    Color::White};
        if (look.color != Color::Default) {
            return look.color;
        }
        if (const TileImage* image = imageOf(look)) {
            return image->color == Color::Default ? Color::White : image->color;
        }
        return look.tile <= Tile::Block ? defaultColors[static_cast<int>(look.tile)] : Color::White;
    }
};

/// The cell that contains the centre of `sprite`. It may be outside the board.
constexpr Point cellOf(const Sprite& sprite) {
    constexpr int bias = 2048; // Rounds negative coordinates down too.
    return {(sprite.x + subcells / 2 + bias * subcells) / subcells - bias,
            (sprite.y + subcells / 2 + bias * subcells) / subcells - bias};
}

/// The ASCII character for a built-in `tile`, or a space for a custom one.
constexpr char asciiOf(Tile tile) {
    return tile <= Tile::Block ? " #.oCM@s*="[static_cast<int>(tile)] : ' ';
}

} // namespace arcade
