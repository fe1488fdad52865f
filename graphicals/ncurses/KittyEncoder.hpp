#pragma once

#include "graphicals/raster/Bitmap.hpp"

#include <arcade/Point.hpp>

#include <compare>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <unordered_map>
#include <vector>

namespace arcade::terminal {

/// Computes the kitty graphics commands that turn one frame's images into the next one's. It sends
/// each image once, and then only the placements that changed.
class KittyEncoder {
public:
    /// An image, or a part of one, on the screen. All values are in pixels.
    struct ImagePlacement {
        std::uint32_t imageId;
        int y, x;
        /// The part of the image that is shown.
        int sourceX, sourceY, width, height;
        /// Where two placements overlap, the greater depth covers the other.
        int depth;

        friend auto operator<=>(const ImagePlacement&, const ImagePlacement&) = default;
    };

    /// `cellSize` is the size of a character cell in pixels.
    explicit KittyEncoder(Point cellSize) : cellSize_(cellSize) {}

    /// Call first in each frame. Deletes every image if the terminal stores too many.
    void beginFrame();
    /// Returns the id of the image that `key` identifies, or 0 if it is transparent. `rasterize` is
    /// called only if the terminal does not have the image.
    std::uint32_t loadImage(std::uint64_t key, const std::function<Bitmap()>& rasterize);
    void addPlacement(const ImagePlacement& placement) { current_.push_back({placement}); }
    /// Returns the frame's commands, which move the cursor.
    std::string endFrame();
    /// Returns the commands that delete every image from the screen and the terminal's memory.
    std::string deleteImages();

private:
    struct Entry {
        ImagePlacement placement;
        /// Unique within its image. 0 until it is assigned.
        std::uint32_t placementId = 0;
    };

    struct StoredImage {
        Point size;
        std::uint32_t maxPlacementId = 0;
        std::vector<std::uint32_t> freePlacementIds;
    };

    StoredImage& getImage(const Entry& entry) { return images_[entry.placement.imageId - 1]; }
    std::vector<Entry> matchUnchanged();
    void deleteAllPlacements();
    void appendPlacement(Entry& entry);

    Point cellSize_;
    std::unordered_map<std::uint64_t, std::uint32_t> imageIds_;
    /// Indexed by id, less 1.
    std::vector<StoredImage> images_;
    std::size_t storedPixelCount_ = 0;
    std::vector<Entry> current_, previous_;
    std::string output_;
};

} // namespace arcade::terminal
