#include "ProjectFixture.hpp"
#include "tests/support/Terminal.hpp"

namespace arcade::rig {
namespace {

/// The terminal display opens only if the host still recognises its hash.
void expectRunsSnake(const ProjectFixture& project, const std::string& program) {
    Terminal terminal;
    terminal.start(project.command({program, "ncurses", "--game", "snake"}));
    EXPECT_TRUE(terminal.waitFor("SCORE"));
}

void expectStarterRuns(const ProjectFixture& project, const std::string& program,
                       const std::string& game) {
    EXPECT_THAT(project.runChecked({program, "run", game, "--ticks", "0"}), HasSubstr(starterRow));
}

TEST(Install, IsRelocatable) {
    SKIP_IF_SANITIZED();
    const ProjectFixture project;
    project.runChecked({"cmake", "--install", ARCADE_BUILD_DIR, "--strip", "--prefix", "first"});
    std::filesystem::rename(project.path() / "first", project.path() / "my prefix");
    const std::string program = project.path() / "my prefix/bin/arcade";
    expectRunsSnake(project, program);

    project.runChecked({program, "new", "game"});
    EXPECT_THAT(project.read("game/CMakeLists.txt"), Not(HasSubstr(ARCADE_OUTPUT_DIR)));
    project.buildProject("game", "arcade_game");
    expectStarterRuns(project, program, "game/build/arcade_game.so");

    const std::string complete = R"(. "my prefix/share/bash-completion/completions/arcade"
        COMP_WORDS=("$@") COMP_CWORD=$(($# - 1)); _arcade; echo "${COMPREPLY[@]}")";
    EXPECT_EQ(project.runChecked({"bash", "-c", complete, "-", program, "run", "sn"}), "snake\n");
    EXPECT_EQ(project.runChecked({"bash", "-c", complete, "-", program, "n"}), "new ncurses\n");
    EXPECT_EQ(project.runChecked({"bash", "-c", complete, "-", program, "new", "--c"}),
              "--classic\n");
}

TEST(Package, TheDebDeclaresItsDependenciesAndIncludesTheSdk) {
    SKIP_IF_SANITIZED();
    const ProjectFixture project;
    const Path settings = Path(ARCADE_BUILD_DIR) / "CPackConfig.cmake";
    project.runChecked({"cpack", "--config", settings, "-B", project.path(), "-D",
                        "CPACK_DEBIAN_FILE_NAME=arcade.deb"});
    const std::string depends =
        project.runChecked({"dpkg-deb", "--field", "arcade.deb", "Depends"});
    for (const char* name : {"libsdl2", "libsfml-graphics", "libncursesw6", "libseccomp2",
                             "libsqlite3", "libfontconfig1", "libfreetype6"}) {
        EXPECT_THAT(depends, HasSubstr(name));
    }
    project.runChecked({"lintian", "--fail-on", "error", "arcade.deb"});
    project.runChecked({"dpkg-deb", "--extract", "arcade.deb", "root"});
    // If apt accepts the package, the distribution's own libraries must satisfy every binary.
    if (run(project.command({"apt-get", "install", "--simulate", "./arcade.deb"})).status == 0) {
        EXPECT_THAT(
            project.runChecked(
                {"sh", "-c",
                 "export LD_LIBRARY_PATH=/usr/lib/$(dpkg-architecture -qDEB_HOST_MULTIARCH); "
                 "ldd root/usr/bin/arcade root/usr/lib/arcade/*.so root/usr/lib/arcade/*-runner "
                 "2>&1"}),
            Not(HasSubstr("not found")));
    }
    EXPECT_THAT(project.read("root/usr/share/applications/arcade.desktop"),
                HasSubstr("Icon=arcade"));
    EXPECT_THAT(project.read("root/usr/share/icons/hicolor/scalable/apps/arcade.svg"),
                HasSubstr("<svg"));
    const std::string program = project.path() / "root/usr/bin/arcade";
    expectRunsSnake(project, program);

    project.runChecked({program, "new", "game"});
    project.runChecked(
        {"sh", "-c",
         "export PKG_CONFIG_LIBDIR=root/usr/share/pkgconfig; g++ -std=c++17 -fPIC -shared "
         "$(pkg-config --cflags arcade) game/MyGame.cpp -o lib/arcade_mine.so"});
    expectStarterRuns(project, program, "mine");
}

TEST(Build, ReportsASkippedModule) {
    SKIP_IF_SANITIZED();
    ProjectFixture project;
    // An SFML that is too old takes precedence over the installed one.
    project.write("pkgconfig/sfml-graphics.pc", "Name: SFML\nDescription: SFML\nVersion: 1.6\n");
    const Result result =
        run(project
                .command({"cmake", "-S", checkout, "-B", "build", "--log-level=WARNING",
                          "-DARCADE_OUTPUT_DIR=" + project.path().native()})
                .with("PKG_CONFIG_PATH", project.path() / "pkgconfig"));
    EXPECT_EQ(result.status, 0) << result.err;
    EXPECT_THAT(result.err, HasSubstr("arcade_sfml.so is not built"));
    EXPECT_THAT(project.read("build/skipped-modules.txt"), HasSubstr("needs libsfml-dev"));
}

TEST(FetchContent, NeedsOnlyTheSdk) {
    SKIP_IF_SANITIZED();
    ProjectFixture project;
    project.runChecked({"git", "init", "-q", "-b", "main", "remote"});
    project.runChecked({"cp", "-r", checkout / "CMakeLists.txt", checkout / "cmake",
                        checkout / "include", "remote"});
    project.runChecked({"git", "-C", "remote", "add", "."});
    project.runChecked({"git", "-C", "remote", "-c", "user.name=tester", "-c", "user.email=tester",
                        "commit", "-qm", "SDK"});
    project.runChecked({host, "new", "game"});
    project.write("game/CMakeLists.txt", project.read(checkout / "docs/examples/Fetching.cmake"));
    project.runChecked({"cmake", "-S", "game", "-B", "game/build",
                        "-DARCADE_URL=file://" + (project.path() / "remote").native()});
    project.runChecked({"cmake", "--build", "game/build"});
    expectStarterRuns(project, host, "game/build/arcade_mygame.so");
}

TEST(Manual, NamesEveryCommandAndOption) {
    const ProjectFixture project;
    std::string manual = project.read(checkout / "packaging/arcade.6");
    std::erase(manual, '\\');
    for (const std::string name :
         {"run", "replay", "list", "scores", "new", "dev", "check", "export"}) {
        EXPECT_THAT(manual, HasSubstr(".B " + name + "\n"));
        const std::string help = project.runChecked({host, name, "--help"});
        for (std::size_t index = 0; (index = help.find("--", index + 1)) != std::string::npos;) {
            EXPECT_THAT(manual,
                        HasSubstr(help.substr(index, help.find_first_of(" \n", index) - index)));
        }
    }
}

} // namespace
} // namespace arcade::rig
