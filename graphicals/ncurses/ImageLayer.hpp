#pragma once

#include "graphicals/ncurses/Canvas.hpp"
#include "graphicals/ncurses/ImageCompositor.hpp"
#include "graphicals/ncurses/KittyEncoder.hpp"
#include "graphicals/raster/DisplayList.hpp"

#include <arcade/abi/Media.hpp>

#include <string>

namespace arcade::terminal {

/// The character cells that the visible part of `placement` touches.
Rect getCoveredCells(const Placement& placement);

/// The pixels of a frame, in a terminal with the kitty graphics protocol. They lie over the
/// Canvas, except where cover() hides them.
class ImageLayer {
public:
    /// `size` is in character cells, and `cellSize` in pixels.
    ImageLayer(Point size, Point cellSize);

    [[nodiscard]] Point getCellSize() const { return cellSize_; }

    /// These draw as a window does, and erase the text of `canvas` underneath.
    Placement drawBoard(Canvas& canvas, Rect area, const Board& board);
    Placement drawScene(Canvas& canvas, Rect area, const abi::SceneView& scene);
    /// Hides what has been drawn so far in the character cells of `area`.
    void cover(Rect area);

    /// The next drawing call starts a new frame, and discards this one if it was not encoded.
    void endFrame();
    /// Returns the commands for the frame that endFrame() finished, once.
    std::string encodeFrame();
    /// As KittyEncoder::deleteImages().
    std::string deleteImages() { return encoder_.deleteImages(); }

private:
    DisplayList& getOpenDisplayList();
    [[nodiscard]] PixelRect toPixelRect(Rect area) const;
    /// `whole` is divided into `columnCount` by `rowCount` cells, and `visible` is the part of it
    /// that is shown.
    [[nodiscard]] Placement makePlacement(PixelRect whole, PixelRect visible, float columnCount,
                                          float rowCount) const;

    Point size_, cellSize_;
    DisplayList displayList_;
    ImageCompositor compositor_;
    KittyEncoder encoder_;
    bool isFrameFinished_ = false;
};

} // namespace arcade::terminal
