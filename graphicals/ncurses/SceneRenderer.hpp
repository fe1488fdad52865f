#pragma once

#include "graphicals/ncurses/Canvas.hpp"

#include <arcade/abi/Media.hpp>
#include <arcade/device/IDisplay.hpp>

namespace arcade::terminal {

/// Centres `scene` in `area`. An image is drawn as its glyph, or else as half blocks if the
/// terminal has Unicode and colours.
Placement renderScene(Canvas& canvas, Rect area, const abi::SceneView& scene);

} // namespace arcade::terminal
