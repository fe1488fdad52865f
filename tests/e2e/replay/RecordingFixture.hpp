#pragma once

#include "tests/support/TerminalSession.hpp"

#include <gmock/gmock.h>

namespace arcade::rig {

/// A TempHome with one installed `game`: Pacman, or an `IGameModule` game that uses every source of
/// time and randomness.
class RecordingFixture : public testing::TestWithParam<std::string> {
protected:
    [[nodiscard]] bool isPacman() const { return GetParam() == "pacman"; }

    /// Records `arcade run`, with its last input at `lastInputTick`.
    Result record(const Path& file, long ticks, long lastInputTick = 20) {
        const std::string script = "10 up\n" + std::to_string(lastInputTick) + " left\n";
        Result result =
            run(home.arcade({"run", game, "--seed=3", "--ticks", std::to_string(ticks), "--script",
                             home.write("script", script), "--record", file, "--json"}));
        EXPECT_EQ(result.status, 0) << result.err;
        return result;
    }

    /// Creates an unfinished session of `ticks` ticks headlessly, and returns its recording.
    Path createResumableRecording(long ticks, long lastInputTick = 20) {
        TerminalSession session(home, game);
        EXPECT_TRUE(session.waitFor("SCORE"));
        session.step();
        EXPECT_EQ(session.quit(), 0);
        Path file = findFiles(home.data(), ".arcrec").at(0);
        record(file, ticks, lastInputTick);
        return file;
    }

    /// A resumed session continues in a copy of its recording.
    [[nodiscard]] Path findContinuedRecording() const { return listUnfinished(home).at(0); }

    /// The menu, in which the game that was last played is selected.
    [[nodiscard]] Command menu() const { return home.arcade({"ncurses"}); }

    static void chooseContinue(TerminalSession& session) {
        ASSERT_TRUE(session.waitFor("New game"));
        session.type(keys::enter);
    }

    static void resume(TerminalSession& session) {
        chooseContinue(session);
        ASSERT_TRUE(session.waitFor("Press any key"));
    }

    [[nodiscard]] Result verify(const Path& file) const {
        return run(home.arcade({"replay", file, "--verify", "--game", game}));
    }

    /// The bytes of a build whose frames differ.
    [[nodiscard]] std::string makeDifferentBuild() const {
        if (!isPacman()) {
            return home.read(getTestModulePath("clockwork_generous"));
        }
        std::string bytes = home.read(game);
        for (std::size_t index = 0;
             (index = bytes.find(std::string("Lives\0", 6))) != bytes.npos;) {
            bytes[index + 1] = 'o';
        }
        return bytes;
    }

    TempHome home;
    const Path game = home.installModule(
        isPacman() ? getBundledModulePath("pacman") : getTestModulePath("clockwork_O2"), "game.so");
};

#define FOR_BOTH_GAMES(Suite)                                                                      \
    INSTANTIATE_TEST_SUITE_P(, Suite, testing::Values("pacman", "clockwork"),                      \
                             [](const auto& each) { return each.param; })

} // namespace arcade::rig
