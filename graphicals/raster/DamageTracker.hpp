#pragma once

#include "graphicals/raster/PixelRect.hpp"

#include <cstdint>
#include <vector>

namespace arcade {

/// Finds the regions in which consecutive frames differ, without comparing pixels. It divides the
/// frame into square blocks and keeps, for each, a hash of the draw commands that touch it, in
/// order.
class DamageTracker {
public:
    /// All of `bounds` counts as changed in the first frame.
    explicit DamageTracker(PixelRect bounds);

    /// Combines `hash` into each block that `rect` touches. `rect` must be non-empty and in bounds.
    void recordDraw(PixelRect rect, std::uint64_t hash);

    /// Forgets the draws recorded since the last endFrame().
    void discardFrame();

    /// Returns disjoint rectangles that cover the changed blocks, and starts the next frame.
    const std::vector<PixelRect>& endFrame();

    /// Calls `visit` with each part of `rect` that the last endFrame() reported as changed.
    template <class Visitor> void forEachChangedRect(PixelRect rect, Visitor visit) const {
        const int lastColumn = (rect.getRight() - 1) >> blockShift_;
        for (int row = rect.y >> blockShift_; row <= (rect.getBottom() - 1) >> blockShift_; ++row) {
            for (int column = rect.x >> blockShift_; column <= lastColumn; ++column) {
                const int firstColumn = column;
                while (column <= lastColumn && changed_[row * columnCount_ + column] != 0) {
                    ++column;
                }
                if (column > firstColumn) {
                    visit(
                        rect.intersect({firstColumn << blockShift_, row << blockShift_,
                                        (column - firstColumn) << blockShift_, 1 << blockShift_}));
                }
            }
        }
    }

private:
    PixelRect bounds_;
    /// The base-2 logarithm of a block's side in pixels.
    int blockShift_;
    int columnCount_;
    std::vector<std::uint64_t> currentHashes_, previousHashes_;
    std::vector<std::uint8_t> changed_;
    std::vector<PixelRect> changedRects_;
};

} // namespace arcade
