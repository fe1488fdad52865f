#pragma once

#include "core/os/Fd.hpp"

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <vector>

namespace arcade {

/// One line of /proc/self/maps.
struct MemoryRegion {
    char* begin = nullptr;
    char* end = nullptr;
    /// PROT_READ and the like.
    int protection = 0;
    bool isShared = false;
    std::uint64_t fileOffset = 0;
    /// 0 for anonymous memory.
    std::uint64_t inode = 0;
    std::string path;
    /// True if some part of the same file is mapped as code.
    bool isLibrary = false;

    [[nodiscard]] std::size_t getSize() const { return static_cast<std::size_t>(end - begin); }
    [[nodiscard]] bool isAnonymous() const { return inode == 0; }
    bool operator==(const MemoryRegion&) const = default;
};

using MemoryLayout = std::vector<MemoryRegion>;
using RangeCallback = std::function<void(char* begin, char* end)>;

/// Reads this process's mappings. Construct it before entering the sandbox. Its functions throw an
/// Error if /proc is not available.
class MemoryMap {
public:
    MemoryMap();

    /// Leaves the region that contains `address` out of every later layout.
    void exclude(const void* address);

    /// The regions in order of address, without the stack and the kernel's own. Parsing is slow, so
    /// the same object is returned until the mappings change.
    const std::shared_ptr<const MemoryLayout>& getLayout();

    /// Calls `callback` for each run of pages in `region` that the process has its own copy of. The
    /// other pages are zero, or equal to the mapped file.
    void forEachPrivateRun(const MemoryRegion& region, const RangeCallback& callback) const;

private:
    [[nodiscard]] MemoryLayout parseLayout() const;

    Fd mapsFile_, sizesFile_, pageFlagsFile_;
    std::vector<const char*> excluded_;
    std::shared_ptr<const MemoryLayout> layout_;
    /// The total sizes when `layout_` was parsed. They reveal the mappings that the C library
    /// makes.
    std::pair<std::size_t, std::size_t> totalSizes_;
};

/// Tells MemoryMap that a mapping has changed. Calls to mmap() and its family are noted already.
void invalidateMemoryLayout();

} // namespace arcade
