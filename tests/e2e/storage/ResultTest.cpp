// Scores and settings stay correct when their files are edited, locked or corrupted.
#include "CounterSession.hpp"
#include "core/app/storage/Database.hpp"

#include <span>

namespace arcade::rig {
namespace {

using Results = CounterFixture;

TEST_F(Results, TheSettingThatWasChangedLastApplies) {
    const auto expectSoundAndToggle = [&](const char* volume, bool isMuteExpected,
                                          int toggleCount) {
        CounterSession session(home.arcade({"ncurses"}));
        const auto isMuted = [&] { return session.screen().contains(" off   "); };
        session.clickText("Settings");
        session.expectText("Controls");
        EXPECT_EQ(isMuted(), isMuteExpected);
        session.expectText(volume);
        for (int count = 0; count < toggleCount; ++count) {
            const bool wasMuted = isMuted();
            session.clickText("Sound");
            ASSERT_TRUE(session.waitUntil([&] { return isMuted() != wasMuted; }));
        }
        session.expectCleanQuit();
    };
    expectSoundAndToggle("70%", false, 2);
    home.write(home.config() / "config.toml", "[sound]\nmute = true\n");
    expectSoundAndToggle("70%", true, 1);
    home.write(home.config() / "config.toml", "[sound]\nmute = true\nvolume = 30\n");
    expectSoundAndToggle("30%", false, 0);
}

TEST_F(Results, AnUnknownGameOrDisplayInTheConfigIsReported) {
    home.write(home.config() / "config.toml", "game = 'snkae'\ndisplay = 'sld2'\n");
    CounterSession session(home.arcade({"ncurses"}));
    session.expectText(R"(config.toml:1: no game "snkae"; did you mean "snake"?)");
    session.expectText(R"(config.toml:2: no display "sld2"; did you mean "sdl2"?)");
}

TEST_F(Results, SessionContinuesWithoutDataLossWhileTheDatabaseIsLocked) {
    playGames({1});
    std::vector<long> expected{1};
    for (const char* statement : {"BEGIN", "BEGIN EXCLUSIVE"}) {
        {
            Database database(home.data() / "scores.db", 1s);
            database.execute(statement);
            database.execute("SELECT * FROM scores");
            CounterSession session(home);
            session.scoreUpTo(expected[0] + 10);
            session.finishGame();
            session.restart();
            session.expectText("BEST");
            session.expectCleanQuit();
        }
        expected.insert(expected.begin(), expected[0] + 10);
        EXPECT_EQ(readVerifiedScores(), expected);
    }
    EXPECT_EQ(CounterSession(home).readTotal(), 1 + 11 + 21);
}

TEST_F(Results, TruncatingTheActiveRecordingKeepsTheSessionAndItsScore) {
    for (const bool rewinds : {false, true}) {
        CounterSession session(home);
        session.scoreUpTo(2);
        session.pause();
        resize_file(listUnfinished(home).back(), 20);
        rewinds ? session.type(keys::backspace)
                : void(home.write(game, home.read(game) + "another build"));
        session.expectText(rewinds ? "Cannot rewind" : "The recording stops here");
        session.type(rewinds ? "" : "p");
        ASSERT_TRUE(session.waitForNo("Resume"));
        session.scoreUpTo(3);
        session.expectCleanQuit();
    }
    EXPECT_THAT(listScores(home),
                testing::Contains(testing::Field(&ListedScore::value, 3)).Times(2));
}

TEST_F(Results, ACorruptPreviewCacheChangesNothing) {
    const std::string expected = run(home.arcade({"list", "--json"})).out;
    const std::vector<Path> entries = findFiles(home.path() / "cache/arcade", "");
    ASSERT_THAT(entries, testing::SizeIs(testing::Gt(5)));
    for (const Path& file : entries) {
        std::string bytes = home.read(file);
        // Within the id and the title.
        for (char& byte : std::span(bytes).subspan(69, 12)) {
            byte = std::islower(byte) != 0 ? 'x' : byte;
        }
        home.write(file, bytes);
    }
    EXPECT_EQ(run(home.arcade({"list", "--json"})).out, expected);
}

} // namespace
} // namespace arcade::rig
