#include "graphicals/raster/SceneryRenderer.hpp"

#include "graphicals/raster/SdfPainter.hpp"

#include <arcade/Color.hpp>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <cstdlib>

namespace arcade {

void paintWall(Bitmap& bitmap, std::uint32_t color, std::uint32_t neighborMask) {
    const auto hasNeighbor = [=](int x, int y) {
        return (neighborMask & getNeighborBit({x, y})) != 0;
    };
    const bool isIsolated =
        !hasNeighbor(-1, 0) && !hasNeighbor(1, 0) && !hasNeighbor(0, -1) && !hasNeighbor(0, 1);
    const int side = std::min(bitmap.width, bitmap.height);
    // Walls are inset from the cell's edges to leave space for sprites larger than a cell.
    const float inset = std::floor(side * (isIsolated ? 0.12F : 0.25F));
    const float lineWidth = std::max(std::round(side / 10.0F), 1.0F);
    const float halfWidth = bitmap.width / 2.0F;
    const float halfHeight = bitmap.height / 2.0F;

    // Each quarter of the cell depends only on the three neighbours that it touches.
    const auto distance = [=](float x, float y) {
        const Point corner{x < 0 ? -1 : 1, y < 0 ? -1 : 1};
        const bool joinsHorizontally = hasNeighbor(corner.x, 0);
        const bool joinsVertically = hasNeighbor(0, corner.y);
        if (joinsHorizontally && joinsVertically) {
            return hasNeighbor(corner.x, corner.y)
                       ? -2.0F * side
                       : -shape::sdCircle(halfWidth - std::abs(x), halfHeight - std::abs(y), inset);
        }
        return shape::sdRoundedBox(joinsHorizontally ? 0 : x, joinsVertically ? 0 : y,
                                   halfWidth - inset + (joinsHorizontally ? side : 0),
                                   halfHeight - inset + (joinsVertically ? side : 0), side / 4.0F);
    };
    bitmap.fill(lerpColor(rgb(Color::Black), color, side < 6 ? 70 : 20), distance);
    bitmap.fill(color,
                [&](float x, float y) { return shape::sdOutline(distance(x, y), lineWidth); });
}

void paintDot(Bitmap& bitmap, std::uint32_t color) {
    const SdfPainter painter(bitmap);
    const float radius = std::max(painter.snapToPixel(0.2F), 0.2F);
    painter.fill(color, [=](float x, float y) { return shape::sdCircle(x, y, radius * 1.08F); });
}

void paintPowerDot(Bitmap& bitmap, std::uint32_t color) {
    const SdfPainter painter(bitmap);
    painter.fill(color, [](float x, float y) { return shape::sdCircle(x, y, 0.72F); });
    painter.fill(lerpColor(color, 0xffffff, 70),
                 [](float x, float y) { return shape::sdCircle(x + 0.24F, y + 0.24F, 0.2F); });
}

void paintFood(Bitmap& bitmap, std::uint32_t color) {
    const SdfPainter painter(bitmap);
    const auto sdApple = [](float x, float y) {
        return shape::sdEllipse(std::abs(x) - 0.24F, y - 0.18F, 0.56F, 0.7F);
    };
    painter.fill(rgb(Color::Brown), [](float x, float y) {
        return shape::sdRoundedBox(x - y * 0.2F - 0.08F, y + 0.6F, 0.07F, 0.28F, 0.07F);
    });
    painter.fill(lerpColor(color, rgb(Color::Black), 25), sdApple);
    painter.fill(color, [=](float x, float y) {
        return std::max(sdApple(x, y), shape::sdCircle(x + 0.2F, y + 0.05F, 0.84F));
    });
    painter.fill(lerpColor(color, 0xffffff, 65), [](float x, float y) {
        return shape::sdEllipse(x + 0.42F, y + 0.04F, 0.12F, 0.2F);
    });
    painter.fill(rgb(Color::Lime), [](float x, float y) {
        return shape::sdEllipse(x - 0.33F, y + 0.57F + x * 0.45F, 0.3F, 0.15F);
    });
}

void paintBlock(Bitmap& bitmap, std::uint32_t color) {
    const int bevel = (std::min(bitmap.width, bitmap.height) + 4) / 10;
    const std::uint32_t highlightColor = lerpColor(color, 0xffffff, 28);
    const std::uint32_t shadowColor = lerpColor(color, 0, 22);
    for (int y = 0; y < bitmap.height; ++y) {
        for (int x = 0; x < bitmap.width; ++x) {
            const int topLeftDistance = std::min(x, y);
            const int bottomRightDistance = std::min(bitmap.width - 1 - x, bitmap.height - 1 - y);
            const std::uint32_t edgeColor =
                topLeftDistance < bottomRightDistance ? highlightColor : shadowColor;
            bitmap.blendPixel(
                x, y, std::min(topLeftDistance, bottomRightDistance) < bevel ? edgeColor : color,
                1);
        }
    }
}

void paintRing(Bitmap& bitmap, std::uint32_t color, int thickness) {
    bitmap.fill(color, [&](float x, float y) {
        return shape::sdOutline(shape::sdCircle(x, y, bitmap.width / 2.0F), thickness);
    });
}

} // namespace arcade
