#include "RecordingFixture.hpp"
#include "core/engine/recording/Recording.hpp"
#include "core/os/Poller.hpp"
#include "tests/support/XServer.hpp"

namespace arcade::rig {
namespace {

using testing::ElementsAre;
using testing::Field;

class Rewinding : public RecordingFixture {
protected:
    /// Whether the session was rewound to before the input at `lastInputTick`.
    [[nodiscard]] bool wasInputDiscarded(Tick lastInputTick) const {
        try {
            const Recording recording(findContinuedRecording());
            return recording.getHeader().assisted &&
                   !std::ranges::contains(recording.getInputs(), lastInputTick, &TimedInput::tick);
        } catch (const std::exception&) {
            // The host was rewriting the file.
            return false;
        }
    }
};

TEST_P(Rewinding, WorksByKeyPressInATerminalAndIsAssisted) {
    createResumableRecording(300, 280);
    TerminalSession session(menu());
    ASSERT_NO_FATAL_FAILURE(resume(session));
    session.type(keys::backspace);
    ASSERT_TRUE(session.waitFor("Assisted"));
    const Path file = findContinuedRecording();
    const long resumeTick = readTickCount(home, file);
    ASSERT_TRUE(session.waitUntil([&] { return isLongerThan(home, file, resumeTick); }));
    EXPECT_EQ(session.quit(), 0);
    EXPECT_TRUE(wasInputDiscarded(280));
    EXPECT_EQ(verify(findContinuedRecording()).status, 0);
    EXPECT_THAT(readScores(home), ElementsAre(Field(&SavedScore::assisted, true)));
}

TEST(UnassistedScore, IsKeptAfterARetry) {
    const TempHome home;
    TerminalSession session(home, getBundledModulePath("pacman"));
    ASSERT_TRUE(session.waitForScoreAbove(30));
    session.type("\033[20~");
    ASSERT_TRUE(session.waitUntil([&] { return session.score() == 0; }));
    EXPECT_EQ(session.quit(), 0);
    EXPECT_THAT(readScores(home), ElementsAre(Field(&SavedScore::value, 40)));
}

TEST(UnassistedScore, IsKeptAfterCyclingGamesResumingAndRewinding) {
    const TempHome home;
    TerminalSession session(home, getBundledModulePath("pacman"));
    ASSERT_TRUE(session.waitForScoreAbove(30));
    for (const char* title : {"─ Snake", "─ Bombers", "C A V E R N S", "─ Centipede",
                              "─ Minesweeper", "─ Nibbler", "─ Pacman"}) {
        session.type(keys::f7);
        ASSERT_TRUE(session.waitFor(title));
    }
    ASSERT_TRUE(session.stepsPast(0));
    session.type("m");
    ASSERT_TRUE(session.waitFor("Continue"));
    session.type(keys::enter);
    ASSERT_TRUE(session.waitFor("Press any key"));
    EXPECT_EQ(session.score(), 40);
    // In one burst, so that the session is closed and resumed with no frame in between.
    session.type("m\rp");
    ASSERT_TRUE(session.waitFor("Resume"));
    session.type(keys::backspace);
    ASSERT_TRUE(session.waitFor("Assisted"));
    ASSERT_TRUE(session.waitForScoreAbove());
    EXPECT_EQ(session.quit(), 0);
    EXPECT_THAT(readScores(home), testing::Contains(testing::FieldsAre(40, false)));
    EXPECT_THAT(readScores(home), testing::Contains(Field(&SavedScore::assisted, true)).Times(1));
}

TEST(Pointer, KeepsItsCurrentPositionAfterARewind) {
    const TempHome home;
    TerminalSession session(home, getBundledModulePath("minesweeper"));
    ASSERT_TRUE(session.waitFor("■"));
    const Point corner = *session.find("■");
    const auto sendMouseReport = [&](const char* button, char finalByte) {
        session.type(std::string("\033[<") + button + ";" + std::to_string(corner.x + 1) + ";" +
                     std::to_string(corner.y + 1) + finalByte);
    };
    sendMouseReport("35", 'M');
    ASSERT_TRUE(session.waitUntil([&] { return session.find("#<") == corner; }));
    session.type(keys::backspace);
    ASSERT_TRUE(session.waitFor("Assisted"));
    sendMouseReport("2", 'M');
    sendMouseReport("2", 'm');
    EXPECT_TRUE(session.waitUntil([&] { return session.find("F<") == corner; }));
}

TEST(SlowMotion, MarksTheScoreAsAssisted) {
    const TempHome home;
    TerminalSession session(home, getBundledModulePath("pacman"));
    ASSERT_TRUE(session.waitFor("SCORE"));
    session.type("\033OS");
    ASSERT_TRUE(session.waitFor("Slow motion"));
    ASSERT_TRUE(session.waitForScoreAbove(0));
    EXPECT_EQ(session.quit(), 0);
    EXPECT_THAT(readScores(home), ElementsAre(Field(&SavedScore::assisted, true)));
}

TEST_P(Rewinding, ContinuesWhileTheKeyIsHeldInAWindow) {
    // Further back than a single press rewinds.
    createResumableRecording(330, 270);
    const XServer server;
    TerminalSession session(server.on(menu()).with("ASAN_OPTIONS", "detect_leaks=0"));
    ASSERT_NO_FATAL_FAILURE(resume(session));
    session.type(keys::f6);
    ASSERT_TRUE(session.waitForNo("SCORE"));
    ASSERT_TRUE(server.focusWindow());
    const auto waitForFrameChange = [&] {
        const Picture before = server.picture();
        return waitForCondition([&] { return server.picture() != before; });
    };
    ASSERT_TRUE(server.waitFor(rgb(Color::Yellow)));
    server.keyDown("BackSpace");
    ASSERT_TRUE(server.waitFor(rgb(Color::Orange)) && waitForFrameChange());
    std::this_thread::sleep_for(800ms);
    ASSERT_TRUE(waitForFrameChange());
    server.keyUp("BackSpace");
    EXPECT_TRUE(waitForCondition([&] { return wasInputDiscarded(270); }));
    server.key("ctrl+q");
    EXPECT_EQ(session.waitForExit(), 0);
    EXPECT_EQ(verify(findContinuedRecording()).status, 0);
}

TEST_P(Rewinding, FromGameOverAlsoKeepsTheUnassistedScore) {
    if (!isPacman()) {
        home.installModule(getTestModulePath("clockwork_short"), game.filename());
    }
    createResumableRecording(parseNumberAfter(record("whole", 100'000).out, "\"ticks\":") - 1);
    TerminalSession session(menu());
    ASSERT_NO_FATAL_FAILURE(resume(session));
    session.type(keys::left);
    ASSERT_TRUE(session.waitFor("Play again"));
    session.type(keys::backspace);
    ASSERT_TRUE(session.waitFor("Assisted"));
    ASSERT_TRUE(session.waitUntil([&] { return readScores(home).size() == 2; }));
    EXPECT_THAT(readScores(home), ElementsAre(Field(&SavedScore::assisted, false),
                                              Field(&SavedScore::assisted, true)));
    for (const Path& file : findFiles(home.data(), ".arcrec")) {
        EXPECT_EQ(verify(file).status, 0);
    }
}

FOR_BOTH_GAMES(Rewinding);

} // namespace
} // namespace arcade::rig
