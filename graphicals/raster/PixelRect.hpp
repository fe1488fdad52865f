#pragma once

#include <algorithm>

namespace arcade {

/// A rectangle of pixels.
struct PixelRect {
    int x = 0, y = 0, width = 0, height = 0;

    [[nodiscard]] constexpr int getRight() const { return x + width; }
    [[nodiscard]] constexpr int getBottom() const { return y + height; }
    [[nodiscard]] constexpr bool empty() const { return width <= 0 || height <= 0; }

    /// The intersection with `other`, which may be empty().
    [[nodiscard]] constexpr PixelRect intersect(PixelRect other) const {
        const int left = std::max(x, other.x);
        const int top = std::max(y, other.y);
        return {left, top, std::min(getRight(), other.getRight()) - left,
                std::min(getBottom(), other.getBottom()) - top};
    }

    /// The bounding rectangle of this one and `other`.
    [[nodiscard]] constexpr PixelRect unite(PixelRect other) const {
        const int left = std::min(x, other.x);
        const int top = std::min(y, other.y);
        return {left, top, std::max(getRight(), other.getRight()) - left,
                std::max(getBottom(), other.getBottom()) - top};
    }

    [[nodiscard]] constexpr PixelRect inflate(int margin) const {
        return {x - margin, y - margin, width + 2 * margin, height + 2 * margin};
    }

    /// A `newWidth` by `newHeight` rectangle with the same centre.
    [[nodiscard]] constexpr PixelRect centerRect(int newWidth, int newHeight) const {
        return {x + (width - newWidth) / 2, y + (height - newHeight) / 2, newWidth, newHeight};
    }

    friend constexpr bool operator==(PixelRect, PixelRect) = default;
};

} // namespace arcade
