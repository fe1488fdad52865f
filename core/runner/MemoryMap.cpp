#include "core/runner/MemoryMap.hpp"

#include "core/os/Files.hpp"
#include "core/runner/Descriptors.hpp"

#include <sys/mman.h>

#include <algorithm>
#include <atomic>
#include <bit>
#include <cinttypes>
#include <cstdio>
#include <ranges>

namespace arcade {
namespace {

std::atomic<bool> isLayoutStale = true;

Fd openProcFile(const char* path) {
    return duplicatePrivately(Fd(open(path, O_RDONLY)).get());
}

MemoryRegion parseRegion(const std::string& line) {
    MemoryRegion region;
    char flags[5] = {};
    int pathOffset = 0;
    // NOLINTNEXTLINE(bugprone-unchecked-string-to-number-conversion): the kernel wrote it.
    std::sscanf(line.c_str(), "%p-%p %4s %" SCNx64 " %*s %" SCNu64 " %n",
                reinterpret_cast<void**>(&region.begin), reinterpret_cast<void**>(&region.end),
                flags, &region.fileOffset, &region.inode, &pathOffset);
    region.protection = (flags[0] == 'r' ? PROT_READ : 0) | (flags[1] == 'w' ? PROT_WRITE : 0) |
                        (flags[2] == 'x' ? PROT_EXEC : 0);
    region.isShared = flags[3] == 's';
    region.path = line.substr(static_cast<std::size_t>(pathOffset));
    return region;
}

} // namespace

void invalidateMemoryLayout() {
    isLayoutStale.store(true, std::memory_order_relaxed);
}

MemoryMap::MemoryMap()
    : mapsFile_(openProcFile("/proc/self/maps")), sizesFile_(openProcFile("/proc/self/statm")),
      pageFlagsFile_(openProcFile("/proc/self/pagemap")) {}

void MemoryMap::exclude(const void* address) {
    excluded_.push_back(static_cast<const char*>(address));
}

const std::shared_ptr<const MemoryLayout>& MemoryMap::getLayout() {
    char text[128] = {};
    checkSyscall(pread(sizesFile_.get(), text, sizeof text - 1, 0), "/proc/self/statm");
    std::size_t fields[6];
    for (char* next = text; std::size_t& field : fields) {
        field = std::strtoul(next, &next, 10);
    }
    const std::pair totalSizes(fields[0], fields[5]);
    if (isLayoutStale || totalSizes != totalSizes_) {
        MemoryLayout layout = parseLayout();
        if (!layout_ || layout != *layout_) {
            layout_ = std::make_shared<const MemoryLayout>(std::move(layout));
        }
        totalSizes_ = totalSizes;
        isLayoutStale = false;
    }
    return layout_;
}

MemoryLayout MemoryMap::parseLayout() const {
    constexpr std::size_t blockSize = 16384;
    std::string text;
    for (std::string block; !(block = readAt(mapsFile_, text.size(), blockSize)).empty();) {
        text += block;
    }
    MemoryLayout layout;
    for (const auto line : text | std::views::split('\n')) {
        MemoryRegion region = parseRegion({line.begin(), line.end()});
        const bool isKernels = region.path.starts_with('[') && region.path != "[heap]";
        if (!line.empty() && !isKernels &&
            std::ranges::none_of(excluded_, [&](const char* address) {
                return address >= region.begin && address < region.end;
            })) {
            layout.push_back(std::move(region));
        }
    }
    for (MemoryRegion& region : layout) {
        region.isLibrary =
            !region.isAnonymous() && std::ranges::any_of(layout, [&](const MemoryRegion& other) {
                return other.inode == region.inode && (other.protection & PROT_EXEC) != 0;
            });
    }
    return layout;
}

void MemoryMap::forEachPrivateRun(const MemoryRegion& region, const RangeCallback& callback) const {
    constexpr std::uint64_t presentOrSwapped = std::uint64_t{3} << 62U;
    constexpr std::uint64_t fileOrShared = std::uint64_t{1} << 61U;
    const auto pageSize = static_cast<std::size_t>(getpagesize());
    std::uint64_t flags[512];
    char* runBegin = region.begin;
    for (char* page = region.begin; page < region.end;) {
        const std::size_t count =
            std::min(std::size(flags), static_cast<std::size_t>(region.end - page) / pageSize);
        const auto offset = std::bit_cast<std::uintptr_t>(page) / pageSize * sizeof *flags;
        checkSyscall(
            pread(pageFlagsFile_.get(), flags, count * sizeof *flags, static_cast<off_t>(offset)),
            "/proc/self/pagemap");
        for (const std::uint64_t entry : std::span(flags, count)) {
            if ((entry & presentOrSwapped) == 0 || (entry & fileOrShared) != 0) {
                if (runBegin != page) {
                    callback(runBegin, page);
                }
                runBegin = page + pageSize;
            }
            page += pageSize;
        }
    }
    if (runBegin != region.end) {
        callback(runBegin, region.end);
    }
}

} // namespace arcade
