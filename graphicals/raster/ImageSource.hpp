#pragma once

#include "graphicals/raster/Bitmap.hpp"
#include "graphicals/raster/PixelRect.hpp"

#include <arcade/Point.hpp>
#include <arcade/abi/Media.hpp>
#include <arcade/detail/SceneTraversal.hpp>

#include <algorithm>
#include <cstdint>
#include <utility>

namespace arcade {

/// The number of columns and rows of whole frames in `image`.
inline Point countFrames(const abi::SheetInfo& sheet, const abi::SheetPixels& image) {
    const auto countAlongAxis = [&](int imageSize, int frameSize) {
        return std::max(imageSize - sheet.margin + sheet.spacing, 0) / (frameSize + sheet.spacing);
    };
    return {countAlongAxis(image.width, sheet.frameWidth),
            countAlongAxis(image.height, sheet.frameHeight)};
}

/// The pixels of an image or tile of a scene, flipped and tinted, before scaling.
class ImageSource {
public:
    ImageSource(const abi::SceneView& scene, const detail::SceneItem& item)
        : tint_(item.command->color) {
        if (scene.images == nullptr) {
            return;
        }
        const abi::SheetPixels& image = scene.images[item.command->sheet];
        const PixelRect region = findRegion(scene.sheets[item.command->sheet], image, item);
        if (region.empty() || region.intersect({0, 0, image.width, image.height}) != region) {
            return;
        }
        origin_ = image.pixels + region.y * image.width + region.x;
        size_ = {region.width, region.height};
        stride_ = {1, image.width};
        if ((item.flips & abi::flipDiagonal) != 0) {
            std::swap(size_.x, size_.y);
            std::swap(stride_.x, stride_.y);
        }
        if ((item.flips & abi::flipX) != 0) {
            origin_ += (size_.x - 1) * std::exchange(stride_.x, -stride_.x);
        }
        if ((item.flips & abi::flipY) != 0) {
            origin_ += (size_.y - 1) * std::exchange(stride_.y, -stride_.y);
        }
    }

    /// False if the frame or region is not inside its sheet.
    [[nodiscard]] bool isValid() const { return origin_ != nullptr; }
    [[nodiscard]] Point getSize() const { return size_; }

    /// Premultiplied. The source must be valid and (`x`, `y`) inside getSize().
    [[nodiscard]] std::uint32_t getPixel(int x, int y) const {
        const std::uint32_t pixel = origin_[x * stride_.x + y * stride_.y];
        return tint_ == 0xffffffff ? pixel : applyTint(pixel);
    }

private:
    static PixelRect findRegion(const abi::SheetInfo& sheet, const abi::SheetPixels& image,
                                const detail::SceneItem& item) {
        if (item.frame < 0) {
            const abi::SceneCommand& command = *item.command;
            return {command.sourceX, command.sourceY, command.width, command.height};
        }
        const Point count = countFrames(sheet, image);
        if (item.frame >= count.x * count.y) {
            return {};
        }
        return {sheet.margin + item.frame % count.x * (sheet.frameWidth + sheet.spacing),
                sheet.margin + item.frame / count.x * (sheet.frameHeight + sheet.spacing),
                sheet.frameWidth, sheet.frameHeight};
    }

    [[nodiscard]] std::uint32_t applyTint(std::uint32_t pixel) const {
        std::uint32_t result = pixel & alphaMask;
        for (const unsigned shift : {0U, 8U, 16U}) {
            result |= (pixel >> shift & 255) * ((tint_ >> shift & 255) + 1) >> 8 << shift;
        }
        return scaleAlpha(result, (tint_ >> 24) + 1);
    }

    const std::uint32_t* origin_ = nullptr;
    Point size_, stride_;
    std::uint32_t tint_;
};

/// Implements detail::SceneCharacters::Options::sampleImage.
inline std::uint32_t sampleImageBlock(const abi::SceneView& scene, const detail::SceneItem& item,
                                      Point block, Point blockCount) {
    constexpr int sampleCount = 4;
    const ImageSource source(scene, item);
    if (!source.isValid()) {
        return 0;
    }
    const auto toPixel = [](std::int64_t index, int sample, int count, int size) {
        return static_cast<int>((2 * (index * sampleCount + sample) + 1) * size /
                                (2 * std::int64_t{count} * sampleCount));
    };
    std::uint32_t sums[4] = {};
    for (int index = 0; index < sampleCount * sampleCount; ++index) {
        const std::uint32_t pixel = source.getPixel(
            toPixel(block.x, index % sampleCount, blockCount.x, source.getSize().x),
            toPixel(block.y, index / sampleCount, blockCount.y, source.getSize().y));
        for (unsigned channel = 0; channel < 4; ++channel) {
            sums[channel] += pixel >> 8 * channel & 255;
        }
    }
    std::uint32_t color = sums[3] / (sampleCount * sampleCount) << 24;
    for (unsigned channel = 0; channel < 3 && sums[3] > 0; ++channel) {
        color |= std::min(sums[channel] * 255 / sums[3], 255U) << 8 * channel;
    }
    return color;
}

} // namespace arcade
