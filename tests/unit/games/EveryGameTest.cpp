#include "TextGrid.hpp"
#include "games/bombers/Bombers.hpp"
#include "games/centipede/Centipede.hpp"
#include "games/minesweeper/Minesweeper.hpp"
#include "games/pacman/Pacman.hpp"
#include "games/snake/Snake.hpp"

#include <cstddef>
#include <cstdlib>
#include <cstring>

namespace {

std::size_t allocationCount = 0;

} // namespace

void* operator new(std::size_t size) {
    ++allocationCount;
    return std::malloc(size);
}
void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
    return operator new(size);
}
void operator delete(void* memory) noexcept {
    std::free(memory);
}
void operator delete(void* memory, std::size_t /*size*/) noexcept {
    std::free(memory);
}

namespace arcade {
namespace {

template <class GameClass> struct EveryGame : testing::Test {
    /// Sends random input and draws, for 3,600 ticks or until the game is over. Returns the tone
    /// count.
    static int sendRandomInput(Tester<GameClass>& tester) {
        Random rng(7);
        int toneCount = 0;
        for (int iteration = 0; iteration < 360 && !tester.over(); ++iteration) {
            const auto action = static_cast<Action>(rng.below(6));
            toneCount += static_cast<int>(tester.press(action).run().frame().head.toneCount);
            tester.run(9).release(action);
        }
        return toneCount;
    }
};

using Games = testing::Types<snake::Snake, pacman::Pacman, minesweeper::Minesweeper,
                             centipede::Centipede, bombers::Bombers>;
TYPED_TEST_SUITE(EveryGame, Games, testing::internal::DefaultNameGenerator);

TYPED_TEST(EveryGame, TicksAndDrawsWithoutAllocating) {
    const std::size_t initialCount = allocationCount;
    Tester<TypeParam> tester;
    const std::size_t countAfterSetup = allocationCount;
    TestFixture::sendRandomInput(tester);
    EXPECT_EQ(allocationCount, countAfterSetup);
    EXPECT_GT(countAfterSetup, initialCount) << "allocations are not being counted";
}

TYPED_TEST(EveryGame, IsDeterministicAndPlaysTones) {
    Tester<TypeParam> first(5);
    Tester<TypeParam> second(5);
    EXPECT_GT(TestFixture::sendRandomInput(first), 0);
    TestFixture::sendRandomInput(second);
    EXPECT_EQ(first.picture(), second.picture());
    EXPECT_EQ(first.score(), second.score());
}

TYPED_TEST(EveryGame, FitsTheMenuAndASmallTerminal) {
    Tester<TypeParam> tester;
    const Point size = TextGrid(tester).getSize();
    EXPECT_LE(std::strlen(GameAdapter<TypeParam>::getAbout().help), 300U);
    EXPECT_LE(size.x, 30);
    EXPECT_TRUE(size.y <= 23 || getFocus(tester).inside(size.x, size.y));
}

} // namespace
} // namespace arcade
