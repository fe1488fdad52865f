#pragma once

#include "graphicals/raster/Bitmap.hpp"

#include <cstdint>
#include <memory>

namespace arcade {

/// The installed fonts, as a fallback for characters that the built-in font lacks. FreeType and
/// fontconfig cost more time and memory than the rest of a display, so the first paint() loads
/// them.
class SystemFonts {
public:
    SystemFonts();
    ~SystemFonts();

    /// Paints `character`, fitted to `bitmap`. Returns false if no font has it.
    bool paint(Bitmap& bitmap, std::uint32_t color, char32_t character);

private:
    class Libraries;
    std::unique_ptr<Libraries> libraries_;
};

} // namespace arcade
