#pragma once

#include "core/runner/MemoryMap.hpp"

#include <cstdint>

namespace arcade {

/// Makes a game's large initial data free to snapshot. The data moves to a memfd that is mapped
/// privately at the same addresses, so the pages that the game never changes stay file pages, which
/// a snapshot does not store. The game's memory use stays the same.
class BaseImage {
public:
    /// Construct it before entering the sandbox.
    BaseImage();

    /// Moves the long runs of private pages in anonymous regions to the image.
    void capture(MemoryMap& map);
    /// Moves all of it back to anonymous memory, for good. Snapshots that refer to it are invalid.
    void release(MemoryMap& map);

    [[nodiscard]] bool isInUse() const { return size_ > 0; }
    [[nodiscard]] bool backs(const MemoryRegion& region) const {
        return isInUse() && region.inode == inode_ && region.path.starts_with("/memfd:");
    }
    [[nodiscard]] const Fd& getFile() const { return file_; }

private:
    Fd file_;
    std::uint64_t inode_ = 0;
    std::size_t size_ = 0;
};

} // namespace arcade
