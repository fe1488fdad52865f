#include "tests/support/TerminalSession.hpp"

#include <gmock/gmock.h>

namespace arcade::rig {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

TEST(MalformedOutput, IsToleratedAndSendsNoControlBytesToTheTerminal) {
    for (const char* game : {"ragged", "empty", "enums", "offboard", "flood", "stdin",
                             "badentities", "threads", "controls", "habits_O0", "habits_O2"}) {
        SCOPED_TRACE(game);
        const TempHome home;
        TerminalSession session(home, getTestModulePath(game));
        const Result result = run(home.arcade({"run", getTestModulePath(game), "--ticks", "60"}));
        EXPECT_EQ(result.status, 0) << result.err;
        EXPECT_THAT(result.out, HasSubstr("after 60 ticks"));
        EXPECT_EQ((result.out + result.err).find_first_of("\033\a\r"), std::string::npos);

        ASSERT_TRUE(session.waitForScoreAbove());
        const long tick = session.step();
        EXPECT_TRUE(session.stepsPast(tick));
        EXPECT_EQ(session.quit(), 0);
        for (const char* unexpected : {"\033]0;title", "\xc2\x9b", "flood ", "habits:"}) {
            EXPECT_THAT(session.output(), Not(HasSubstr(unexpected)));
        }
    }
}

TEST(MalformedOutput, LogIsSanitizedAndLimitedToOneMebibyte) {
    const TempHome home;
    ASSERT_EQ(run(home.arcade({"run", getTestModulePath("flood"), "--ticks", "60"})).status, 0);
    const std::string log = home.read(home.state() / "arcade_flood.log");
    EXPECT_EQ(log.size(), 1U << 20U);
    EXPECT_EQ(log.find('\033'), std::string::npos);
}

TEST(UnusableFile, IsListedWithItsErrorAndOtherModulesWork) {
    TempHome home;
    const std::string valid = home.read(home.installModule(getTestModulePath("clockwork_O2")));
    std::string foreign = valid;
    constexpr std::size_t machineField = 18;
    foreign[machineField] = 8;
    home.write("lib/arcade_blank.so", "");
    home.write("lib/arcade_cut.so", valid.substr(0, valid.size() / 2));
    home.write("lib/arcade_foreign.so", foreign);
    home.write("lib/arcade_prose.so", "These are words, and they make no library at all.\n");
    for (const char* name :
         {"nodestroy", "nosymbol", "nodependency", "display_otherabi", "display_unversioned"}) {
        home.installModule(getTestModulePath(name));
    }

    const Result listResult = run(home.arcade({"list"}));
    EXPECT_EQ(listResult.status, 0);
    for (const char* entry :
         {"blank.so\n +the file is empty", "cut.so\n +the library is truncated",
          "foreign.so\n +built for another architecture", "prose.so\n +not a shared library",
          "nodestroy.so\n +it exports createGame but not destroyGame",
          "nosymbol.so\n[^\n]*undefined symbol: absentFunction",
          "nodependency.so\n[^\n]*libabsent.so.1", "otherabi.so\n +not compatible[^\n]*999",
          "unversioned.so\n +not compatible", "clockwork_O2 +Clockwork"}) {
        EXPECT_THAT(listResult.out, ContainsRegex(entry));
    }
    const Result runResult = run(home.arcade({"run", "cut"}));
    EXPECT_EQ(runResult.status, 84);
    EXPECT_THAT(runResult.err, HasSubstr("arcade_cut.so: the library is truncated"));

    TerminalSession session(home, "clockwork_O2");
    ASSERT_TRUE(session.waitForScoreAbove());
    session.type("m");
    // Unusable files move down as games are listed above them, and Snake comes last.
    ASSERT_TRUE(session.waitFor("Snake"));
    session.click(session.find("! foreign").value_or(Point{}));
    EXPECT_TRUE(session.waitFor("built for another architecture"));
}

TEST(RunningGame, ContinuesAfterItsFileIsOverwrittenAndDeleted) {
    TempHome home;
    const Path game = home.installModule(getTestModulePath("clockwork_O2"));
    TerminalSession session(home, game);
    ASSERT_TRUE(session.waitForScoreAbove());
    home.write(game, "garbage");
    ASSERT_TRUE(session.waitFor("Not reloaded"));
    std::filesystem::remove(game);
    session.type(keys::f8);
    const long tick = session.step();
    EXPECT_TRUE(session.stepsPast(tick));
    EXPECT_EQ(session.quit(), 0);
}

TEST(UntrustedDisplay, IsNotLoadedWithoutApproval) {
    TempHome home;
    home.installModule(getTestModulePath("display_stranger"));
    home.installModule(getTestModulePath("display_unversioned"));
    EXPECT_THAT(run(home.arcade({"list"})).out, HasSubstr("not ours"));
    EXPECT_EQ(run(home.arcade()).status, 84);
    EXPECT_EQ(run(home.arcade({"run", "display_stranger"})).status, 84);
    EXPECT_EQ(run(home.arcade({"display_unversioned"})).status, 84);

    TerminalSession session(home.arcade());
    ASSERT_TRUE(session.waitFor("Stranger"));
    const Point button = session.find("Stranger").value_or(Point{});
    session.type(keys::f6);
    ASSERT_TRUE(session.waitFor("Cannot open"));
    session.click(button);
    ASSERT_TRUE(session.waitFor("Trust this file?"));
    EXPECT_FALSE(std::filesystem::exists(home.path() / "display-ran"));

    session.type(std::string(keys::down) + keys::enter);
    EXPECT_EQ(session.waitForExit(), 0);
    EXPECT_TRUE(std::filesystem::remove(home.path() / "display-ran"));
    // Being the last display used does not make it trusted.
    EXPECT_EQ(run(home.arcade()).status, 84);
    EXPECT_FALSE(std::filesystem::exists(home.path() / "display-ran"));
}

TEST(UntrustedDisplay, IsLoadedWhenNamedOnTheCommandLine) {
    const TempHome home;
    EXPECT_EQ(run(home.arcade({getTestModulePath("display_stranger")})).status, 0);
    EXPECT_TRUE(std::filesystem::exists(home.path() / "display-ran"));
}

} // namespace
} // namespace arcade::rig
