#pragma once

namespace arcade {

/// A rectangle: in character cells on a display, and in pixels in a scene.
struct Rect {
    int x = 0, y = 0, width = 0, height = 0;
};

} // namespace arcade
