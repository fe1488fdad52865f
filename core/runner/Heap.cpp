#include "core/runner/Heap.hpp"

#include "core/base/Bytes.hpp"

#include <sys/mman.h>
#include <sys/single_threaded.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <bit>
#include <cstdio>
#include <cstdlib>
#include <cstring>

namespace arcade {
namespace {

/// The slots lie from 128 to 256 GiB, which is free even in a 39-bit address space.
constexpr std::uintptr_t firstSlotAddress = 128 * Heap::slotSize;
constexpr std::size_t maxSlotCount = 128;
/// Slot 0 is the bounded heap's.
std::atomic<std::size_t> slotCount = 1;

constexpr std::size_t tagSize = sizeof(std::size_t);
constexpr std::size_t minChunkSize = 32;
/// The first chunk's offset in its slot. It is a constant so that addresses survive a rebuild.
constexpr std::size_t firstChunkOffset = 2048 + tagSize;

constexpr std::size_t roundUp(std::size_t value, std::size_t multiple) {
    return (value + multiple - 1) & ~(multiple - 1);
}

constexpr std::size_t getChunkSize(std::size_t blockSize) {
    return std::max(minChunkSize, roundUp(blockSize + tagSize, Heap::minAlignment));
}

/// One bin for each size under 1 KiB, then four for each power of two.
constexpr std::size_t getBinIndex(std::size_t size) {
    const auto exponent = static_cast<std::size_t>(std::bit_width(size)) - 1;
    return size < 1024 ? size / 16 : 64 + (exponent - 10) * 4 + (size >> (exponent - 2) & 3U);
}

std::size_t roundToPages(std::size_t size) {
    return roundUp(size, std::max<std::size_t>(16384, static_cast<std::size_t>(getpagesize())));
}

bool mapAt(void* address, std::size_t size) {
    void* result = mmap(address, size, PROT_READ | PROT_WRITE,
                        MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE | MAP_FIXED_NOREPLACE, -1, 0);
    if (result != address && result != MAP_FAILED) {
        munmap(result, size);
    }
    return result == address;
}

char* getSlotAddress(std::size_t slot) {
    return std::bit_cast<char*>(firstSlotAddress + slot * Heap::slotSize);
}

} // namespace

/// An allocated chunk is its tag and then the block. A free one also ends in its size.
struct Heap::Chunk {
    static constexpr std::size_t allocated = 1, followsFreeChunk = 2;

    /// The size, plus the flags above.
    std::size_t tag;
    Chunk* nextFree;
    Chunk* previousFree;

    static Chunk* fromBlock(const void* block) {
        return reinterpret_cast<Chunk*>(static_cast<char*>(const_cast<void*>(block)) - tagSize);
    }
    [[nodiscard]] std::size_t getSize() const { return tag & ~(minAlignment - 1); }
    char* getBegin() { return reinterpret_cast<char*>(this); }
    char* getEnd() { return getBegin() + getSize(); }
    Chunk* getNext() { return reinterpret_cast<Chunk*>(getEnd()); }
    std::size_t& getPreviousSize() { return *reinterpret_cast<std::size_t*>(getBegin() - tagSize); }
};

Heap* Heap::create() {
    Heap* heap =
        slotCount < maxSlotCount ? createInSlot(slotCount, firstChunkOffset, false) : nullptr;
    slotCount += heap != nullptr ? 1 : 0;
    return heap;
}

Heap* Heap::createBounded(std::size_t size) {
    return createInSlot(0, size, true);
}

Heap* Heap::createInSlot(std::size_t slot, std::size_t size, bool isBounded) {
    char* address = getSlotAddress(slot);
    return mapAt(address, roundToPages(size)) ? new (address) Heap(roundToPages(size), isBounded)
                                              : nullptr;
}

Heap::Heap(std::size_t mappedSize, bool isBounded)
    : top_(reinterpret_cast<char*>(this) + firstChunkOffset), unusedBegin_(top_),
      mappedEnd_(reinterpret_cast<char*>(this) + mappedSize), isBounded_(isBounded) {
    static_assert(sizeof(Heap) <= firstChunkOffset);
}

Heap* Heap::findOwner(const void* block) {
    const std::size_t slot = (std::bit_cast<std::uintptr_t>(block) - firstSlotAddress) / slotSize;
    return slot < slotCount.load(std::memory_order_relaxed)
               ? reinterpret_cast<Heap*>(getSlotAddress(slot))
               : nullptr;
}

std::unique_lock<std::mutex> Heap::lockIfThreaded() {
    return __libc_single_threaded != 0 ? std::unique_lock<std::mutex>() : std::unique_lock(mutex_);
}

void* Heap::allocate(std::size_t size, std::size_t alignment) {
    if (size >= slotSize / 2 || alignment >= slotSize / 4) {
        return nullptr;
    }
    const auto lock = lockIfThreaded();
    const std::size_t chunkSize = getChunkSize(size);
    const std::size_t padding = alignment > minAlignment ? alignment + minChunkSize : 0;
    Chunk* chunk = takeFreeChunk(chunkSize + padding);
    if (chunk == nullptr) {
        chunk = reinterpret_cast<Chunk*>(top_);
        if (!advanceTop(chunkSize + padding)) {
            return nullptr;
        }
        chunk->tag = (chunkSize + padding) | Chunk::allocated;
    }
    if (padding != 0) {
        const auto block = std::bit_cast<std::uintptr_t>(chunk) + tagSize;
        release(
            std::exchange(chunk, split(chunk, roundUp(block + minChunkSize, alignment) - block)));
    }
    if (chunk->getSize() >= chunkSize + minChunkSize) {
        release(split(chunk, chunkSize));
    }
    usedSize_ += chunk->getSize();
    return chunk->getBegin() + tagSize;
}

void* Heap::allocateZeroed(std::size_t size) {
    const char* unusedBegin = unusedBegin_;
    auto* block = static_cast<char*>(allocate(size));
    if (block != nullptr && block < unusedBegin) {
        std::memset(block, 0, std::min(size, static_cast<std::size_t>(unusedBegin - block)));
    }
    return block;
}

bool Heap::growInPlace(void* block, std::size_t size) {
    const auto lock = lockIfThreaded();
    Chunk* chunk = Chunk::fromBlock(block);
    if (size <= getUsableSize(block)) {
        return true;
    }
    const std::size_t growth = getChunkSize(size) - chunk->getSize();
    if (size >= slotSize / 2 || chunk->getEnd() != top_ || !advanceTop(growth)) {
        return false;
    }
    chunk->tag += growth;
    usedSize_ += growth;
    return true;
}

void Heap::deallocate(void* block) {
    const auto lock = lockIfThreaded();
    Chunk* chunk = Chunk::fromBlock(block);
    if (chunk->getBegin() >= top_ || (chunk->tag & Chunk::allocated) == 0 ||
        chunk->getSize() < minChunkSize ||
        chunk->getSize() > static_cast<std::size_t>(top_ - chunk->getBegin())) {
        std::fprintf(stderr, "free(%p): double free or heap corruption\n", block);
        std::abort();
    }
    usedSize_ -= chunk->getSize();
    release(chunk);
}

std::size_t Heap::getUsableSize(const void* block) {
    return Chunk::fromBlock(block)->getSize() - tagSize;
}

Heap::Chunk* Heap::takeFreeChunk(std::size_t size) {
    std::size_t index = getBinIndex(size);
    if (bins_[index] == nullptr || bins_[index]->getSize() < size) {
        std::uint64_t bits = 0;
        for (++index; index < binCount && (bits = nonEmptyBins_[index / 64] >> index % 64) == 0;) {
            index = roundUp(index + 1, 64);
        }
        if (bits == 0) {
            return nullptr;
        }
        index += static_cast<std::size_t>(std::countr_zero(bits));
    }
    Chunk* chunk = bins_[index];
    unlink(chunk);
    chunk->tag |= Chunk::allocated;
    chunk->getNext()->tag &= ~Chunk::followsFreeChunk;
    return chunk;
}

bool Heap::advanceTop(std::size_t size) {
    char* const begin = reinterpret_cast<char*>(this);
    if (const auto needed = static_cast<std::size_t>(top_ - begin) + size;
        begin + needed > mappedEnd_) {
        char* const end = begin + roundToPages(needed + std::min(needed / 8, mebibyte));
        if (isBounded_ || end > begin + slotSize ||
            !mapAt(mappedEnd_, static_cast<std::size_t>(end - mappedEnd_))) {
            return false;
        }
        mappedEnd_ = end;
    }
    top_ += size;
    unusedBegin_ = std::max(unusedBegin_, top_);
    return true;
}

void Heap::retreatTop(Chunk* chunk) {
    constexpr std::size_t maxSpareSize = 16 * mebibyte;
    char* const begin = reinterpret_cast<char*>(this);
    top_ = chunk->getBegin();
    if (!isBounded_ && top_ + maxSpareSize < mappedEnd_) {
        char* const end = begin + roundToPages(static_cast<std::size_t>(top_ - begin));
        munmap(end, static_cast<std::size_t>(mappedEnd_ - end));
        mappedEnd_ = end;
        unusedBegin_ = std::min(unusedBegin_, end);
    }
}

/// Makes two allocated chunks of one, and returns the second.
Heap::Chunk* Heap::split(Chunk* chunk, std::size_t firstSize) {
    const std::size_t secondSize = chunk->getSize() - firstSize;
    chunk->tag -= secondSize;
    chunk->getNext()->tag = secondSize | Chunk::allocated;
    return chunk->getNext();
}

void Heap::release(Chunk* chunk) {
    chunk->tag &= ~Chunk::allocated;
    char* end = chunk->getEnd();
    if (Chunk* next = chunk->getNext(); end != top_ && (next->tag & Chunk::allocated) == 0) {
        unlink(next);
        end = next->getEnd();
    }
    if ((chunk->tag & Chunk::followsFreeChunk) != 0) {
        chunk = reinterpret_cast<Chunk*>(chunk->getBegin() - chunk->getPreviousSize());
        unlink(chunk);
    }
    end == top_ ? retreatTop(chunk)
                : link(chunk, static_cast<std::size_t>(end - chunk->getBegin()));
}

void Heap::link(Chunk* chunk, std::size_t size) {
    const std::size_t index = getBinIndex(size);
    *chunk = {size, bins_[index], nullptr};
    if (chunk->nextFree != nullptr) {
        chunk->nextFree->previousFree = chunk;
    }
    bins_[index] = chunk;
    nonEmptyBins_[index / 64] |= std::uint64_t{1} << index % 64;
    chunk->getNext()->getPreviousSize() = size;
    chunk->getNext()->tag |= Chunk::followsFreeChunk;
}

void Heap::unlink(Chunk* chunk) {
    const std::size_t index = getBinIndex(chunk->getSize());
    (chunk->previousFree != nullptr ? chunk->previousFree->nextFree : bins_[index]) =
        chunk->nextFree;
    if (chunk->nextFree != nullptr) {
        chunk->nextFree->previousFree = chunk->previousFree;
    }
    if (bins_[index] == nullptr) {
        nonEmptyBins_[index / 64] &= ~(std::uint64_t{1} << index % 64);
    }
}

} // namespace arcade
