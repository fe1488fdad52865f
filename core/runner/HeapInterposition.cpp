// This executable's own malloc() family, to which the dynamic loader binds every library. A game's
// allocations go to its GameHeaps, and all others to the next allocator.

#include "core/model/DeterministicEnvironment.hpp"
#include "core/runner/Heap.hpp"
#include "core/runner/Interposition.hpp"

#include <gnu/libc-version.h>
#include <malloc.h>
#include <sys/auxv.h>

#include <algorithm>
#include <bit>
#include <cerrno>
#include <cstdlib>
#include <cstring>

namespace arcade {
namespace {

constinit GameHeaps gameHeaps{};
constinit LibraryRange libcRange, loaderRange;
constinit thread_local Heap* scopeHeap = nullptr;

} // namespace

void useGameHeaps(GameHeaps heaps) {
    if (gameHeaps.state != heaps.state) {
        gameHeaps = heaps;
        libcRange = LibraryRange(const_cast<char*>(gnu_get_libc_version()));
        loaderRange = LibraryRange(std::bit_cast<void*>(getauxval(AT_BASE)));
    }
}

HeapScope::HeapScope(Heap& heap) {
    scopeHeap = &heap;
}

HeapScope::~HeapScope() {
    scopeHeap = nullptr;
}

} // namespace arcade

// AddressSanitizer must own the allocator. It never instruments the runner, only --in-process
// games.
#ifndef __SANITIZE_ADDRESS__

namespace {

using arcade::Heap;

struct NextAllocator {
    decltype(&::calloc) calloc = NEXT_DEFINITION(calloc);
    decltype(&::free) free = NEXT_DEFINITION(free);
    decltype(&::malloc) malloc = NEXT_DEFINITION(malloc);
    decltype(&::malloc_usable_size) mallocUsableSize = NEXT_DEFINITION(malloc_usable_size);
    decltype(&::memalign) memalign = NEXT_DEFINITION(memalign);
    decltype(&::realloc) realloc = NEXT_DEFINITION(realloc);
};

/// All are resolved by the first allocation. Later, dlsym() may call free() for the message of an
/// earlier error, and would recurse if free() were still unresolved.
const NextAllocator& getNextAllocator() {
    static const NextAllocator allocator;
    return allocator;
}

/// Null for the next allocator. The C library and the loader always get that one: what they
/// allocate depends on the process and on file names, and must not move the game's blocks.
Heap* selectHeap(const void* caller) {
    using Environment = arcade::DeterministicEnvironment;
    if (arcade::scopeHeap != nullptr) {
        return arcade::scopeHeap;
    }
    const std::optional<Environment::SideEffects> mode = Environment::getScopeMode();
    if (!mode || arcade::libcRange.contains(caller) || arcade::loaderRange.contains(caller)) {
        return nullptr;
    }
    return mode == Environment::SideEffects::Commit ? arcade::gameHeaps.state
                                                    : arcade::gameHeaps.scratch;
}

void* setErrnoIfNull(void* block) {
    errno = block == nullptr ? ENOMEM : errno;
    return block;
}

void* allocateAligned(const void* caller, std::size_t alignment, std::size_t size) {
    Heap* heap = selectHeap(caller);
    return heap != nullptr ? setErrnoIfNull(heap->allocate(
                                 size, std::bit_ceil(std::min(alignment, Heap::slotSize))))
                           : getNextAllocator().memalign(alignment, size);
}

} // namespace

#pragma GCC visibility push(default)
extern "C" {

void* malloc(size_t size) noexcept {
    Heap* heap = selectHeap(__builtin_return_address(0));
    return heap != nullptr ? setErrnoIfNull(heap->allocate(size)) : getNextAllocator().malloc(size);
}

void* calloc(size_t count, size_t size) noexcept {
    Heap* heap = selectHeap(__builtin_return_address(0));
    size_t total = 0;
    return heap != nullptr && !__builtin_mul_overflow(count, size, &total)
               ? setErrnoIfNull(heap->allocateZeroed(total))
               : getNextAllocator().calloc(count, size);
}

void free(void* block) noexcept {
    Heap* owner = Heap::findOwner(block);
    owner != nullptr ? owner->deallocate(block) : getNextAllocator().free(block);
}

void* realloc(void* block, size_t size) noexcept {
    Heap* heap =
        block != nullptr ? Heap::findOwner(block) : selectHeap(__builtin_return_address(0));
    if (heap == nullptr) {
        return getNextAllocator().realloc(block, size);
    }
    if (block != nullptr && heap->growInPlace(block, size)) {
        return block;
    }
    void* moved = setErrnoIfNull(heap->allocate(size));
    if (block != nullptr && moved != nullptr) {
        std::memcpy(moved, block, Heap::getUsableSize(block));
        heap->deallocate(block);
    }
    return moved;
}

void* memalign(size_t alignment, size_t size) noexcept {
    return allocateAligned(__builtin_return_address(0), alignment, size);
}

void* aligned_alloc(size_t alignment, size_t size) noexcept {
    return allocateAligned(__builtin_return_address(0), alignment, size);
}

int posix_memalign(void** block, size_t alignment, size_t size) noexcept {
    if (!std::has_single_bit(alignment) || alignment < sizeof(void*)) {
        return EINVAL;
    }
    *block = allocateAligned(__builtin_return_address(0), alignment, size);
    return *block != nullptr ? 0 : ENOMEM;
}

size_t malloc_usable_size(void* block) noexcept {
    return Heap::findOwner(block) != nullptr ? Heap::getUsableSize(block)
                                             : getNextAllocator().mallocUsableSize(block);
}

} // extern "C"
#pragma GCC visibility pop

#endif
