#include "ProjectFixture.hpp"
#include "Violation.hpp"
#include "tests/support/XServer.hpp"

#include <algorithm>

namespace arcade::rig {
namespace {

Path copyWithViolation(TempHome& home, const std::string& module, std::string violation) {
    std::string bytes = home.read(getTestModulePath(module));
    violation.resize(sizeof selectedViolation);
    return home.write("arcade_nonconforming.so",
                      bytes.replace(bytes.find(selectedViolation), violation.size(), violation));
}

/// `diagnostic` is the start of a line of the report, and `pattern` matches within its message.
void expectDiagnostic(const TempHome& home, const Path& module, const std::string& diagnostic,
                      const std::string& pattern) {
    const Result result = run(home.arcade({"check", module}));
    EXPECT_THAT(result.out, testing::ContainsRegex(diagnostic + " +[^\n]*" + pattern +
                                                   "[^\n]*\n {16}[A-Za-z]"));
    EXPECT_EQ(result.status, diagnostic.starts_with("fail") ? 84 : 0) << result.out << result.err;
}

struct Violation {
    const char *name, *diagnostic, *pattern;
};

TEST(Check, EveryBundledModulePasses) {
    const TempHome home;
    const XServer server;
    for (const char* name : {"snake", "nibbler", "pacman", "centipede", "caverns", "bombers",
                             "minesweeper", "ncurses", "sdl2", "sfml", "gamepad", "audio"}) {
        const Result result = run(server.on(home.arcade({"check", name})));
        EXPECT_EQ(result.status, 0);
        EXPECT_THAT(result.out, HasSubstr("0 failed, 0 warned")) << result.err;
    }
}

TEST(Check, FindsEachContractViolationOfAGame) {
    TempHome home;
    for (const Violation violation : {Violation{"over", "fail  over", "before its first tick"},
                                      {"careless", "warn  bindings", "Spcae"},
                                      {"careless", "warn  cells", "not declared"},
                                      {"careless", "warn  tiles", "row 2 has 1 pixels"},
                                      {"careless", "warn  tones", "17 tones"},
                                      {"carelessstart", "fail  create", "in start"},
                                      {"slow", "fail  speed", "ms"},
                                      {"mkdir", "warn  files", "cannot write saves"},
                                      {"socket", "warn  sandbox", "socket"},
                                      {"pid", "fail  repeat", "frame 0"},
                                      {"counts", "warn  frames", "how often"},
                                      {"colour", "warn  cells", "1 in Cell::character"},
                                      {"nopause", "warn  pause", "false after PAUSE"},
                                      {"restless", "warn  pause", "changes"},
                                      {"stuck", "fail  pause", "does not end"},
                                      {"staysover", "fail  reset", "still over"},
                                      {"keepsscore", "warn  reset", "the score"},
                                      {"resetthrows", "fail  reset", "in reset"}}) {
        SCOPED_TRACE(violation.name);
        expectDiagnostic(home, copyWithViolation(home, "nonconforming_game", violation.name),
                         violation.diagnostic, violation.pattern);
    }
}

TEST(Check, FindsInvalidFilesFaultsAndMalformedOutput) {
    const TempHome home;
    for (const Violation violation : {Violation{"nodestroy", "fail  exports", "destroyGame"},
                                      {"display_otherabi", "fail  exports", "999"},
                                      {"segfault_create", "fail  create", "SIGSEGV"},
                                      {"abort_destroy", "fail  create", "destroyGame"},
                                      {"hugegrid", "fail  inputs", "300x300"},
                                      {"ragged", "warn  cells", "row 1"},
                                      {"badentities", "warn  entities", "cannot be called"},
                                      {"offboard", "warn  entities", "off the grid"}}) {
        SCOPED_TRACE(violation.name);
        expectDiagnostic(home, getTestModulePath(violation.name), violation.diagnostic,
                         violation.pattern);
    }
}

TEST(Check, FindsEachContractViolationOfADisplay) {
    TempHome home;
    for (const Violation violation : {Violation{"exits", "fail  open", "exit"},
                                      {"small", "fail  size", "40 by 12"},
                                      {"unclipped", "fail  draw", "crashed"},
                                      {"nowhere", "fail  draw", "not in its area"},
                                      {"endless", "fail  events", "never returns false"},
                                      {"deaf", "fail  keys", "did not arrive"},
                                      {"signal", "fail  signals", "SIGINT"},
                                      {"modes", "fail  close", "still changed"},
                                      {"norescue", "fail  rescue", "still changed"}}) {
        SCOPED_TRACE(violation.name);
        expectDiagnostic(home, copyWithViolation(home, "nonconforming_display", violation.name),
                         violation.diagnostic, violation.pattern);
    }
    expectDiagnostic(home, "sfml", "warn  open", "does not open here");
}

TEST(Check, MinimizesACrashToAScriptThatReproducesIt) {
    TempHome home;
    const Result result = run(
        home.arcade({"check", copyWithViolation(home, "nonconforming_game", "combo"), "--json"}));
    EXPECT_EQ(result.status, 84);
    EXPECT_THAT(result.out,
                testing::MatchesRegex("\\{\"module\":[^\n]*\"passed\":false[^\n]*\\}\n"));
    EXPECT_THAT(home.read(home.state() / "nonconforming-fault.txt"),
                testing::MatchesRegex("[0-9]+ left down\n[0-9]+ (action|accept) down\n"));

    const std::size_t start = result.out.find("arcade run ") + std::strlen("arcade");
    const std::string arguments = result.out.substr(start, result.out.find('"', start) - start);
    const Result rerun = run(home.command({"sh", "-c", "\"$0\"" + arguments, host}));
    EXPECT_EQ(rerun.status, 84);
    EXPECT_THAT(rerun.err, HasSubstr("SIGABRT"));
}

} // namespace
} // namespace arcade::rig
