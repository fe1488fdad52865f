#include "graphicals/raster/DamageTracker.hpp"

#include "graphicals/raster/BitmapCache.hpp"

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace arcade {

// The block size scales with `bounds`, so the block count is about the same at any resolution.
DamageTracker::DamageTracker(PixelRect bounds)
    : bounds_(bounds),
      blockShift_(std::bit_width(std::max(std::min(bounds.width, bounds.height) / 64U, 8U))),
      columnCount_(((bounds.width - 1) >> blockShift_) + 1),
      currentHashes_(columnCount_ * (((bounds.height - 1) >> blockShift_) + 1), 0),
      previousHashes_(currentHashes_.size(), 1), changed_(currentHashes_.size()) {}

void DamageTracker::recordDraw(PixelRect rect, std::uint64_t hash) {
    const int lastColumn = (rect.getRight() - 1) >> blockShift_;
    for (int row = rect.y >> blockShift_; row <= (rect.getBottom() - 1) >> blockShift_; ++row) {
        for (int column = rect.x >> blockShift_; column <= lastColumn; ++column) {
            std::uint64_t& blockHash = currentHashes_[row * columnCount_ + column];
            blockHash = hashCombine(blockHash, hash);
        }
    }
}

void DamageTracker::discardFrame() {
    std::ranges::fill(currentHashes_, 0);
}

const std::vector<PixelRect>& DamageTracker::endFrame() {
    for (std::size_t block = 0; block < currentHashes_.size(); ++block) {
        changed_[block] = currentHashes_[block] != previousHashes_[block] ? 1 : 0;
    }
    currentHashes_.swap(previousHashes_);
    discardFrame();

    changedRects_.clear();
    forEachChangedRect(bounds_, [&](PixelRect run) {
        const auto above = std::ranges::find_if(changedRects_, [&](PixelRect rect) {
            return rect.getBottom() == run.y && rect.x == run.x && rect.width == run.width;
        });
        if (above == changedRects_.end()) {
            changedRects_.push_back(run);
        } else {
            above->height += run.height;
        }
    });
    return changedRects_;
}

} // namespace arcade
