#pragma once

#include "graphicals/raster/Bitmap.hpp"

#include <arcade/Point.hpp>

#include <cstdint>

namespace arcade {

/// The bit of a neighbor mask for the adjacent cell at `offset`, whose components are -1 to 1.
constexpr std::uint32_t getNeighborBit(Point offset) {
    return 1U << ((offset.y + 1) * 3 + offset.x + 1);
}

/// `neighborMask` has the getNeighborBit() of each adjacent wall.
void paintWall(Bitmap& bitmap, std::uint32_t color, std::uint32_t neighborMask);
void paintDot(Bitmap& bitmap, std::uint32_t color);
void paintPowerDot(Bitmap& bitmap, std::uint32_t color);
void paintFood(Bitmap& bitmap, std::uint32_t color);
void paintBlock(Bitmap& bitmap, std::uint32_t color);
/// Paints a circle inscribed in `bitmap`. Its quadrants are used as the corners of outlines.
void paintRing(Bitmap& bitmap, std::uint32_t color, int thickness);

} // namespace arcade
