// SystemFonts, from the browser's fonts.

#include "core/web/support/Bridge.hpp"
#include "graphicals/raster/SystemFonts.hpp"

#include <cstdint>
#include <vector>

namespace arcade {
namespace web::host {

/// Writes `width` by `height` bytes of coverage, each from 0 to 255.
void WEB_IMPORT(paintGlyph)(char32_t character, int width, int height, std::uint8_t* coverage);

} // namespace web::host

class SystemFonts::Libraries {};

SystemFonts::SystemFonts() = default;
SystemFonts::~SystemFonts() = default;

bool SystemFonts::paint(Bitmap& bitmap, std::uint32_t color, char32_t character) {
    std::vector<std::uint8_t> coverage(bitmap.pixels.size());
    web::host::paintGlyph(character, bitmap.width, bitmap.height, coverage.data());
    for (int index = 0; const std::uint8_t value : coverage) {
        bitmap.blendPixel(index % bitmap.width, index / bitmap.width, color, value / 255.0F);
        ++index;
    }
    return true;
}

} // namespace arcade
