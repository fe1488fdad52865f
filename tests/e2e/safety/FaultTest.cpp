#include "tests/support/TerminalSession.hpp"

#include <gmock/gmock.h>

#include <list>

namespace arcade::rig {
namespace {

using testing::HasSubstr;

struct FaultCase {
    std::string game, call, cause;

    [[nodiscard]] std::string formatMessage() const {
        return "arcade_" + game + ".so failed in " + call + ": " + cause;
    }
    [[nodiscard]] bool occursAtStartup() const {
        return call == "its loading" || call == "createGame()" || call == "init()";
    }
};

std::vector<FaultCase> makeCasesForAllCallSites(const std::string& fault,
                                                const std::string& cause) {
    return {
        {fault + "_static", "its loading", cause},   {fault + "_create", "createGame()", cause},
        {fault + "_init", "init()", cause},          {fault + "_event", "processEvent()", cause},
        {fault + "_update", "update()", cause},      {fault + "_grid", "getGrid()", cause},
        {fault + "_destroy", "destroyGame()", cause}};
}

/// One faulty game, under `arcade run` and in a terminal concurrently.
class FaultScenario {
public:
    explicit FaultScenario(FaultCase faultCase)
        : faultCase_(std::move(faultCase)),
          headless_(runHome_.arcade({"run", getTestModulePath(faultCase_.game), "--ticks", "60",
                                     "--script", runHome_.write("script", "5 action\n")})),
          session_(home_, getTestModulePath(faultCase_.game)) {}

    void triggerFault() {
        if (faultCase_.call == "processEvent()" || faultCase_.call == "destroyGame()") {
            ASSERT_TRUE(session_.waitForScoreAbove());
            session_.type(faultCase_.call == "destroyGame()" ? "m" : " ");
        }
    }

    void expectReport(const std::vector<std::string>& expectedLogLines) {
        SCOPED_TRACE(faultCase_.game);
        EXPECT_EQ(headless_.wait(3 * defaultTimeout), 84);
        EXPECT_THAT(headless_.err(), HasSubstr(faultCase_.formatMessage()));
        // A message over the menu is narrower, so the cause wraps.
        const std::string message = faultCase_.formatMessage();
        const std::size_t visibleLength = faultCase_.call == "destroyGame()" ? 62 : message.size();
        ASSERT_TRUE(session_.waitFor(message.substr(0, visibleLength), 3 * defaultTimeout));
        for (const TempHome* home : {&home_, &runHome_}) {
            const std::string log =
                home->read(home->state() / ("arcade_" + faultCase_.game + ".log"));
            EXPECT_THAT(log, HasSubstr(message));
            for (const std::string& text : expectedLogLines) {
                EXPECT_THAT(log, HasSubstr(text));
            }
        }
    }

    void expectHostUsable() {
        SCOPED_TRACE(faultCase_.game);
        const std::vector<SavedScore> scores = readScores(home_);
        ASSERT_EQ(scores.size(), faultCase_.occursAtStartup() ? 0U : 1U);
        EXPECT_TRUE(scores.empty() || scores[0].value == 7);
        session_.type("m");
        ASSERT_TRUE(session_.waitFor("Snake"));
        session_.type(std::string(keys::f7) + keys::enter);
        ASSERT_TRUE(session_.waitFor("Rewind"));
        EXPECT_TRUE(session_.stepsPast(0));
    }

private:
    FaultCase faultCase_;
    TempHome home_, runHome_;
    Process headless_;
    TerminalSession session_;
};

/// Runs the cases concurrently, since much of the time is spent waiting.
void expectFaultHandled(const std::vector<FaultCase>& faultCases,
                        const std::vector<std::string>& expectedLogLines) {
    std::list<FaultScenario> scenarios(faultCases.begin(), faultCases.end());
    for (FaultScenario& scenario : scenarios) {
        scenario.triggerFault();
    }
    for (FaultScenario& scenario : scenarios) {
        scenario.expectReport(expectedLogLines);
    }
    for (; !scenarios.empty(); scenarios.pop_front()) {
        scenarios.front().expectHostUsable();
    }
}

TEST(FaultyGame, Segfault) {
    expectFaultHandled(makeCasesForAllCallSites("segfault", "it crashed with SIGSEGV"),
                       {"last words", "triggerFault()"});
}

TEST(FaultyGame, Abort) {
    expectFaultHandled(makeCasesForAllCallSites("abort", "it crashed with SIGABRT"),
                       {"last words", "triggerFault()"});
}

TEST(FaultyGame, StackOverflow) {
    expectFaultHandled(
        makeCasesForAllCallSites("overflow",
                                 "it crashed with SIGSEGV (Segmentation fault), a stack overflow"),
        {"last words", "recurseForever(int)"});
}

TEST(FaultyGame, Exception) {
    expectFaultHandled(makeCasesForAllCallSites("throw", "it threw \"out of cheese\""),
                       {"last words"});
}

TEST(FaultyGame, ExceptionOfAnyType) {
    expectFaultHandled(
        makeCasesForAllCallSites("throwint", "it threw something that is not a std::exception"),
        {"last words"});
}

TEST(FaultyGame, Exit) {
    expectFaultHandled(makeCasesForAllCallSites("exit", "it called exit(3)"), {"last words"});
}

TEST(FaultyGame, RunawayAllocation) {
    expectFaultHandled(
        makeCasesForAllCallSites("allocate", "it ran out of memory, at the limit of 512 MiB"),
        {"last words"});
}

TEST(FaultyGame, InfiniteLoopOrBlockingCall) {
    std::vector<FaultCase> hangs;
    for (const char* fault : {"loop", "block"}) {
        for (FaultCase hang :
             makeCasesForAllCallSites(fault, "it did not return within the limit of ")) {
            hang.cause += hang.occursAtStartup() && hang.call != "init()" ? "10 s" : "2 s";
            hangs.push_back(hang);
        }
    }
    expectFaultHandled(hangs, {"last words"});
}

TEST(FaultyGame, ExceededLimitProtocolViolationOrLoadFailure) {
    expectFaultHandled(
        {{"hugegrid", "getGrid()", "its grid is 300x300, past the limit of 256x256"},
         {"crowd", "getGrid()", "it has 5000 entities, past the limit of 4096"},
         {"sprites", "draw()", "it has 5000 sprites, past the limit of 4096"},
         {"bigsave", "its save", "it has 100000 bytes of save, past the limit of 65536"},
         {"scribbles", "update()", "it wrote to the runner's channel"},
         {"null", "createGame()", "it returned null"},
         {"nosymbol", "its loading", "undefined symbol: absentFunction"},
         {"nodependency", "its loading", "libabsent.so.1: cannot open"}},
        {});
}

TEST(FaultyGame, HostHandlesKeysWhileTheGameHangs) {
    const TempHome home;
    TerminalSession session(home, getTestModulePath("block_static"));
    ASSERT_TRUE(session.waitFor("Loading"));
    session.type("m");
    ASSERT_TRUE(session.waitFor("Best scores"));
    EXPECT_THAT(session.output(), testing::Not(HasSubstr("has stopped")));
    EXPECT_EQ(session.quit(), 0);
}

} // namespace
} // namespace arcade::rig
