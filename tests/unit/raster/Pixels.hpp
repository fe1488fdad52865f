#pragma once

#include "graphicals/raster/Raster.hpp"

#include <gmock/gmock.h>

#include <cstdint>
#include <ostream>
#include <vector>

namespace arcade {

using Pixels = std::vector<std::uint32_t>;

inline constexpr Rect wholeCanvas{0, 0, Raster::columns, Raster::rows};

inline std::ostream& operator<<(std::ostream& out, PixelRect rect) {
    return out << rect.width << 'x' << rect.height << " at " << rect.x << ',' << rect.y;
}

inline std::uint32_t getPixel(const Raster& raster, int x, int y) {
    return raster.getPixels()[y * raster.getWidth() + x];
}

inline Pixels copyPixels(const Raster& raster) {
    return {raster.getPixels(), raster.getPixels() + raster.getWidth() * raster.getHeight()};
}

inline Pixels copyPixels(const Raster& raster, PixelRect rect) {
    Pixels pixels;
    for (int y = rect.y; y < rect.getBottom(); ++y) {
        const std::uint32_t* row = raster.getPixels() + y * raster.getWidth();
        pixels.insert(pixels.end(), row + rect.x, row + rect.getRight());
    }
    return pixels;
}

/// The bounding rectangle of all pixels that are not black.
inline PixelRect findDrawnBounds(const Raster& raster) {
    PixelRect bounds;
    const std::uint32_t black = rgb(Color::Black);
    const std::uint32_t* pixel = raster.getPixels();
    for (int y = 0, width = raster.getWidth(); y < raster.getHeight(); ++y) {
        for (int x = 0; x < width; ++x) {
            if (*pixel++ != black) {
                bounds = bounds.empty() ? PixelRect{x, y, 1, 1} : bounds.unite({x, y, 1, 1});
            }
        }
    }
    return bounds;
}

inline Board makeBoard(int width, const std::vector<Look>& cells) {
    return {width, static_cast<int>(cells.size()) / width, cells.data()};
}

} // namespace arcade
