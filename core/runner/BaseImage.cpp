#include "core/runner/BaseImage.hpp"

#include "core/os/Files.hpp"
#include "core/runner/Descriptors.hpp"

#include <sys/mman.h>
#include <sys/stat.h>

#include <algorithm>

namespace arcade {
namespace {

constexpr int readWrite = PROT_READ | PROT_WRITE;

/// Memory is moved a block at a time, so that little of it exists twice.
template <class Function> void forEachBlock(char* begin, char* end, Function function) {
    constexpr std::size_t blockSize = 4 * mebibyte;
    for (; begin < end; begin += blockSize) {
        function(begin, std::min(blockSize, static_cast<std::size_t>(end - begin)));
    }
}

} // namespace

BaseImage::BaseImage() : file_(duplicatePrivately(createMemfd("arcade-base-image").get())) {
    struct stat status{};
    fstat(file_.get(), &status);
    inode_ = status.st_ino;
}

void BaseImage::capture(MemoryMap& map) {
    const auto captureBlock = [this](char* block, std::size_t size) {
        writeAll(file_.get(), {block, size}, "the base image");
        const auto offset = static_cast<off_t>(std::exchange(size_, size_ + size));
        checkMapping(mmap(block, size, readWrite, MAP_PRIVATE | MAP_FIXED, file_.get(), offset));
    };
    for (const MemoryRegion& region : MemoryLayout(*map.getLayout())) {
        if (region.path.empty() && region.protection == readWrite) {
            map.forEachPrivateRun(region, [&](char* begin, char* end) {
                if (begin + mebibyte <= end) {
                    forEachBlock(begin, end, captureBlock);
                }
            });
        }
    }
}

void BaseImage::release(MemoryMap& map) {
    for (const MemoryRegion& region : MemoryLayout(*map.getLayout())) {
        if (!backs(region)) {
            continue;
        }
        mprotect(region.begin, region.getSize(), PROT_READ);
        forEachBlock(region.begin, region.end, [&](char* block, std::size_t size) {
            void* copy = mmap(nullptr, size, readWrite, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
            if (copy != MAP_FAILED) {
                std::memcpy(copy, block, size);
                mremap(copy, size, size, MREMAP_MAYMOVE | MREMAP_FIXED, block);
            }
        });
        mprotect(region.begin, region.getSize(), region.protection);
    }
    file_ = {};
    size_ = 0;
}

} // namespace arcade
