#include "core/render/Palette.hpp"

#include "graphicals/raster/CharacterScene.hpp"

#include <algorithm>
#include <limits>
#include <unordered_map>

namespace arcade {
namespace {

/// A colour of the image, its pixel count, and the nearest palette entry so far.
struct HistogramEntry {
    std::uint32_t color;
    std::int64_t count;
    int distance = std::numeric_limits<int>::max();
    std::uint8_t index = 0;

    [[nodiscard]] std::int64_t getTotalError() const { return count * distance; }
};

} // namespace

IndexedImage indexColors(std::span<const std::uint32_t> pixels) {
    std::unordered_map<std::uint32_t, int> counts;
    for (const std::uint32_t pixel : pixels) {
        if (pixel != IndexedImage::transparent) {
            ++counts[pixel];
        }
    }
    std::vector<HistogramEntry> histogram;
    histogram.reserve(counts.size());
    for (const auto& [color, count] : counts) {
        histogram.push_back({color, count});
    }
    std::ranges::sort(histogram, {}, &HistogramEntry::color);

    IndexedImage result{{IndexedImage::transparent}, {}};
    while (result.palette.size() <= std::min<std::size_t>(histogram.size(), 255)) {
        const std::uint32_t color =
            std::ranges::max(histogram, {}, &HistogramEntry::getTotalError).color;
        for (HistogramEntry& entry : histogram) {
            if (const int distance = computeColorDistance(entry.color, color);
                distance < entry.distance) {
                entry.distance = distance;
                entry.index = static_cast<std::uint8_t>(result.palette.size());
            }
        }
        result.palette.push_back(color);
    }

    std::unordered_map<std::uint32_t, std::uint8_t> indexByColor;
    for (const HistogramEntry& entry : histogram) {
        indexByColor[entry.color] = entry.index;
    }
    result.indices.reserve(pixels.size());
    for (const std::uint32_t pixel : pixels) {
        result.indices.push_back(pixel == IndexedImage::transparent ? 0 : indexByColor[pixel]);
    }
    return result;
}

} // namespace arcade
