#include "tests/support/TempHome.hpp"

#include <gmock/gmock.h>

#include <string>

namespace arcade::rig {
namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

/// Runs in a temporary directory, far from the executable.
class CommandLine : public testing::Test {
protected:
    std::string output(const Arguments& arguments) {
        const Result result = run(home.arcade(arguments));
        EXPECT_EQ(result.status, 0) << result.err;
        return result.out;
    }

    void expectError(const Arguments& arguments, const std::string& pattern) {
        const Result result = run(home.arcade(arguments));
        EXPECT_EQ(result.status, 84) << pattern;
        EXPECT_THAT(result.err, testing::MatchesRegex("arcade: [^\n]*" + pattern + "[^\n]*\n"));
        EXPECT_EQ(result.out, "");
    }

    TempHome home;
};

TEST_F(CommandLine, RunsFromAnyDirectory) {
    EXPECT_THAT(output({"--version"}), testing::MatchesRegex("arcade [0-9.]+\n"));
    EXPECT_THAT(output({"--help"}), AllOf(HasSubstr("--game"), HasSubstr("replay")));
    EXPECT_THAT(output({"run", "--help"}), HasSubstr("--script"));
    EXPECT_THAT(output({"list"}),
                AllOf(ContainsRegex("pacman +Pacman"), ContainsRegex("sdl2 +SDL2")));
    EXPECT_EQ(output({"scores"}), "No scores yet.\n");
    EXPECT_THAT(output({"scores", "snake", "--json"}), ContainsRegex(R"("scores": ?\[\])"));
    EXPECT_THAT(output({"run", "SNAKE"}), HasSubstr("game over"));
}

TEST_F(CommandLine, StartsAfterAPreloadedLibrarysFailedLookup) {
#ifdef __SANITIZE_ADDRESS__
    GTEST_SKIP() << "AddressSanitizer must be the first library to load";
#endif
    EXPECT_EQ(run(home.arcade({"--version"}).with("LD_PRELOAD", getTestModulePath("failed_lookup")))
                  .status,
              0);
}

TEST_F(CommandLine, LinksNoGraphicsLibraryAndNoGame) {
    const Result libraries = run(home.command({"ldd", ARCADE_OUTPUT_DIR "/arcade"}));
    EXPECT_THAT(libraries.out, AllOf(HasSubstr("libc.so"),
                                     Not(ContainsRegex("SDL|sfml|curses|tinfo|X11|arcade_"))));
}

TEST_F(CommandLine, LinksNoLibraryThatItLoadsOnFirstUse) {
    const Result header = run(home.command({"readelf", "--dynamic", ARCADE_OUTPUT_DIR "/arcade"}));
    EXPECT_THAT(header.out,
                AllOf(HasSubstr("libc.so"), Not(ContainsRegex("lib(gif|png|seccomp|sqlite|zstd)"))))
        << "add the new function to core/cli/LazyLibraries.cpp";
}

TEST_F(CommandLine, IdentifiesModulesByExportsAndReportsShadowing) {
    home.installModule(getTestModulePath("probe"), "arcade_sdl3.so");
    home.installModule(getTestModulePath("display_stranger"), "tetris.so");
    home.installModule(getTestModulePath("probe"), "arcade_snake.so");
    home.write("lib/notes.so", "not a library");
    home.write(home.data() / "games/arcade_mine.so", home.read(getTestModulePath("habits_O0")));
    home.write(home.data() / "games/arcade_sdl3.so", home.read(getTestModulePath("habits_O0")));
    EXPECT_THAT(output({"list"}),
                AllOf(ContainsRegex("Games\n.* mine +Snake.* sdl3 +Probe.*Displays\n.* tetris "
                                    "+Stranger.*Unusable\n.*notes.so.*Shadowed\n"),
                      HasSubstr("shadowed by " + getBundledModulePath("snake").native()),
                      HasSubstr("shadowed by " + (home.lib() / "arcade_sdl3.so").native())));
    EXPECT_FALSE(exists(home.path() / "display-ran"));
}

TEST_F(CommandLine, RejectsAnUnusableDisplayInOneLine) {
    home.write("text.so", "not a library");
    home.write("cut.so", home.read(getBundledModulePath("sdl2")).substr(0, 5000));
    expectError({"lib/gone.so"}, "lib/gone.so: No such file");
    expectError({"./lib"}, "lib: ");
    expectError({"text.so"}, "text.so: .*not a.* library");
    expectError({"cut.so"}, "cut.so: ");
    expectError({"snake"}, "arcade_snake.so: expected a display, found a game");
    expectError({"sdl"}, "sdl: .*did you mean sdl2");
    expectError({getTestModulePath("display_otherabi")},
                "otherabi.so: .*ABI version 999, expected");
    expectError({getTestModulePath("display_unversioned")}, "unversioned.so: not compatible");
    for (const std::string name : {"sdl2", "sfml", "ncurses"}) {
        expectError({name}, "arcade_" + name + ".so: ");
    }
    expectError({}, "no usable display");
    EXPECT_FALSE(exists(home.path() / "display-ran"));
}

TEST_F(CommandLine, RejectsAnInvalidGameOptionOrScriptInOneLine) {
    expectError({"run", "sdl2"}, "expected a game, found a display");
    expectError({"run", getTestModulePath("nodestroy")}, "not destroyGame");
    expectError({"run", getTestModulePath("nodependency")}, "libabsent.so.1");
    expectError({"--game", "snek"}, "did you mean snake");
    expectError({"scores", "snek"}, "did you mean snake");
    expectError({"run"}, "GAME is required");
    expectError({"list", "--jsn"}, "--jsn");
    expectError({"run", "snake", "--seed", "-1"}, "--seed: ");
    expectError({"run", "snake", "--option", "mode=warp"}, "warp.*wrap");
    expectError({"run", "snake", "--script", "gone"}, "gone: No such file");
    expectError({"run", "snake", "--script", home.write("typo", "1 up\n2 lft")}, "typo:2: .*left");
    expectError({"run", "snake", "--script", home.write("big", std::string(1 << 20, '\n') + "#")},
                "big: .*1 MiB");
}

TEST_F(CommandLine, IsDeterministicForASeedAndScriptAtAnyOptimizationLevel) {
    home.write("moves", "20 up\n45 left\n90 down\n");
    for (const std::string game : {"habits", "clockwork"}) {
        const auto play = [&](const std::string& level, const char* seed, const char* script) {
            home.installModule(getTestModulePath(game + level), "game.so");
            return output(
                {"run", "game", "--seed", seed, "--script", script, "--ticks", "300", "--json"});
        };
        const auto grid = [](const std::string& json) {
            return json.substr(json.find("\"grid\""));
        };
        const std::string first = play("_O0", "7", "moves");
        EXPECT_THAT(first, ContainsRegex(
                               R"("game".*"seed": ?7,.*"ticks".*"score": ?[1-9].*"over".*"hash")"));
        EXPECT_EQ(play("_O0", "7", "moves"), first);
        EXPECT_EQ(play("_O2", "7", "moves"), first);
        EXPECT_NE(grid(play("_O2", "8", "moves")), grid(first));
        EXPECT_NE(grid(play("_O2", "7", "/dev/null")), grid(first));
    }
}

} // namespace
} // namespace arcade::rig
