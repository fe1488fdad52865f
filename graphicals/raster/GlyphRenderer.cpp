#include "graphicals/raster/GlyphRenderer.hpp"

#include "graphicals/raster/FontSheet.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace arcade {
namespace {

constexpr int asciiGlyphCount = '~' - '!' + 1;
constexpr int sheetStride = font::glyphsPerRow * (font::glyphWidth + 1);
static_assert(font::sheet.size() % (sheetStride * font::glyphHeight) == 0);

/// The index of `character` in the font sheet, or -1 if it is absent.
int findGlyphIndex(char32_t character) {
    if (character >= '!' && character <= '~') {
        return static_cast<int>(character - '!');
    }
    const std::size_t symbol = font::symbols.find(character);
    return symbol == std::u32string_view::npos ? -1 : asciiGlyphCount + static_cast<int>(symbol);
}

/// Whether pixel (`x`, `y`) of the 10 by 20 cell of `character` is set. `index` is from
/// findGlyphIndex().
bool isPixelSet(char32_t character, int index, int x, int y) {
    if (index < 0) {
        // U+2588 and U+2500 extend to the cell's edges, which glyphs in the sheet cannot.
        return character == U'█' || y == fontHeight / 2 - 1 || y == fontHeight / 2;
    }
    const int column = x - 1;
    const int row = y - 3;
    if (column < 0 || column >= font::glyphWidth || row < 0 || row >= font::glyphHeight) {
        return false;
    }
    const int line = index / font::glyphsPerRow * font::glyphHeight + row;
    const int firstColumn = 1 + index % font::glyphsPerRow * (font::glyphWidth + 1);
    return font::sheet[line * sheetStride + firstColumn + column] == '#';
}

/// The fraction of destination pixel `to` (of `toCount`) that source pixel `from` (of `fromCount`)
/// covers.
float computeCoverage(int from, int fromCount, int to, int toCount) {
    const int overlap = std::min((from + 1) * toCount, (to + 1) * fromCount) -
                        std::max(from * toCount, to * fromCount);
    return static_cast<float>(overlap) / fromCount;
}

} // namespace

bool paintGlyph(Bitmap& bitmap, std::uint32_t color, char32_t character) {
    const int index = findGlyphIndex(character);
    if (index < 0 && character != U'█' && character != U'─') {
        return false;
    }
    // A box filter gives every stroke the same weight at any scale, and is exact at integer scales.
    for (int y = 0; y < bitmap.height; ++y) {
        for (int x = 0; x < bitmap.width; ++x) {
            float coverage = 0;
            for (int v = y * fontHeight / bitmap.height; v * bitmap.height < (y + 1) * fontHeight;
                 ++v) {
                for (int u = x * fontWidth / bitmap.width; u * bitmap.width < (x + 1) * fontWidth;
                     ++u) {
                    if (isPixelSet(character, index, u, v)) {
                        coverage += computeCoverage(u, fontWidth, x, bitmap.width) *
                                    computeCoverage(v, fontHeight, y, bitmap.height);
                    }
                }
            }
            bitmap.blendPixel(x, y, color, coverage);
        }
    }
    return true;
}

} // namespace arcade
