#pragma once

#include "graphicals/raster/Raster.hpp"

#include <string>

namespace arcade {

/// Encodes the last rendered frame of `raster` as a PNG file. Throws std::runtime_error.
std::string encodePng(const Raster& raster);

} // namespace arcade
