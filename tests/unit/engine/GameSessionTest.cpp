#include "core/engine/recording/Playback.hpp"
#include "tests/unit/RandomInputs.hpp"
#include "tests/unit/SessionDriver.hpp"

#include <gmock/gmock.h>

namespace arcade::rig {
namespace {

using testing::ElementsAre;
using enum SessionState;

/// Writes a line for each event but the frames and inputs.
struct EventLog : SessionObserver {
    std::vector<std::string> lines;
    int frameCount = 0;

    void onStart(const ConfirmedState& state) override { add("start", state); }
    void onFrame(const ConfirmedState& /*state*/) override { ++frameCount; }
    void onSeek(const ConfirmedState& state) override { add("seek", state); }
    void onRestart(const ConfirmedState& state) override { add("restart", state); }
    void onEnd(const ConfirmedState& state, EndReason reason) override {
        constexpr const char* names[] = {"left", "over", "fault", "retry"};
        add(names[std::to_underlying(reason)], state);
    }
    void add(const char* event, const ConfirmedState& state) {
        lines.push_back(
            fmt::format("{} {}{}", event, state.tick, state.header.assisted ? " assisted" : ""));
    }
};

class GameSessionTest : public testing::Test {
protected:
    GameSession& start(const Path& game = getTestModulePath("counter"),
                       const std::string& recording = {}) {
        driver.start({.gamePath = game, .observers = {&log}}, "counter", recording);
        return driver.getSession();
    }

    void stepWhilePaused(int count) {
        GameSession& session = driver.getSession();
        session.pause(false);
        for (const Tick end = session.getConfirmedTick() + count;
             session.getConfirmedTick() < end;) {
            session.stepOnce();
            driver.updateUntil([&, tick = session.getConfirmedTick()] {
                return session.getConfirmedTick() > tick;
            });
        }
    }

    ProcessHome home;
    EventLog log;
    SessionDriver driver;
};

TEST_F(GameSessionTest, PassesThroughEachStateAndReportsOnlyConfirmedTicks) {
    GameSession& session = start();
    EXPECT_EQ(session.getState(), Running);
    driver.runTicks(99);
    driver.tap(Action::Second);
    EXPECT_EQ(session.getState(), Over);

    ASSERT_TRUE(session.startRewind());
    EXPECT_EQ(session.getState(), Rewinding);
    session.endRewind();
    session.update();
    driver.waitForRest();
    EXPECT_EQ(session.getState(), Paused);
    driver.runTicks(5);
    driver.leave();
    EXPECT_THAT(log.lines,
                ElementsAre("start 0", "over 100", "seek 70 assisted", "left 75 assisted"));
    EXPECT_EQ(log.frameCount, 105);
}

TEST_F(GameSessionTest, TicksFollowTheClockAndAPressRunsAtMostOneEarly) {
    GameSession& session = start();
    for (int count = 0; count < 2; ++count) {
        session.queueInput({.value = static_cast<int>(Action::Up)});
        driver.updateUntil([&] { return session.getConfirmedTick() == 1; });
    }
    session.pause(true);
    driver.advanceClock(50);
    session.update();
    driver.runTicks(3);
    driver.leave();
    EXPECT_THAT(log.lines, ElementsAre("start 0", "left 4"));
}

TEST_F(GameSessionTest, FailsWithTheFaultAndEndsOnTheLastConfirmedTick) {
    GameSession& session = start(getTestModulePath("segfault_update"));
    driver.runTicks(60);
    ASSERT_EQ(session.getState(), Failed);
    EXPECT_EQ(dynamic_cast<const GameFault&>(session.getError()).entryPoint,
              GameEntryPoint::Update);
    EXPECT_FALSE(session.startRewind());
    driver.leave();
    EXPECT_THAT(log.lines, ElementsAre("start 0", "fault 29"));
}

TEST_F(GameSessionTest, RewindsAndContinuesInTheSameRunner) {
    start();
    driver.runTicks(5000);
    driver.rewind(3600);
    driver.rewind(1200);
    const std::string recording = driver.getRecorder().getName();
    driver.suspended = driver.leave();
    driver.suspended.simulation->waitUntilIdle();
    EXPECT_EQ(start(getTestModulePath("counter"), recording).getConfirmedTick(), 200U);
    driver.tap(Action::Primary);
    EXPECT_EQ(driver.getScore(), 1);
    EXPECT_EQ(driver.runnerCount, 1);
}

TEST_F(GameSessionTest, EachRewindTapInOneBurstGoesBackHalfASecond) {
    GameSession& session = start();
    driver.runTicks(100);
    for (int count = 0; count < 3; ++count) {
        session.startRewind();
        session.endRewind();
    }
    driver.waitForRest();
    EXPECT_EQ(session.getConfirmedTick(), 10U);
}

TEST_F(GameSessionTest, AGameWithThreadsRewindsInANewRunner) {
    GameSession& session = start(getTestModulePath("threads"));
    driver.runTicks(50);
    driver.rewind(30);
    EXPECT_EQ(session.getConfirmedTick(), 20U);
    EXPECT_EQ(driver.runnerCount, 2);
}

TEST_F(GameSessionTest, ACancelledOrFailedRewindReturnsToTheConfirmedTickUnassisted) {
    GameSession& session = start(getTestModulePath("unrepeatable"));
    driver.runTicks(100);
    driver.rewind(30);
    EXPECT_THAT(driver.warnings, ElementsAre(testing::HasSubstr("does not repeat")));

    session.startRewind();
    session.endRewind();
    driver.updateUntil([&] { return session.getState() == Seeking; });
    EXPECT_TRUE(session.cancelSeek());
    driver.runTicks(1);
    driver.leave();
    EXPECT_THAT(log.lines, ElementsAre("start 0", "left 101"));
}

TEST_F(GameSessionTest, RetryEndsTheScoreAndStartsAnUnassistedGame) {
    start();
    driver.tap(Action::Primary);
    driver.runTicks(39);
    driver.rewind(30);
    driver.tap(Action::Retry);
    driver.runTicks(39);
    driver.rewind(30);
    driver.tap(Action::Retry);
    EXPECT_THAT(log.lines, ElementsAre("start 0", "seek 10 assisted", "retry 10 assisted",
                                       "restart 11", "seek 20 assisted", "restart 21"));
}

TEST_F(GameSessionTest, SingleStepsAddUpAcrossResumes) {
    start();
    stepWhilePaused(25);
    EXPECT_FALSE(driver.getSession().getHeader().assisted);
    const std::string recording = driver.getRecorder().getName();
    driver.leave();
    start(getTestModulePath("counter"), recording);
    stepWhilePaused(6);
    EXPECT_TRUE(driver.getSession().getHeader().assisted);
}

struct ScriptedInputs : InputSource {
    std::vector<TimedInput> inputs;

    std::vector<TimedInput> takeInputs(Tick begin, Tick end) override {
        return selectInputs(inputs, begin, end) | std::ranges::to<std::vector>();
    }
};

using RewindProperty = testing::TestWithParam<Path>;

TEST_P(RewindProperty, RewindingAndGivingTheSameInputsEqualsNeverRewinding) {
    constexpr Tick length = 700;
    const ProcessHome home;
    for (std::uint64_t seed = 1; seed <= 6; ++seed) {
        SCOPED_TRACE(seed);
        Random random(seed);
        ScriptedInputs script;
        script.inputs = makeRandomTaps(random, length);
        SessionDriver driver;
        driver.start({.gamePath = GetParam(), .seed = seed, .inputSource = &script});
        GameSession& session = driver.getSession();
        for (int count = 0; count < 4; ++count) {
            driver.runTicks(random.below(static_cast<int>(length - session.getConfirmedTick())));
            const Tick distance = 30 + random.below(300);
            const Tick expected =
                session.getConfirmedTick() - std::min(session.getConfirmedTick(), distance);
            driver.rewind(distance);
            ASSERT_EQ(session.getConfirmedTick(), expected);
        }
        driver.runTicks(length - session.getConfirmedTick());
        const Path file = driver.getRecorder().getPath();
        driver.leave();

        const Recording recording(file);
        Playback playback(recording);
        Simulation straight({openGameFile(GetParam()), seed, {}, useBuiltRunner()});
        const auto compareFrame = [&] {
            ASSERT_TRUE(straight.getFrame() == playback.getFrame(straight.getTick()))
                << straight.getTick();
        };
        straight.waitUntilIdle(compareFrame);
        straight.runTo(length, script.inputs, FramePolicy::SendAll, compareFrame);
        EXPECT_EQ(recording.getLength(), straight.getTick());
        for (const char* mode : {"--json", "--in-process"}) {
            const Result verified =
                run(home.arcade({"replay", file, "--verify", "--game", GetParam(), mode}));
            EXPECT_EQ(verified.status, 0) << verified.err;
        }
    }
}

INSTANTIATE_TEST_SUITE_P(, RewindProperty,
                         testing::Values(getBundledModulePath("pacman"),
                                         getTestModulePath("clockwork_O2")),
                         [](const auto& game) { return getShortName(game.param); });

} // namespace
} // namespace arcade::rig
