#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <mutex>

namespace arcade {

/// An allocator at a fixed address. The addresses that it returns depend only on the sequence of
/// calls, so a game that orders or hashes pointers is deterministic. Recordings of such games
/// depend on the placement policy, which therefore must not change.
///
/// Chunks have boundary tags and are coalesced when freed. Free chunks are in lists by size class.
class Heap {
public:
    /// Each heap has this much address space, in which the Heap object comes first.
    static constexpr std::size_t slotSize = std::size_t{1} << 30U;
    static constexpr std::size_t minAlignment = 16;

    /// Creates a heap in the next slot, whose mapping grows and shrinks. Returns null if the
    /// address is not available. A heap is never destroyed, since the C++ library may keep pointers
    /// into it.
    static Heap* create();
    /// As create(), for the one heap that has all of its `size` mapped at once. It has its own
    /// slot.
    static Heap* createBounded(std::size_t size);
    /// The heap that `block` came from, or null.
    static Heap* findOwner(const void* block);

    /// Null if there is no memory. `alignment` is a power of two.
    void* allocate(std::size_t size, std::size_t alignment = minAlignment);
    void* allocateZeroed(std::size_t size);
    /// Returns true if `block` now has at least `size` bytes.
    bool growInPlace(void* block, std::size_t size);
    /// Aborts if `block` is not allocated.
    void deallocate(void* block);

    static std::size_t getUsableSize(const void* block);
    /// The total size of the allocated chunks.
    [[nodiscard]] std::size_t getUsedSize() const { return usedSize_; }

private:
    struct Chunk;
    static constexpr std::size_t binCount = 192;

    Heap(std::size_t mappedSize, bool isBounded);
    static Heap* createInSlot(std::size_t slot, std::size_t size, bool isBounded);

    [[nodiscard]] std::unique_lock<std::mutex> lockIfThreaded();
    Chunk* takeFreeChunk(std::size_t size);
    bool advanceTop(std::size_t size);
    void retreatTop(Chunk* chunk);
    Chunk* split(Chunk* chunk, std::size_t firstSize);
    void release(Chunk* chunk);
    void link(Chunk* chunk, std::size_t size);
    void unlink(Chunk* chunk);

    std::mutex mutex_;
    /// The end of the last chunk, which is always allocated.
    char* top_;
    /// The memory from here to `mappedEnd_` has never been used, so it is zero.
    char* unusedBegin_;
    char* mappedEnd_;
    bool isBounded_;
    std::size_t usedSize_ = 0;
    std::array<Chunk*, binCount> bins_{};
    std::array<std::uint64_t, binCount / 64> nonEmptyBins_{};
};

// HeapInterposition.cpp defines the rest, together with malloc() and its family.

/// The heaps of one game. The C library's allocator stands in for one that is null.
struct GameHeaps {
    Heap* state;
    /// For const methods, so that addresses in `state` do not depend on how often those are called.
    Heap* scratch;
};

inline GameHeaps createGameHeaps() {
    return {Heap::create(), Heap::create()};
}

/// Selects the heaps that serve allocations inside a DeterministicEnvironment::Scope.
void useGameHeaps(GameHeaps heaps);

/// While it exists, the calling thread allocates from one heap and from no other.
class HeapScope {
public:
    explicit HeapScope(Heap& heap);
    HeapScope(const HeapScope&) = delete;
    HeapScope& operator=(const HeapScope&) = delete;
    ~HeapScope();
};

} // namespace arcade
