#pragma once

#include <cstdint>

namespace arcade {

/// The palette. 1 to 15 are also the values of Cell::colorIndex.
enum class Color : std::uint8_t {
    Default, ///< The tile's default colour; as a background, transparent.
    Yellow,
    Red,
    Pink,
    Cyan,
    Orange,
    Blue,
    White,
    Green,
    Purple,
    Grey,
    Slate,
    Brown,
    Lime,
    Navy,
    Peach,
    Black,
    Shade, ///< Slightly lighter than Black, for panels and checkerboards.
};

inline constexpr int colorCount = 18;

/// Returns `color` as 0xRRGGBB. Default and out-of-range values give Black.
constexpr std::uint32_t rgb(Color color) {
    constexpr std::uint32_t values[colorCount] = {
        0x0b0b16, 0xffd93b, 0xf5463d, 0xff9ad5, 0x4fe0f0, 0xff9f3a, 0x4466ff, 0xf4f4f8, 0x2fbf71,
        0xa56bff, 0x9a9fb5, 0x454a66, 0x9c6238, 0xb4f056, 0x1f2a70, 0xffd2b0, 0x0b0b16, 0x171a2e};
    const auto index = static_cast<int>(color);
    return values[index < colorCount ? index : 0];
}

} // namespace arcade
