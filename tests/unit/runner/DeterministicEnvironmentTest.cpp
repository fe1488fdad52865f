#include "core/model/DeterministicEnvironment.hpp"
#include "core/os/Poller.hpp"

#include <gtest/gtest.h>
#include <sys/random.h>

#include <condition_variable>
#include <future>
#include <random>
#include <semaphore>

namespace arcade {
namespace {

using std::chrono::steady_clock;
using std::chrono::system_clock;

template <class Work> auto visiting(DeterministicEnvironment& world, const Work& work) {
    const DeterministicEnvironment::Scope visit(world,
                                                DeterministicEnvironment::SideEffects::Commit);
    return work();
}

std::vector<long> sampleEverything() {
    unsigned fromKernel = 0;
    EXPECT_EQ(getrandom(&fromKernel, sizeof fromKernel, 0), 4);
    // NOLINTNEXTLINE(cert-msc30-c,cert-msc50-cpp): as games do.
    return {std::rand(), random(),           std::random_device()(),
            fromKernel,  std::time(nullptr), system_clock::now().time_since_epoch().count()};
}

TEST(DeterministicEnvironment, MovesAFiveHertzGameOnEveryTwelfthTick) {
    DeterministicEnvironment world(1);
    auto lastMove = visiting(world, steady_clock::now);
    for (Tick tick = 1; tick <= 3600 * 60; ++tick) {
        world.setTick(tick);
        const auto now = visiting(world, steady_clock::now);
        const bool moves = now - lastMove >= 200ms;
        ASSERT_EQ(moves, tick % 12 == 0) << tick;
        lastMove = moves ? now : lastMove;
    }
}

TEST(DeterministicEnvironment, TakesAllChanceAndTheDateFromTheSeed) {
    DeterministicEnvironment one(1), same(1), other(2);
    const std::vector<long> sample = visiting(one, sampleEverything);
    EXPECT_EQ(visiting(same, sampleEverything), sample);
    for (const std::vector<long>& unlike :
         {visiting(other, sampleEverything), sampleEverything()}) {
        EXPECT_TRUE(std::ranges::equal(sample, unlike, std::not_equal_to()));
    }
}

TEST(DeterministicEnvironment, ForgetsWhatAConstMethodUsed) {
    DeterministicEnvironment drawn(1), undrawn(1);
    {
        const DeterministicEnvironment::Scope visit(
            drawn, DeterministicEnvironment::SideEffects::Rollback);
        sampleEverything();
        std::this_thread::sleep_for(1ms);
    }
    EXPECT_EQ(visiting(drawn, sampleEverything), visiting(undrawn, sampleEverything));
}

TEST(DeterministicEnvironment, ASleepOrABusyWaitPutsTheGameAheadUntilTheTicksCatchUp) {
    const std::function<void()> waits[] = {
        [] { std::this_thread::sleep_for(55ms); },
        [] { std::this_thread::sleep_until(system_clock::now() + 55ms); }, [] { usleep(55'000); },
        [] {
            for (const auto end = steady_clock::now() + 55ms; steady_clock::now() < end;) {
            }
        }};
    for (const auto& wait : waits) {
        DeterministicEnvironment world(1);
        const auto began = visiting(world, steady_clock::now);
        visiting(world, wait);
        world.setTick(2);
        EXPECT_TRUE(world.isAheadOfTick());
        world.setTick(3);
        EXPECT_FALSE(world.isAheadOfTick());
        EXPECT_EQ((visiting(world, steady_clock::now) - began) / 1ms, 55);
    }
}

/// Each returns true if it timed out, which it must do after 20 ms of both kinds of time.
void expectTimedWaitsToEnd(DeterministicEnvironment& world) {
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable condition;
    std::promise<void> promise;
    const std::future<void> future = promise.get_future();
    std::binary_semaphore semaphore(0);
    const auto never = [] { return false; };
    const std::function<bool()> waits[] = {
        [&] { return !condition.wait_for(lock, 20ms, never); },
        [&] { return !condition.wait_until(lock, system_clock::now() + 20ms, never); },
        [&] { return future.wait_for(20ms) == std::future_status::timeout; },
        [&] { return future.wait_until(system_clock::now() + 20ms) != std::future_status::ready; },
        [&] { return !semaphore.try_acquire_for(20ms); }};
    for (const auto& wait : waits) {
        const auto really = steady_clock::now();
        const auto virtually = visiting(world, steady_clock::now);
        EXPECT_TRUE(visiting(world, wait));
        EXPECT_GE(steady_clock::now() - really, 10ms);
        EXPECT_GE(visiting(world, steady_clock::now) - virtually, 20ms);
    }
}

TEST(DeterministicEnvironment, TimedWaitsGetRealDeadlines) {
    for (const std::uint64_t seed : {1, 2, 3, 4}) {
        DeterministicEnvironment world(seed);
        expectTimedWaitsToEnd(world);
    }
}

bool threadsShareTheWorld() {
    DeterministicEnvironment::enableForAllThreads();
    DeterministicEnvironment world(1);
    return visiting(world, [] {
        const auto began = steady_clock::now();
        auto worker = std::async(std::launch::async, [] {
            std::promise<void> unkept;
            std::this_thread::sleep_for(10ms);
            unkept.get_future().wait_for(10ms);
            return steady_clock::now();
        });
        return worker.wait_for(20s) == std::future_status::ready &&
               (worker.get() - began) / 1ms == 20;
    });
}

// In a process of its own, since the threads are covered for good.
TEST(WorldDeathTest, AGamesThreadsSleepAndWaitInItsTime) {
    EXPECT_EXIT(_exit(threadsShareTheWorld() ? 0 : 1), testing::ExitedWithCode(0), "");
}

} // namespace
} // namespace arcade
