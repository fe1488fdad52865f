#pragma once

#include "graphicals/raster/Bitmap.hpp"

#include <cstdint>

namespace arcade {

/// The size of a character cell in pixels when the font is unscaled.
inline constexpr int fontWidth = 10;
inline constexpr int fontHeight = 20;

/// The largest glyph width up to `width` at which the font's strokes are a whole number of pixels.
constexpr int snapGlyphWidth(int width) {
    return width < fontWidth ? width : width - width % (fontWidth / 2);
}

/// Paints `character` of the built-in font, scaled to `bitmap`. Returns false if the font lacks it.
bool paintGlyph(Bitmap& bitmap, std::uint32_t color, char32_t character);

} // namespace arcade
