#include "core/engine/session/SeekableSimulation.hpp"
#include "tests/unit/RandomInputs.hpp"
#include "tests/unit/SessionDriver.hpp"

#include <gmock/gmock.h>

namespace arcade::rig {
namespace {

class SnapshotTest : public testing::TestWithParam<Path> {
protected:
    SimulationConfig configure(const Path& game, std::uint64_t seed) {
        home.write("lib/arcade_game/data", home.read(getTestModulePath("probe")).substr(0, 8192));
        return {openGameFile(home.installModule(game, "arcade_game.so")),
                seed,
                {},
                [this](const ModuleFile& file) { return ++runnerCount, useBuiltRunner()(file); }};
    }

    static SnapshotHandle save(Simulation& simulation) {
        SnapshotHandle snapshot = simulation.save();
        simulation.waitUntilIdle();
        return snapshot;
    }

    /// Jumps between random snapshots, with detours on other inputs, and compares every frame with
    /// a run that never left.
    void expectRestoresAreExact(const Path& game, std::uint64_t seed, Tick length, int jumpCount) {
        SCOPED_TRACE(seed);
        Random random(seed);
        const std::vector<TimedInput> inputs = makeRandomTaps(random, length);
        const std::vector<TimedInput> detour = makeRandomTaps(random, 2 * length);
        std::vector<std::string> expected;
        Simulation straight(configure(game, seed));
        const auto addFrame = [&] { expected.push_back(straight.getFrame()); };
        straight.waitUntilIdle(addFrame);
        straight.runTo(length, inputs, FramePolicy::SendAll, addFrame);

        runnerCount = 0;
        Simulation simulation(configure(game, seed));
        const auto compareFrame = [&] {
            ASSERT_TRUE(simulation.getFrame() == expected.at(simulation.getTick()))
                << simulation.getTick();
        };
        std::vector<SnapshotHandle> snapshots{save(simulation)};
        for (int count = 0; count < jumpCount && !HasFailure(); ++count) {
            simulation.runTo(std::min(length, simulation.getTick() + random.below(60)), inputs,
                             FramePolicy::SendAll, compareFrame);
            snapshots.push_back(save(simulation));
            simulation.runTo(simulation.getTick() + random.below(60), detour,
                             FramePolicy::SendLast);
            simulation.restore(random.below(2) == 0 ? snapshots.back()
                                                    : snapshots[random.next() % snapshots.size()]);
            simulation.waitUntilIdle(compareFrame);
            if (snapshots.size() > 6) {
                snapshots.erase(snapshots.begin() + random.below(6));
            }
        }
        simulation.close();
    }

    TempHome home;
    int runnerCount = 0;
};

TEST_P(SnapshotTest, RestoringAndSteppingEqualsNeverHavingLeft) {
    for (std::uint64_t seed = 1; seed <= 4; ++seed) {
        expectRestoresAreExact(GetParam(), seed, 900, 40);
        EXPECT_EQ(runnerCount, 1) << "a restore replayed from tick 0";
    }
}

INSTANTIATE_TEST_SUITE_P(, SnapshotTest,
                         testing::Values(getBundledModulePath("pacman"),
                                         getBundledModulePath("nibbler"),
                                         getTestModulePath("clockwork_O2"),
                                         getTestModulePath("pointer_keys"),
                                         getTestModulePath("stateful")),
                         [](const auto& game) { return getShortName(game.param); });

TEST_F(SnapshotTest, AGameWithThreadsIsRestoredByReplay) {
    expectRestoresAreExact(getTestModulePath("threads"), 1, 40, 3);
    EXPECT_GT(runnerCount, 1);
}

TEST_F(SnapshotTest, ALargeHeapThatHardlyChangesIsRestoredFromMemory) {
    expectRestoresAreExact(getTestModulePath("stateful_large"), 1, 600, 20);
    EXPECT_EQ(runnerCount, 1);
}

TEST_F(SnapshotTest, ALargeHeapThatChangesAllOverIsRestoredByReplay) {
    expectRestoresAreExact(getTestModulePath("stateful_churn"), 1, 200, 5);
    EXPECT_GT(runnerCount, 1);
}

TEST_F(SnapshotTest, SnapshotsPastTheLimitFailAndDeletedOnesFreeTheirMemory) {
    Simulation simulation(configure(getTestModulePath("stateful"), 1));
    std::vector<SnapshotHandle> snapshots{save(simulation)};
    while (snapshots.back()->getStatus() == SnapshotStatus::Saved) {
        simulation.runTo(simulation.getTick() + 100, {}, FramePolicy::SendLast);
        snapshots.push_back(save(simulation));
        ASSERT_LE(simulation.getSnapshotMemory(), maxSnapshotMemory);
    }
    EXPECT_EQ(snapshots.back()->getStatus(), SnapshotStatus::OutOfMemory);
    EXPECT_GT(simulation.getSnapshotMemory(), maxSnapshotMemory * 3 / 4);
    snapshots.clear();
    EXPECT_EQ(save(simulation)->getStatus(), SnapshotStatus::Saved);
    EXPECT_LT(simulation.getSnapshotMemory(), maxSnapshotMemory / 2);
}

TEST_F(SnapshotTest, CheckpointsCoverTheLastMinuteDenselyAndStayFewForAnHour) {
    constexpr Tick length = 3600 * abi::ticksPerSecond;
    SeekableSimulation simulation(configure(getTestModulePath("counter"), 1));
    for (simulation.waitUntilIdle(); simulation.getTick() < length;) {
        simulation.updateCheckpoints(simulation.getTick());
        simulation.waitUntilIdle();
        simulation.runTo(simulation.getTick() + 40, {}, FramePolicy::SendLast);
    }
    EXPECT_LT(simulation.getSnapshotMemory(), maxSnapshotMemory / 4);
    for (Tick age = 1; age < length; age += 1 + age / 8) {
        const Tick distance = length - age - simulation.restoreCheckpoint(length - age);
        EXPECT_LE(distance, age <= 60 * abi::ticksPerSecond ? 40 : age / 10) << age;
    }
}

} // namespace
} // namespace arcade::rig
