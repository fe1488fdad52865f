#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace arcade {

/// Pixels as indices into a palette.
struct IndexedImage {
    /// The value of a transparent pixel. Its index is 0.
    static constexpr std::uint32_t transparent = 0xff000000;

    /// `transparent`, then up to 255 values 0xRRGGBB.
    std::vector<std::uint32_t> palette;
    std::vector<std::uint8_t> indices;
};

/// Exact for up to 255 colours. Otherwise each entry is greedily assigned to the colour with the
/// largest total error, so only rare antialiasing colours change.
IndexedImage indexColors(std::span<const std::uint32_t> pixels);

} // namespace arcade
