#pragma once

#include "graphicals/raster/Bitmap.hpp"

#include <arcade/Point.hpp>

#include <algorithm>
#include <cmath>
#include <cstdint>

/// Signed distance (sd) functions of shapes centred on (0, 0), negative inside. `min` of two is
/// their union and `max` their intersection.
namespace arcade::shape {

inline float getLength(float x, float y) {
    return std::sqrt(x * x + y * y);
}

inline float sdCircle(float x, float y, float radius) {
    return getLength(x, y) - radius;
}

inline float sdEllipse(float x, float y, float radiusX, float radiusY) {
    return (getLength(x / radiusX, y / radiusY) - 1) * std::min(radiusX, radiusY);
}

inline float sdRoundedBox(float x, float y, float halfWidth, float halfHeight, float radius) {
    const float excessX = std::abs(x) - halfWidth + radius;
    const float excessY = std::abs(y) - halfHeight + radius;
    return getLength(std::max(excessX, 0.0F), std::max(excessY, 0.0F)) +
           std::min(std::max(excessX, excessY), 0.0F) - radius;
}

/// The band of `thickness` along the inside of the shape whose signed distance is `distance`.
inline float sdOutline(float distance, float thickness) {
    return std::max(distance, -distance - thickness);
}

} // namespace arcade::shape

namespace arcade {

/// Fills signed distance functions in normalized coordinates: -1 to 1 across the bitmap.
class SdfPainter {
public:
    enum class Aspect { Keep, Stretch };

    /// Shapes are defined facing right and are rotated to `facing`. `bitmap` must outlive the
    /// painter.
    explicit SdfPainter(Bitmap& bitmap, Direction facing = Direction::RIGHT,
                        Aspect aspect = Aspect::Keep)
        : bitmap_(&bitmap), forward_(step(facing == Direction::NONE ? Direction::RIGHT : facing)),
          scale_(std::min(bitmap.width, bitmap.height) / 2.0F),
          scaleX_(aspect == Aspect::Keep ? scale_ : bitmap.width / 2.0F),
          scaleY_(aspect == Aspect::Keep ? scale_ : bitmap.height / 2.0F) {}

    template <class Distance> void fill(std::uint32_t color, Distance distance) const {
        bitmap_->fill(color, [&](float pixelX, float pixelY) {
            const float x = pixelX / scaleX_;
            const float y = pixelY / scaleY_;
            return scale_ *
                   distance(x * forward_.x + y * forward_.y, y * forward_.x - x * forward_.y);
        });
    }

    /// Rounds `length`, measured from the centre, to the nearest pixel boundary.
    [[nodiscard]] float snapToPixel(float length) const {
        return 1 - std::round((1 - length) * scale_) / scale_;
    }

private:
    Bitmap* bitmap_;
    Point forward_;
    float scale_, scaleX_, scaleY_;
};

} // namespace arcade
