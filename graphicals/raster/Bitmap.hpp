#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

namespace arcade {

inline constexpr std::uint32_t alphaMask = 0xff000000;

/// Scales all four channels by `amount` / 256.
constexpr std::uint32_t scaleAlpha(std::uint32_t pixel, std::uint32_t amount) {
    return ((pixel & 0xff00ff) * amount >> 8 & 0xff00ff) |
           ((pixel >> 8 & 0xff00ff) * amount & 0xff00ff00);
}

/// Composites the premultiplied pixel `top` over `bottom` (Porter-Duff source-over).
constexpr std::uint32_t blendOver(std::uint32_t top, std::uint32_t bottom) {
    return top + scaleAlpha(bottom, 256 - (top >> 24));
}

/// Interpolates linearly between `from` (`percent` 0) and `to` (`percent` 100).
constexpr std::uint32_t lerpColor(std::uint32_t from, std::uint32_t to, std::uint32_t percent) {
    const std::uint32_t amount = percent * 256 / 100;
    return scaleAlpha(from, 256 - amount) + scaleAlpha(to, amount);
}

/// An image in premultiplied 0xAARRGGBB, initially transparent.
struct Bitmap {
    int width, height;
    std::vector<std::uint32_t> pixels;

    Bitmap(int pixelWidth, int pixelHeight)
        : width(pixelWidth), height(pixelHeight), pixels(pixelWidth * pixelHeight) {}

    /// Blends `color` over pixel (`x`, `y`) with an alpha of `coverage`, clamped to 0 to 1.
    void blendPixel(int x, int y, std::uint32_t color, float coverage) {
        if (coverage > 0) {
            const auto amount = static_cast<std::uint32_t>(std::min(coverage, 1.0F) * 256.5F);
            std::uint32_t& pixel = pixels[y * width + x];
            pixel = blendOver(scaleAlpha(alphaMask | color, amount), pixel);
        }
    }

    /// Fills an anti-aliased shape. `distance(x, y)` is its signed distance function, negative
    /// inside. All values are in pixels, and (0, 0) is the centre of the bitmap.
    template <class Distance> void fill(std::uint32_t color, Distance distance) {
        for (int y = 0; y < height; ++y) {
            for (int x = 0; x < width; ++x) {
                blendPixel(x, y, color,
                           0.5F - distance(x + 0.5F - width / 2.0F, y + 0.5F - height / 2.0F));
            }
        }
    }
};

} // namespace arcade
