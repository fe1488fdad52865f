#pragma once

#include "graphicals/raster/DisplayList.hpp"
#include "graphicals/raster/PixelRect.hpp"

#include <arcade/abi/Media.hpp>

namespace arcade {

/// Returns the view at the largest whole-number scale that fits `area`, centred. If it does not fit
/// at a scale of 1, it is reduced.
PixelRect fitScene(const abi::SceneHead& head, PixelRect area);

/// Adds `scene` to `displayList`. `viewRect` is from fitScene().
void renderScene(DisplayList& displayList, const abi::SceneView& scene, PixelRect viewRect);

/// As renderScene(), but each image is a bitmap of its own, which stays the same when it moves.
void renderSceneItems(DisplayList& displayList, const abi::SceneView& scene, PixelRect viewRect);

} // namespace arcade
