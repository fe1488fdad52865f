#include "RecordingFixture.hpp"

namespace arcade::rig {
namespace {

class Reloading : public RecordingFixture {};

TEST_P(Reloading, SwitchesToTheNewBuildAtTheSameTick) {
    createResumableRecording(300);
    TerminalSession session(menu());
    ASSERT_NO_FATAL_FAILURE(resume(session));
    ASSERT_TRUE(session.stepsTo(301));
    home.write(game, makeDifferentBuild());
    ASSERT_TRUE(session.waitFor("Reloaded"));
    EXPECT_TRUE(isPacman() ? session.waitFor("LOVES") : session.waitForScoreAbove(1000));
    ASSERT_TRUE(session.stepsTo(302));
    EXPECT_EQ(session.quit(), 0);
    EXPECT_EQ(verify(findContinuedRecording()).status, 0);
    EXPECT_THAT(readScores(home),
                testing::ElementsAre(testing::Field(&SavedScore::assisted, true)));
}

TEST_P(Reloading, KeepsTheOldCodeThroughHalfWrittenAndBrokenBuilds) {
    const std::string validBuild = makeDifferentBuild();
    const std::pair<std::string, const char*> builds[] = {
        {validBuild.substr(0, validBuild.size() / 2), "the library is truncated"},
        {home.read(getTestModulePath("nosymbol")), "undefined symbol: absentFunction"},
        {home.read(getTestModulePath("segfault_static")), "SIGSEGV"},
        {home.read(getTestModulePath("ragged")), "is now another game"}};
    TerminalSession session(home, game);
    ASSERT_TRUE(session.waitFor("SCORE"));
    long tick = session.step();
    for (const auto& [bytes, error] : builds) {
        home.write(game, bytes);
        ASSERT_TRUE(session.waitFor(error));
        const long next = session.step();
        EXPECT_GT(next, std::exchange(tick, next));
    }
    home.write(game, validBuild);
    EXPECT_TRUE(session.waitFor("Reloaded"));
}

FOR_BOTH_GAMES(Reloading);

TEST(Reload, StopsJustBeforeTheNewRulesEndTheGame) {
    TempHome home;
    const Path game = home.installModule(getTestModulePath("clockwork_O2"), "game.so");
    const long end = parseNumberAfter(
        run(home.arcade({"run", getTestModulePath("clockwork_short"), "--seed=1", "--json"})).out,
        "\"ticks\":");
    TerminalSession session(
        home.arcade({"ncurses", "--game", game, "--seed=1", "--record", "recording"}));
    ASSERT_TRUE(session.waitUntil([&] { return isLongerThan(home, "recording", end); }));
    home.installModule(getTestModulePath("clockwork_short"), "game.so");
    ASSERT_TRUE(session.waitFor("stopped just before the new rules end the game"));
    EXPECT_EQ(readTickCount(home, "recording"), end - 1);
    session.type(" ");
    EXPECT_TRUE(session.waitFor("Game over"));
}

TEST(Reload, InProcessGetsTheNewBuildsInlineStatics) {
    TempHome home;
    const Path game = home.installModule(getTestModulePath("statics_first"), "game.so");
    TerminalSession session(home.arcade({"ncurses", "--game", game, "--in-process"}));
    ASSERT_TRUE(session.waitFor("f i r s t"));
    home.installModule(getTestModulePath("statics_second"), "game.so");
    EXPECT_TRUE(session.waitFor("s e c o n d"));
}

TEST(Reload, ResumesACrashedSessionOnceTheGameIsFixed) {
    TempHome home;
    TerminalSession session(home,
                            home.installModule(getTestModulePath("segfault_update"), "game.so"));
    ASSERT_TRUE(session.waitFor("has stopped"));
    home.installModule(getTestModulePath("segfault_event"), "game.so");
    ASSERT_TRUE(session.waitFor("Press any key"));
    ASSERT_TRUE(session.stepsTo(30));
}

} // namespace
} // namespace arcade::rig
