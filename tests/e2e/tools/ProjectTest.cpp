#include "ProjectFixture.hpp"
#include "tests/support/Terminal.hpp"

#include <algorithm>

namespace arcade::rig {
namespace {

TEST(New, TheStarterIsShortAndBuildsAndPassesItsTestAndTheCheck) {
    SKIP_IF_SANITIZED();
    const ProjectFixture project;
    project.runChecked({host, "new", "my chase/"});
    EXPECT_LE(std::ranges::count(project.read("my chase/MyGame.cpp"), '\n'), 25);
    project.buildProject("my chase");
    project.runChecked({"ctest", "--test-dir", "my chase/build", "--no-tests=error"});
    EXPECT_THAT(project.runChecked({host, "check", "my chase/build/arcade_my_chase.so"}),
                HasSubstr("0 failed, 0 warned"));
}

TEST(New, TheClassicStarterPassesAndSpecialCharactersInItsNameAreEscaped) {
    SKIP_IF_SANITIZED();
    const ProjectFixture project;
    const std::string name = R"(Zoë's "big" \n $(x); @NAME@)";
    project.runChecked({host, "new", "--classic", name});
    // CMake itself cannot work in a directory with such a name.
    std::filesystem::rename(project.path() / name, project.path() / "odd");
    project.buildProject("odd");
    project.runChecked({"ctest", "--test-dir", "odd/build", "--no-tests=error"});
    const std::string report =
        project.runChecked({host, "check", "odd/build/arcade_Zo_s_big_n_x_NAME.so"});
    EXPECT_THAT(report, HasSubstr(name));
    EXPECT_THAT(report, HasSubstr("0 failed, 0 warned"));
}

TEST(New, NeverOverwrites) {
    for (const char* file : {"game/MyGame.cpp", "game/.gitignore", "game"}) {
        ProjectFixture project;
        project.write(file, "mine");
        const Result result = run(project.arcade({"new", "game"}));
        EXPECT_EQ(result.status, 84) << file;
        EXPECT_THAT(result.err, HasSubstr("game"));
        EXPECT_EQ(project.read(file), "mine");
        EXPECT_EQ(project.read("game/CMakeLists.txt"), "");
    }
}

TEST(Dev, NeedsAProject) {
    const Result result = run(TempHome().arcade({"dev", "nowhere"}));
    EXPECT_EQ(result.status, 84);
    EXPECT_THAT(result.err, HasSubstr("nowhere: it has no CMakeLists.txt"));
}

TEST(Dev, RebuildsAndReloadsWithoutInotify) {
    SKIP_IF_SANITIZED();
    ProjectFixture project;
    project.runChecked({host, "new", "game"});
    Terminal terminal;
    terminal.start(project.command({ARCADE_WITHOUT, "inotify", host, "dev", "game", "ncurses"}));
    ASSERT_TRUE(terminal.waitFor("SCORE", 3 * defaultTimeout));
    terminal.type("\033OR"); // F3 pauses the game, so that it does not end.
    project.replaceInFile("game/MyGame.cpp", "frame.board(20, 15);",
                          R"(frame.board(20, 15); std::puts("reloaded");)");
    EXPECT_TRUE(terminal.waitFor("reloaded", 3 * defaultTimeout));
}

TEST(Dev, ShowsErrorsAndOutputAndReturnsToTheSameTickAfterEachSave) {
    ProjectFixture project;
    project.runChecked({host, "new", "game"});
    const Path source = "game/MyGame.cpp";
    project.replaceInFile(source, "lose(", "typo(");
    Terminal terminal;
    terminal.start(project.arcade({"dev", "game", "ncurses"}));
    ASSERT_TRUE(terminal.waitFor("MyGame.cpp:13", 3 * defaultTimeout));

    project.replaceInFile(source, R"(typo("The ghost caught you"))", "score = 0");
    ASSERT_TRUE(terminal.waitFor("Built in", 3 * defaultTimeout));
    ASSERT_TRUE(terminal.waitFor("SCORE"));
    terminal.type("\033OR"); // F3
    ASSERT_TRUE(terminal.waitFor("Tick "));

    project.replaceInFile(source, "frame.board(20, 15);", "frame.board(20, 15); missing;");
    ASSERT_TRUE(terminal.waitFor("The build failed", 3 * defaultTimeout));
    terminal.type(keys::escape);
    ASSERT_TRUE(terminal.waitFor("the last good one"));
    const std::string screen = terminal.screen();
    const int tick = std::stoi(screen.substr(screen.find("Tick ") + 5));

    // The second save happens while the first is being built.
    project.replaceInFile(source, "missing;", R"(std::printf("early %d.\n", ticks());)");
    ASSERT_TRUE(terminal.waitFor("Building"));
    project.replaceInFile(source, "early", "late");
    ASSERT_TRUE(terminal.waitFor("late " + std::to_string(tick) + ".", 3 * defaultTimeout));

    project.replaceInFile(source, R"(title = "game")", R"(title = "Another")");
    ASSERT_TRUE(terminal.waitFor("This is the old build", 3 * defaultTimeout));
    terminal.type("r");
    ASSERT_TRUE(terminal.waitFor("─ Another ─"));
    terminal.type(keys::ctrlQ);
    EXPECT_EQ(terminal.waitForExit(), 0);
}

} // namespace
} // namespace arcade::rig
