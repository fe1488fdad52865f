#include "RecordingFixture.hpp"

#include <csignal>

namespace arcade::rig {
namespace {

using testing::SizeIs;

class Resuming : public RecordingFixture {};

TEST_P(Resuming, ContinuesAtTheSameTickAfterLeavingAndQuittingWithOneScore) {
    createResumableRecording(300);
    for (const long tick : {301, 303}) {
        TerminalSession session(menu());
        ASSERT_NO_FATAL_FAILURE(resume(session));
        ASSERT_TRUE(session.stepsTo(tick));
        session.type("m");
        ASSERT_NO_FATAL_FAILURE(resume(session));
        ASSERT_TRUE(session.stepsTo(tick + 1));
        const long score = session.score();
        EXPECT_EQ(session.quit(), 0);
        EXPECT_EQ(readTickCount(home, findContinuedRecording()), tick + 1);
        EXPECT_THAT(readScores(home), testing::ElementsAre(testing::FieldsAre(score, false)));
    }
    EXPECT_EQ(verify(findContinuedRecording()).status, 0);
}

TEST_P(Resuming, ContinuesFromTheLastSecondAfterSigkill) {
    TerminalSession killed(home, game);
    ASSERT_TRUE(killed.waitUntil([&] { return !findFiles(home.data(), "unfinished").empty(); }));
    killed.host().signal(SIGKILL);
    ASSERT_EQ(killed.host().wait(), 128 + SIGKILL);
    const long recorded = readTickCount(home, findFiles(home.data(), ".arcrec").at(0));
    EXPECT_GE(recorded, 60);

    TerminalSession session(menu());
    ASSERT_NO_FATAL_FAILURE(resume(session));
    ASSERT_TRUE(session.stepsTo(recorded + 1));
    session.type("p");
    ASSERT_TRUE(session.waitForScoreAbove());
    EXPECT_EQ(session.quit(), 0);
    EXPECT_THAT(readScores(home), SizeIs(1));
}

TEST_P(Resuming, ReportsThatTheGameHasChangedAndKeepsTheFile) {
    const Path file = createResumableRecording(300);
    const std::string recorded = home.read(file);
    home.write(game, makeDifferentBuild());
    TerminalSession session(menu());
    ASSERT_NO_FATAL_FAILURE(chooseContinue(session));
    ASSERT_TRUE(session.waitFor("has changed and no longer follows its recording"));
    EXPECT_EQ(session.quit(), 0);
    EXPECT_TRUE(home.read(findFiles(home.data(), "-kept").at(0)) == recorded);
}

TEST_P(Resuming, IsRejectedWhileAnotherInstanceIsPlaying) {
    createResumableRecording(300);
    TerminalSession first(menu());
    ASSERT_NO_FATAL_FAILURE(resume(first));
    TerminalSession second(menu());
    ASSERT_NO_FATAL_FAILURE(chooseContinue(second));
    EXPECT_TRUE(second.waitFor("cannot be continued"));
    ASSERT_TRUE(first.stepsTo(301));
}

FOR_BOTH_GAMES(Resuming);

TEST(NondeterministicGame, RunsAndRecordsButReportsWhyItCannotRewindOrResume) {
    TempHome home;
    TerminalSession session(home, home.installModule(getTestModulePath("unrepeatable")));
    ASSERT_TRUE(session.waitUntil([&] { return !findFiles(home.data(), "unfinished").empty(); }));
    const long tick = session.step();
    session.type(keys::backspace);
    ASSERT_TRUE(session.waitFor("Cannot rewind: Odd does not repeat"));
    EXPECT_TRUE(session.stepsPast(tick));
    EXPECT_EQ(session.quit(), 0);
    TerminalSession menu(home.arcade({"ncurses"}));
    ASSERT_TRUE(menu.waitFor("New game"));
    menu.type(keys::enter);
    ASSERT_TRUE(menu.waitFor("Odd cannot be continued"));
    EXPECT_EQ(menu.quit(), 0);

    EXPECT_THAT(readScores(home), testing::ElementsAre(testing::FieldsAre(7, false)));
    const Result verified =
        run(home.arcade({"replay", findFiles(home.data(), "-kept").at(0), "--verify"}));
    EXPECT_EQ(verified.status, 84);
    EXPECT_THAT(verified.err, testing::HasSubstr("tick 1 is the first that differs: Odd does not"));
}

TEST(GameThatChangesWhenDrawn, IsResumedByDrawingEveryTick) {
    TempHome home;
    TerminalSession session(home, home.installModule(getTestModulePath("countsdraws")));
    ASSERT_TRUE(session.waitForScoreAbove());
    session.step();
    session.step();
    EXPECT_EQ(session.quit(), 0);
    TerminalSession menu(home.arcade({"ncurses"}));
    ASSERT_TRUE(menu.waitFor("New game"));
    menu.type(keys::enter);
    EXPECT_TRUE(menu.waitFor("Press any key"));
}

TEST(SlowResume, ShowsTheLastFrameWithAProgressBarAndCanBeCancelled) {
    TempHome home;
    // A game with threads has no snapshots, and these make each tick slow.
    TerminalSession first(home, home.installModule(getTestModulePath("threads")));
    ASSERT_TRUE(first.waitForScoreAbove());
    ASSERT_EQ(first.quit(), 0);
    const Path file = listUnfinished(home).at(0);
    ASSERT_EQ(run(home.arcade({"run", "threads", "--ticks=2000", "--record", file})).status, 0);
    const std::string recorded = home.read(file);

    TerminalSession session(home.arcade({"ncurses"}));
    ASSERT_TRUE(session.waitFor("New game"));
    session.type(keys::enter);
    ASSERT_TRUE(session.waitFor("One moment"));
    // This holds the seek open, however fast the machine is.
    for (const pid_t runner : listChildProcesses(session.host().id())) {
        kill(runner, SIGSTOP);
    }
    ASSERT_TRUE(session.waitFor("Escape cancels"));
    EXPECT_EQ(session.score(), 7);
    session.type("m");
    ASSERT_TRUE(session.waitFor("Continue"));
    EXPECT_TRUE(home.read(file) == recorded);
}

} // namespace
} // namespace arcade::rig
