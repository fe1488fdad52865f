#pragma once

#include "graphicals/raster/Bitmap.hpp"

#include <arcade/Board.hpp>
#include <arcade/Look.hpp>

namespace arcade {

// Precondition of every function here: `look.color` is not Color::Default.
void paintPacman(Bitmap& bitmap, Look look);
void paintGhost(Bitmap& bitmap, Look look);
void paintSnakeHead(Bitmap& bitmap, Look look);
void paintSnakeBody(Bitmap& bitmap, Look look);
/// Scales the custom tile `image` to `bitmap` and rotates it to `look.direction()`.
void paintImage(Bitmap& bitmap, Look look, const TileImage& image);

} // namespace arcade
