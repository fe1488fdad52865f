#include "tests/support/TerminalSession.hpp"

#include <gmock/gmock.h>

#include <csignal>

namespace arcade::rig {
namespace {

using testing::SizeIs;

/// Restarts each session that has scored, which saves its score.
void saveScore(std::initializer_list<TerminalSession*> sessions) {
    for (TerminalSession* session : sessions) {
        session->step();
    }
    for (const TerminalSession* session : sessions) {
        session->type(keys::f8);
    }
    for (TerminalSession* session : sessions) {
        ASSERT_TRUE(session->waitForNo("Tick "));
    }
}

void expectSessionContinues(TerminalSession& session, const std::string& notification) {
    ASSERT_TRUE(session.waitFor(notification));
    ASSERT_TRUE(session.waitForScoreAbove());
    const long tick = session.step();
    EXPECT_TRUE(session.stepsPast(tick));
}

void runOneSession(const TempHome& home) {
    TerminalSession session(home, getTestModulePath("ragged"));
    ASSERT_TRUE(session.waitForScoreAbove());
    EXPECT_EQ(session.quit(), 0);
}

TEST(Storage, LosesNoSavedScoreToSigkill) {
    const TempHome home;
    std::size_t saved = 0;
    for (int round = 0; round < 12; ++round) {
        TerminalSession session(home, getTestModulePath("ragged"));
        ASSERT_TRUE(session.waitForScoreAbove());
        saveScore({&session});
        session.step();
        session.type(keys::f8);
        // Each round kills the host at a different point while it saves the second score.
        std::this_thread::sleep_for(std::chrono::microseconds(30 * round * round));
        session.host().signal(SIGKILL);
        ASSERT_EQ(session.host().wait(), 128 + SIGKILL);
        const std::size_t count = readScores(home).size();
        EXPECT_GT(count, std::exchange(saved, count));
    }
    EXPECT_THAT(findFiles(home.data(), "damaged"), SizeIs(0));
}

TEST(Storage, LosesNoScoreToASecondInstance) {
    const TempHome home;
    TerminalSession first(home, getTestModulePath("ragged")),
        second(home, getTestModulePath("ragged"));
    ASSERT_TRUE(first.waitForScoreAbove() && second.waitForScoreAbove());
    for (int round = 0; round < 10; ++round) {
        saveScore({&first, &second});
    }
    ASSERT_TRUE(first.waitForScoreAbove() && second.waitForScoreAbove());
    EXPECT_EQ(first.quit() + second.quit(), 0);
    EXPECT_THAT(readScores(home), SizeIs(22));
}

TEST(Storage, QuarantinesACorruptDatabase) {
    TempHome home;
    const std::string garbage(8192, 'x');
    home.write(home.data() / "scores.db", garbage);
    TerminalSession session(home, getTestModulePath("ragged"));
    expectSessionContinues(session, "file is not a database");
    EXPECT_EQ(session.quit(), 0);
    EXPECT_THAT(readScores(home), SizeIs(1));
    const std::vector<Path> quarantined = findFiles(home.data(), "scores.db.damaged-");
    ASSERT_THAT(quarantined, SizeIs(1));
    EXPECT_EQ(home.read(quarantined[0]), garbage);
}

TEST(Storage, KeepsAnotherInstancesReplacementForACorruptDatabase) {
    TempHome home;
    runOneSession(home);
    TerminalSession early(home, getTestModulePath("enums"));
    ASSERT_TRUE(early.waitForScoreAbove());
    home.write(home.data() / "scores.db", std::string(8192, 'x'));
    runOneSession(home);
    EXPECT_EQ(early.quit(), 0);
    EXPECT_THAT(findFiles(home.data(), "scores.db.damaged-"), SizeIs(1));
    EXPECT_THAT(readScores(home), testing::SizeIs(testing::Ge(2)));
}

TEST(Storage, DoesNotModifyADatabaseWithANewerSchema) {
    TempHome home;
    runOneSession(home);
    const Path file = home.data() / "scores.db";
    std::string newer = home.read(file);
    constexpr std::size_t lowByteOfUserVersion = 63;
    newer.at(lowByteOfUserVersion) = 9;
    home.write(file, newer);
    TerminalSession session(home, getTestModulePath("ragged"));
    expectSessionContinues(session, "from a newer release");
    EXPECT_EQ(session.quit(), 0);
    EXPECT_EQ(run(home.arcade({"scores"})).status, 84);
    EXPECT_TRUE(home.read(file) == newer);
}

TEST(Storage, ContinuesInAnUnwritableHomeAndSavesTheScoreOnceWritable) {
    TempHome home;
    // Permissions would not stop root.
    for (const char* directory : {"data", "state", "config", "cache"}) {
        home.write(directory, "");
    }
    TerminalSession session(home, getTestModulePath("clockwork_O2"));
    expectSessionContinues(session, "This play is not being saved");
    session.type(keys::backspace);
    ASSERT_TRUE(session.waitFor("Assisted"));
    ASSERT_TRUE(session.waitForScoreAbove());
    session.type("m");
    EXPECT_TRUE(session.waitFor("Scores are not saved yet"));
    std::filesystem::remove(home.path() / "data");
    EXPECT_EQ(session.quit(), 0);
    EXPECT_THAT(readScores(home), SizeIs(1));
}

TEST(Storage, ContinuesWithAFullDisk) {
    const TempHome home;
    const std::string script = "mkdir -p data && mount -t tmpfs -o size=4k tmpfs data &&"
                               " head -c 4096 /dev/zero >data/filling && exec \"$@\"";
    const auto wrapWithFullDisk = [&](Command command) {
        command.arguments.insert(command.arguments.begin(), {"unshare", "--map-root-user",
                                                             "--mount", "sh", "-c", script, "sh"});
        return command;
    };
    if (run(wrapWithFullDisk(home.command({"true"}))).status != 0) {
        GTEST_SKIP() << "this user cannot mount a file system of their own";
    }
    TerminalSession session(
        wrapWithFullDisk(home.arcade({"ncurses", "--game", getTestModulePath("ragged")})));
    expectSessionContinues(session, "This play is not being saved");
    session.type("m");
    EXPECT_TRUE(session.waitFor("Scores are not saved yet"));
    EXPECT_EQ(session.quit(), 0);
}

} // namespace
} // namespace arcade::rig
