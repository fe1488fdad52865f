// The host deletes a recording only when it is known to be unneeded.
#include "CounterSession.hpp"

#include <csignal>
#include <fstream>

namespace arcade::rig {
namespace {

using testing::ElementsAre;
using testing::SizeIs;

using Retention = CounterFixture;

TEST_F(Retention, ACorruptDatabaseLosesNoScoreEvenWithoutItsBackup) {
    playGames({11, 10, 9, 8, 7, 6, 5, 4, 3, 2});
    std::vector<long> expected = readVerifiedScores();
    ASSERT_THAT(expected, SizeIs(10));
    for (const bool hasBackup : {false, true}) {
        const Path database = home.data() / "scores.db";
        home.write(database, "x" + home.read(database).substr(1));
        if (!hasBackup) {
            ASSERT_TRUE(std::filesystem::remove(home.data() / "scores.db.backup"));
        }
        playGames({1});
        expected.push_back(1);
        EXPECT_EQ(readVerifiedScores(), expected);
    }
    EXPECT_THAT(findFiles(home.data(), "scores.db.damaged-"), SizeIs(2));
}

TEST_F(Retention, TheNewestRecordingIsKeptDespiteFutureTimestamps) {
    playGames(std::vector<long>(10, 2), "CET-1");
    std::vector<Path> files = findFiles(home.data(), ".arcrec");
    for (int count = 0; count < 6; ++count) {
        copy_file(files[0], files[0].parent_path() /
                                ("29990101-000000-00000" + std::to_string(count) + ".arcrec"));
    }
    playGames({1});
    files = findFiles(home.data(), ".arcrec");
    EXPECT_EQ(
        std::ranges::count(files, 1, [&](const Path& file) { return readFinalScore(home, file); }),
        1);
}

TEST_F(Retention, ARecordingIsKeptWhileItIsOpenOrUnreadable) {
    playGames({1, 1});
    std::vector<Path> files = findFiles(home.data(), ".arcrec");
    std::ranges::sort(files);
    const std::ifstream reader(files[0]);
    const Path unreadable =
        home.write(files[0].parent_path() / "20000101-000000-000000.arcrec", "?");
    playGames(std::vector<long>(15, 2));
    EXPECT_TRUE(exists(files[0]));
    EXPECT_FALSE(exists(files[1]));
    EXPECT_TRUE(exists(unreadable));
}

TEST_F(Retention, ASecondInstancePreservesTheRecordingResumeMarkerAndScoreOfTheFirst) {
    CounterSession first(home);
    first.scoreUpTo(3);
    first.pause();
    CounterSession second(home);
    for (int count = 0; count < 7; ++count) {
        second.scoreUpTo(1);
        second.restart();
    }
    second.scoreUpTo(2);
    second.finishGame();
    second.expectCleanQuit();
    first.host().signal(SIGKILL);
    ASSERT_EQ(first.host().wait(), 128 + SIGKILL);

    EXPECT_THAT(readVerifiedScores(), ElementsAre(3, 2, 1, 1, 1, 1, 1, 1, 1));
    CounterSession third(home.arcade({"ncurses"}));
    third.continueFromMenu();
    EXPECT_EQ(third.score(), 3);
}

TEST_F(Retention, TheLastFiveUnfinishedGamesAreAllOffered) {
    CounterSession session(home);
    for (long score = 1; score <= 6; ++score) {
        session.scoreUpTo(score);
        session.leaveToMenu();
        session.clickText(score < 6 ? "New game" : "Unfinished (5)");
    }
    for (const char* entry : {"1. Score 6", "2. Score 5", "3. Score 4", "4. Score 3"}) {
        session.expectText(entry);
    }
    session.clickText("5. Score 2");
    session.expectText("Press any key");
    EXPECT_EQ(session.score(), 2);
}

TEST_F(Retention, ARecordingWithATornEndIsReadUpToItsLastValidChunk) {
    ASSERT_EQ(run(home.arcade({"run", game, "--ticks=150", "--record", "whole"})).status, 0);
    const std::string bytes = home.read("whole");
    const std::string zeros(64, '\0');
    EXPECT_EQ(readTickCount(home, home.write("padded", bytes + zeros)), 150);
    EXPECT_EQ(readTickCount(home, home.write("torn", bytes.substr(0, bytes.size() - 5) + zeros)),
              120);
}

} // namespace
} // namespace arcade::rig
