#pragma once

#include <arcade/Color.hpp>
#include <arcade/detail/SceneCharacters.hpp>
#include <arcade/device/IDisplay.hpp>

#include <climits>
#include <cstdint>

// For the displays that show a scene as characters.
namespace arcade {

/// The squared distance between two 0xRRGGBB colours.
constexpr int computeColorDistance(std::uint32_t a, std::uint32_t b) {
    int sum = 0;
    for (const unsigned shift : {0U, 8U, 16U}) {
        const int difference =
            static_cast<int>(a >> shift & 255) - static_cast<int>(b >> shift & 255);
        sum += difference * difference;
    }
    return sum;
}

/// The colour of the palette that is nearest to 0xRRGGBB. Never Default.
constexpr Color findNearestColor(std::uint32_t rrggbb) {
    Color nearest = Color::Black;
    for (int index = 1, minDistance = INT_MAX; index < colorCount && minDistance > 0; ++index) {
        const auto color = static_cast<Color>(index);
        if (const int distance = computeColorDistance(rrggbb, rgb(color)); distance < minDistance) {
            minDistance = distance;
            nearest = color;
        }
    }
    return nearest;
}

/// Converts the placement of the cells of `characters` to that of its scene.
inline Placement toScenePlacement(Placement grid, const detail::SceneCharacters& characters) {
    grid.x -= grid.cellWidth * static_cast<float>(characters.getCrop().x);
    grid.y -= grid.cellHeight * static_cast<float>(characters.getCrop().y);
    grid.cellWidth *= static_cast<float>(2 * characters.getScale());
    grid.cellHeight *= static_cast<float>(characters.getScale());
    return grid;
}

} // namespace arcade
