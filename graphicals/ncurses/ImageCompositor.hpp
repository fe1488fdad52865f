#pragma once

#include "graphicals/ncurses/KittyEncoder.hpp"
#include "graphicals/raster/DisplayList.hpp"

#include <arcade/Color.hpp>
#include <arcade/Point.hpp>

#include <cstdint>
#include <vector>

namespace arcade::terminal {

/// Converts a display list to image placements. Each command is one placement, so that a moving
/// sprite costs a few bytes. A frame with too many is rendered here, and sent in square blocks.
class ImageCompositor {
public:
    /// A fill of whole character cells in this colour hides the earlier commands in those cells.
    static constexpr std::uint32_t coverColor = 1U << 24 | rgb(Color::Black);

    /// `size` is in character cells, and `cellSize` in pixels.
    ImageCompositor(Point size, Point cellSize) : size_(size), cellSize_(cellSize) {}

    /// Adds the commands of `displayList` to `encoder`, and clears the list.
    void composeFrame(DisplayList& displayList, KittyEncoder& encoder);

private:
    using DrawCommand = DisplayList::DrawCommand;

    struct LayeredRect {
        PixelRect rect;
        int depth;
    };

    void placeCommands(DisplayList& displayList, KittyEncoder& encoder);
    void placeBlocks(DisplayList& displayList, KittyEncoder& encoder);
    int assignDepth(PixelRect rect);
    const std::vector<PixelRect>& findUncoveredParts(PixelRect rect, int commandIndex);

    Point size_, cellSize_;
    /// For each character cell, the index of the last command that covers it, or -1.
    std::vector<int> coverIndexes_;
    /// For each block, the commands so far that touch it.
    std::vector<std::vector<LayeredRect>> rectsByBlock_;
    /// For each block of the framebuffer, a hash of its pixels, or 0 if it is not known.
    std::vector<std::uint64_t> blockHashes_;
    Point blockCount_;
    std::vector<PixelRect> parts_;
};

} // namespace arcade::terminal
