#include "RecordingFixture.hpp"

#include <csignal>

namespace arcade::rig {
namespace {

using testing::HasSubstr;

class Replaying : public RecordingFixture {};

TEST_P(Replaying, ReachesTheFinalFrameEvenWithoutTheModule) {
    const Result result = record("recording", 700);
    EXPECT_THAT(verify("recording").out, HasSubstr("all 700 ticks repeat"));
    std::filesystem::remove(game);
    EXPECT_EQ(run(home.arcade({"replay", "recording", "--json"})).out, result.out);
}

TEST_P(Replaying, VerifyNamesTheFirstTickThatDiffers) {
    record("recording", 100);
    home.write(game, makeDifferentBuild());
    const Result verified = verify("recording");
    EXPECT_EQ(verified.status, 84);
    // Clockwork first scores on its first move, a tenth of a second in.
    EXPECT_THAT(verified.err, HasSubstr(isPacman() ? "tick 0 is" : "tick 6 is"));
    EXPECT_THAT(verified.err, HasSubstr("has changed"));
}

TEST_P(Replaying, ALiveSessionWithAPauseVerifies) {
    TerminalSession session(home.arcade({"ncurses", "--game", game, "--record", "recording"}));
    ASSERT_TRUE(session.waitFor("SCORE"));
    session.type(std::string(keys::up) + "p");
    ASSERT_TRUE(session.waitFor("Resume"));
    session.type(std::string("p") + keys::left);
    ASSERT_TRUE(session.waitUntil([&] { return isLongerThan(home, "recording", 30); }));
    session.type(keys::f12);
    ASSERT_TRUE(session.waitFor("Saved "));
    EXPECT_EQ(session.quit(), 0);

    EXPECT_EQ(verify("recording").status, 0);
    EXPECT_TRUE(home.read("recording") == home.read(findFiles(home.data(), ".arcrec").at(0)));
    EXPECT_THAT(home.read(findFiles(home.data(), ".png").at(0)), testing::StartsWith("\x89PNG"));
}

TEST_P(Replaying, PausesStepsSeeksAndChangesSpeed) {
    record("recording", 700);
    TerminalSession session(home.arcade({"replay", "recording", "ncurses"}));
    ASSERT_TRUE(session.waitFor(" x1"));
    const std::pair<std::string, const char*> steps[] = {{" r", "Tick 0 "},
                                                         {keys::right, "Tick 1 "},
                                                         {"\033OR", "Tick 2 "},
                                                         {keys::left, "Tick 1 "},
                                                         {" \033[C", "▶ 0:05."},
                                                         {keys::up, " x2"},
                                                         {"\033[C\033[C", "End 0:11.6"},
                                                         {keys::backspace, "Tick 400 "}};
    for (const auto& [input, expected] : steps) {
        session.type(input);
        ASSERT_TRUE(session.waitFor(expected)) << expected;
    }
    session.type("m");
    EXPECT_EQ(session.waitForExit(), 0);
}

TEST_P(Replaying, AScoreInTheMenuPlaysItsRecording) {
    createResumableRecording(700);
    TerminalSession session(menu());
    ASSERT_NO_FATAL_FAILURE(resume(session));
    session.type("m");
    ASSERT_TRUE(session.waitFor("│  1 "));
    session.click(session.find("│  1 ").value_or(Point{}) + Point{3, 0});
    ASSERT_TRUE(session.waitFor("Speed"));
    EXPECT_TRUE(session.waitFor("╰──────────────────╯\n█")) << "the bar is under the panel";
    session.type("m");
    EXPECT_TRUE(session.waitFor("Best scores"));
}

TEST_P(Replaying, WritesAGifAndShowsProgress) {
    record("recording", 12);
    const Result result = run(home.arcade({"replay", "recording", "--gif", "recording.gif"}));
    EXPECT_EQ(result.status, 0);
    EXPECT_THAT(result.err, testing::EndsWith("GIF: 75%\nGIF: 100%\n"));
    EXPECT_THAT(home.read("recording.gif"), testing::StartsWith("GIF89a"));
}

FOR_BOTH_GAMES(Replaying);

TEST(RecordingFormat, VersionOneStillPlays) {
    const TempHome home;
    const Result result =
        run(home.arcade({"replay", ARCADE_SOURCE_DIR "/tests/fixtures/version1.arcrec", "--json"}));
    const std::string expected = home.read(ARCADE_SOURCE_DIR "/tests/fixtures/version1.json");
    for (const char* member : {"/game", "/seed", "/ticks", "/score", "/over", "/hash", "/grid"}) {
        EXPECT_EQ(getJsonMember(result.out, member), getJsonMember(expected, member));
    }
}

TEST(PointerKeys, GiveTheSameFramesInEveryMode) {
    TempHome home;
    const Path game = home.installModule(getTestModulePath("pointer_keys"));
    const std::string expected = run(home.arcade({"run", game, "--ticks=600", "--json"})).out;
    EXPECT_EQ(getJsonMember(expected, "/ticks"), "600");
    EXPECT_EQ(run(home.arcade({"run", game, "--ticks=600", "--json", "--record", "recording"})).out,
              expected);
    EXPECT_EQ(run(home.arcade({"replay", "recording", "--verify", "--json", "--game", game})).out,
              expected);
#ifndef __SANITIZE_ADDRESS__ // A sanitized host keeps its own allocator.
    EXPECT_EQ(run(home.arcade({"run", game, "--ticks=600", "--json", "--in-process"})).out,
              expected);
#endif

    TerminalSession session(home, game);
    ASSERT_TRUE(session.waitUntil([&] { return !listUnfinished(home).empty(); }));
    session.type(keys::backspace);
    ASSERT_TRUE(session.waitFor("Assisted"));
    ASSERT_EQ(session.quit(), 0);
    TerminalSession resumed(home.arcade({"ncurses"}));
    ASSERT_TRUE(resumed.waitFor("New game"));
    resumed.type(keys::enter);
    EXPECT_TRUE(resumed.waitFor("Press any key"));
}

TEST(RecordingFormat, OtherFilesAreRejectedByName) {
    TempHome home;
    home.write("notes", "These are some notes.");
    const Result result = run(home.arcade({"replay", "notes", "--json"}));
    EXPECT_EQ(result.status, 84);
    EXPECT_EQ(result.err, "arcade: notes: not an ARCADE recording\n");
}

TEST(KeptRecordings, AreTheLatestFiveAndThoseOfTheBestTen) {
    const TempHome home;
    TerminalSession session(home, getTestModulePath("ragged"));
    // Among equal scores the earliest are best.
    for (int sessionIndex = 0; sessionIndex < 17; ++sessionIndex) {
        ASSERT_TRUE(session.waitForScoreAbove());
        session.step();
        session.type(keys::f8);
        ASSERT_TRUE(session.waitForNo("Tick "));
    }
    ASSERT_TRUE(session.waitForScoreAbove());
    EXPECT_EQ(session.quit(), 0);
    EXPECT_THAT(readScores(home), testing::SizeIs(18));
    EXPECT_THAT(findFiles(home.data(), ".arcrec"), testing::SizeIs(15));
}

TEST(CrashReport, GivesACommandThatReproducesTheCrash) {
    for (const std::string game : {"segfault_event", "segfault_grid", "segfault_init"}) {
        SCOPED_TRACE(game);
        const TempHome home;
        TerminalSession session(home, getTestModulePath(game));
        if (game == "segfault_event") {
            ASSERT_TRUE(session.waitForScoreAbove());
            session.type(" ");
        }
        ASSERT_TRUE(session.waitFor("You did nothing wrong"));
        EXPECT_FALSE(session.screen().contains("gdb"));
        session.type(keys::f1);
        const std::string prefix = "To debug it: gdb --args ";
        ASSERT_TRUE(session.waitFor(prefix));
        const std::string log = home.read(home.state() / ("arcade_" + game + ".log"));
        ASSERT_THAT(log, HasSubstr(prefix));
        const std::string command = "exec " + log.substr(log.find(prefix) + prefix.size());
        const Result rerun =
            run(home.command({"sh", "-c", command}).with("ASAN_OPTIONS", "handle_segv=0"));
        EXPECT_EQ(rerun.status, 128 + SIGSEGV);
        EXPECT_THAT(rerun.err, HasSubstr("last words"));
    }
}

} // namespace
} // namespace arcade::rig
