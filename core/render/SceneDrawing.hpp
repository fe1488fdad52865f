#pragma once

#include "graphicals/raster/SceneCanvas.hpp"

#include <arcade/abi/Media.hpp>
#include <arcade/device/IDisplay.hpp>

namespace arcade {

/// Draws `scene` on `canvas`: as images if it is an ISceneCanvas, and else as glyphs. `canvas` must
/// be an object of the host's, since a display module need not have run-time type information.
Placement drawScene(ICanvas& canvas, Rect area, const abi::SceneView& scene);

/// Draws the glyphs of `scene` with drawGrid(), which every display has.
Placement drawSceneGlyphs(ICanvas& canvas, Rect area, const abi::SceneView& scene);

} // namespace arcade
