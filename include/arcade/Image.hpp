#pragma once

#include <arcade/Color.hpp>
#include <arcade/Rect.hpp>
#include <arcade/abi/Media.hpp>

#include <algorithm>
#include <cstdint>

namespace arcade {

/// Any colour, with opacity.
struct Rgba {
    /// 0xAARRGGBB.
    std::uint32_t value;

    /// `alpha` is 0 (transparent) to 255. Color::Default is always transparent.
    constexpr Rgba(Color color, int alpha = 255)
        : Rgba(rgb(color), color == Color::Default ? 0 : alpha) {}
    /// `rrggbb` is 0xRRGGBB.
    constexpr Rgba(std::uint32_t rrggbb, int alpha = 255)
        : value((rrggbb & 0xffffff) | static_cast<std::uint32_t>(std::clamp(alpha, 0, 255)) << 24) {
    }
};

/// A part of a sheet, and how to draw it. A value type: its modifiers return a modified copy.
struct Image {
    /// An index of About::sheets.
    int sheet = 0;
    int frame = 0;
    /// If not empty, the pixels to draw instead of `frame`.
    Rect region{};
    int scale = 1;
    std::uint8_t flips = 0;
    Rgba tint{0xffffff};

    constexpr Image() = default;
    constexpr Image(int sheetIndex, int frameIndex) : sheet(sheetIndex), frame(frameIndex) {}
    constexpr Image(int sheetIndex, Rect pixels) : sheet(sheetIndex), region(pixels) {}

    /// A copy that is mirrored left to right, if `condition` is true.
    [[nodiscard]] constexpr Image flipX(bool condition = true) const {
        return toggleFlips(condition ? abi::flipX : 0);
    }
    /// A copy that is mirrored top to bottom, if `condition` is true.
    [[nodiscard]] constexpr Image flipY(bool condition = true) const {
        return toggleFlips(condition ? abi::flipY : 0);
    }
    /// A copy whose pixels are multiplied by `color`, opacity included.
    [[nodiscard]] constexpr Image withTint(Rgba color) const {
        Image image = *this;
        image.tint = color;
        return image;
    }
    /// A copy that is enlarged by `factor`, from 1 to 16.
    [[nodiscard]] constexpr Image withScale(int factor) const {
        Image image = *this;
        image.scale = factor;
        return image;
    }
    /// The frame at `tick` of a loop of `frameCount` frames that starts with this one. For a
    /// region, the frames lie side by side.
    [[nodiscard]] constexpr Image animate(int tick, int frameCount, int ticksPerFrame) const {
        const int offset =
            tick > 0 && frameCount > 0 && ticksPerFrame > 0 ? tick / ticksPerFrame % frameCount : 0;
        Image image = *this;
        image.frame += offset;
        image.region.x += offset * region.width;
        return image;
    }

private:
    [[nodiscard]] constexpr Image toggleFlips(int bits) const {
        Image image = *this;
        image.flips = static_cast<std::uint8_t>(flips ^ bits);
        return image;
    }
};

} // namespace arcade
