#include "core/runner/Heap.hpp"

#include <arcade/Random.hpp>

#include <gtest/gtest.h>

#include <algorithm>
#include <bit>
#include <span>
#include <vector>

namespace arcade {
namespace {

TEST(Heap, BlocksNeverOverlapAndFreeingAllOfThemCoalescesTheHeap) {
    Heap* heap = Heap::create();
    if (heap == nullptr) {
        GTEST_SKIP() << "a sanitizer has reserved the heap's addresses";
    }
    void* const firstBlock = heap->allocate(1);
    heap->deallocate(firstBlock);
    Random random(1);
    std::vector<std::span<char>> blocks(200);
    for (int count = 0; count < 50'000; ++count) {
        const int index = random.below(static_cast<int>(blocks.size()));
        std::span<char>& block = blocks.begin()[index];
        const auto marker = static_cast<char>(index + 1);
        ASSERT_EQ(std::ranges::count(block, marker), std::ssize(block));
        const std::size_t size = 1 + random.below(1 << random.below(count % 500 == 0 ? 25 : 13));
        if (block.empty() || random.below(4) != 0 || !heap->growInPlace(block.data(), size)) {
            if (!block.empty()) {
                heap->deallocate(block.data());
            }
            const std::size_t alignment = random.below(3) == 0 ? 32U << random.below(8) : 0;
            block = {static_cast<char*>(alignment != 0 ? heap->allocate(size, alignment)
                                                       : heap->allocateZeroed(size)),
                     size};
            ASSERT_EQ(std::bit_cast<std::uintptr_t>(block.data()) %
                          std::max(alignment, Heap::minAlignment),
                      0U);
            ASSERT_TRUE(alignment != 0 || std::ranges::count(block, 0) == std::ssize(block));
        }
        block = {block.data(), size};
        ASSERT_EQ(Heap::findOwner(block.data()), heap);
        ASSERT_GE(Heap::getUsableSize(block.data()), size);
        std::ranges::fill(block, marker);
    }
    for (const std::span<char> block : blocks) {
        heap->deallocate(block.data());
    }
    EXPECT_EQ(heap->getUsedSize(), 0U);
    EXPECT_EQ(heap->allocate(100'000), firstBlock);
    heap->deallocate(firstBlock);
    EXPECT_DEATH(heap->deallocate(firstBlock), "double free");
}

} // namespace
} // namespace arcade
