#include "tests/support/TerminalSession.hpp"
#include "tests/support/XServer.hpp"

#include <gmock/gmock.h>

#include <csignal>

namespace arcade::rig {
namespace {

using testing::SizeIs;

/// A process whose parent has died stays a zombie until init reaps it.
bool hasExited(pid_t process) {
    std::string status;
    std::getline(std::ifstream("/proc/" + std::to_string(process) + "/stat"), status);
    return status.empty() || status.contains(") Z ");
}

TEST(HostLifecycle, RestoresTheTerminalAndSavesTheScoreOnEveryExitPath) {
    const std::pair<const char*, int> exitTriggers[] = {{keys::ctrlQ, 0}, {keys::ctrlC, 0},
                                                        {"", SIGTERM},    {"", SIGINT},
                                                        {"", SIGHUP},     {"", SIGQUIT}};
    for (const auto& [key, signal] : exitTriggers) {
        SCOPED_TRACE(testing::PrintToString(key) + std::to_string(signal));
        const TempHome home;
        TerminalSession session(home, getTestModulePath("ragged"));
        ASSERT_TRUE(session.waitForScoreAbove());
        session.type(key);
        session.host().signal(signal);
        EXPECT_EQ(session.waitForExit(), 0);
        EXPECT_TRUE(session.isStateRestored());
        EXPECT_THAT(readScores(home), SizeIs(1));
    }
}

TEST(HostLifecycle, RestoresTheTerminalAfterACrash) {
    const std::pair<const char*, int> crashes[] = {{"segfault_update", 128 + SIGSEGV},
                                                   {"abort_update", 128 + SIGABRT},
                                                   {"overflow_update", 128 + SIGSEGV},
                                                   {"exit_update", 3}};
    for (const auto& [game, status] : crashes) {
        SCOPED_TRACE(game);
        const TempHome home;
        TerminalSession session(
            home.arcade({"ncurses", "--in-process", "--game", getTestModulePath(game)})
                .with("ASAN_OPTIONS", "detect_leaks=0"));
        EXPECT_EQ(session.waitForExit(), status);
        EXPECT_THAT(session.output(), testing::HasSubstr("Faulty"));
        EXPECT_TRUE(session.isStateRestored());
    }
}

TEST(HostLifecycle, SuspendsAndResumesWithoutCatchUpTicksOrWatchdogTimeout) {
    using namespace std::chrono_literals;
    const TempHome home;
    TerminalSession shell(home.command({"sh", "-i"})
                              .with("PS1", "prompt>")
                              .with("ARCADE", home.arcade().arguments[0])
                              .with("GAME", getTestModulePath("clockwork_O2")));
    shell.type("\"$ARCADE\" ncurses --game \"$GAME\"\n");
    ASSERT_TRUE(shell.waitForScoreAbove());
    const auto startTime = std::chrono::steady_clock::now();
    const long before = shell.step();

    // With the runner stopped too, a call is outstanding for the whole time.
    const pid_t runner = listChildProcesses(listChildProcesses(shell.host().id()).at(0)).at(0);
    kill(runner, SIGSTOP);
    shell.type("p");
    ASSERT_TRUE(shell.waitForNo("Tick "));
    shell.type(keys::ctrlZ);
    ASSERT_TRUE(shell.waitFor("Stopped"));
    EXPECT_TRUE(shell.isStateRestored());
    constexpr auto suspendTime = 2500ms;
    std::this_thread::sleep_for(suspendTime);
    shell.type("fg\n");
    ASSERT_TRUE(shell.waitFor("Paused"));
    kill(runner, SIGCONT);

    shell.step();
    shell.type("p");
    ASSERT_TRUE(shell.waitForNo("Tick "));
    const long after = shell.step();
    EXPECT_GT(after, before);
    EXPECT_LT(after - before,
              (std::chrono::steady_clock::now() - startTime - suspendTime) / 16ms + 30);
    EXPECT_THAT(shell.output(), testing::Not(testing::HasSubstr("has stopped")));
}

TEST(HostLifecycle, SavesTheScoreAndExitsWhenTheTerminalCloses) {
    // Under nohup there is no signal, so the host must detect the end of input.
    for (const char* script : {"exec \"$@\"", "trap '' HUP; \"$@\""}) {
        const TempHome home;
        Command command = home.arcade({"ncurses", "--game", getTestModulePath("ragged")});
        command.arguments.insert(command.arguments.begin(), {"sh", "-c", script, "sh"});
        TerminalSession session(command);
        ASSERT_TRUE(session.waitForScoreAbove());
        const pid_t child = listChildProcesses(session.host().id()).at(0);
        session.hangUp();
        EXPECT_EQ(session.host().wait(), 0);
        EXPECT_TRUE(hasExited(child));
        EXPECT_THAT(readScores(home), SizeIs(1));
    }
}

TEST(HostLifecycle, LeavesNoChildAfterSigkill) {
    for (const char* game : {"ragged", "block_static", "loop_static"}) {
        const TempHome home;
        TerminalSession session(home, getTestModulePath(game));
        ASSERT_TRUE(session.waitFor(game == std::string("ragged") ? "SCORE" : "Loading"));
        const std::vector<pid_t> children = listChildProcesses(session.host().id());
        ASSERT_THAT(children, testing::Not(testing::IsEmpty()));
        session.host().signal(SIGKILL);
        EXPECT_TRUE(waitForCondition([&] { return std::ranges::all_of(children, hasExited); }))
            << game;
    }
}

class XServerDisconnect : public testing::TestWithParam<const char*> {};

TEST_P(XServerDisconnect, FallsBackToTheTerminalOrExitsAndSavesTheScore) {
    XServer server;
    const TempHome terminalHome, windowOnlyHome;
    const auto makeCommand = [&](const TempHome& home) {
        return server
            .on(home.arcade(
                {GetParam(), "--game", getTestModulePath("ragged"), "--record", "recording"}))
            .with("ASAN_OPTIONS", "detect_leaks=0");
    };
    TerminalSession session(makeCommand(terminalHome));
    // One at a time, since a new window pauses the game in the other.
    ASSERT_TRUE(waitForCondition([&] { return isLongerThan(terminalHome, "recording", 0); }));
    const Process process(makeCommand(windowOnlyHome));
    ASSERT_TRUE(waitForCondition([&] { return isLongerThan(windowOnlyHome, "recording", 0); }));
    server.stop();

    EXPECT_EQ(process.wait(), 84);
    EXPECT_THAT(process.err(), testing::HasSubstr("the display has gone away"));
    EXPECT_THAT(readScores(windowOnlyHome), SizeIs(1));
    ASSERT_TRUE(session.waitForScoreAbove());
    EXPECT_EQ(session.quit(), 0);
    EXPECT_TRUE(session.isStateRestored());
    EXPECT_THAT(readScores(terminalHome), SizeIs(1));
}

INSTANTIATE_TEST_SUITE_P(, XServerDisconnect, testing::Values("sdl2", "sfml"),
                         [](const auto& display) { return display.param; });

} // namespace
} // namespace arcade::rig
