// The sandbox allows what ordinary games need, and reports each operation that it denies.
#include "tests/support/TerminalSession.hpp"

#include <gmock/gmock.h>

namespace arcade::rig {
namespace {

using testing::AllOf;
using testing::HasSubstr;

TEST(OrdinaryGame, GetsLocalesItsHomeRandomBytesItsLibrariesAndTimedWaits) {
    TempHome home;
    home.installModule(getTestModulePath("ordinary"));
    home.write("lib/arcade_ordinary/libhelper.so", home.read(getTestModulePath("helper")));
    home.write("lib/arcade_ordinary/maps/first/map", "cave");
    const auto runWithSeed = [&](const char* seed, Arguments prefix = {}) {
        Command command = home.arcade({"run", "ordinary", "--ticks=1", "--json", "--seed", seed});
        command.arguments.insert(command.arguments.begin(), prefix.begin(), prefix.end());
        const Result result = run(command);
        EXPECT_EQ(result.err, "");
        return getJsonMember(result.out, "/grid");
    };
    const std::string grid = runWithSeed("7");
    EXPECT_THAT(grid, AllOf(HasSubstr("library linked"), HasSubstr("locale C.UTF-8"),
                            HasSubstr("home cave"), HasSubstr("listed cave"),
                            HasSubstr("chdir cave"), HasSubstr("waits end")));
    EXPECT_EQ(runWithSeed("7", {ARCADE_WITHOUT, "landlock"}), grid);
    for (const char* seed : {"1", "2", "3"}) {
        EXPECT_THAT(runWithSeed(seed), AllOf(HasSubstr("waits end"), testing::Ne(grid)));
    }
}

TEST(OrdinaryGame, EachFileThatItCouldNotOpenOrWriteIsNamedWithItsDirectory) {
    TempHome home;
    home.installModule(getTestModulePath("sandbox_probe"));
    const std::string directory =
        home.write("lib/arcade_sandbox_probe/targets",
                   "read ./assets/map.txt\nwrite best.txt\nread /opt/font")
            .parent_path();
    const auto namesEachFile = AllOf(
        HasSubstr("cannot open ./assets/map.txt: there is no such file in its asset directory, " +
                  directory),
        HasSubstr(
            "cannot write best.txt: a game cannot write files, even in its asset directory, " +
            directory),
        HasSubstr("cannot open /opt/font: a game can read only files in its asset directory, " +
                  directory));
    EXPECT_THAT(run(home.arcade({"run", "sandbox_probe", "--ticks=1"})).err, namesEachFile);
    EXPECT_THAT(home.read(home.state() / "arcade_sandbox_probe.log"), namesEachFile);
    EXPECT_THAT(run(home.arcade({"check", "sandbox_probe"})).out, namesEachFile);

    home.installModule(getTestModulePath("ordinary"));
    home.write("lib/arcade_ordinary/libhelper.so", home.read(getTestModulePath("helper")));
    const Result failed = run(home.arcade({"run", "ordinary"}));
    EXPECT_EQ(failed.status, 84);
    EXPECT_THAT(failed.err, AllOf(HasSubstr("failed in init(): it threw"),
                                  HasSubstr("; cannot open maps: there is no such file")));
}

TEST(OrdinaryGame, CheckExplainsASanitizerOrAHiddenStaticLibrary) {
    const TempHome home;
    const Result sanitized = run(home.arcade({"check", getTestModulePath("sanitized")}));
    EXPECT_EQ(sanitized.status, 84);
    EXPECT_THAT(sanitized.out,
                AllOf(HasSubstr("built with AddressSanitizer"), HasSubstr("without -fsanitize")));
    EXPECT_THAT(run(home.arcade({"run", getTestModulePath("sanitized")})).err,
                HasSubstr("built with AddressSanitizer"));
    EXPECT_THAT(run(home.arcade({"check", getTestModulePath("static_runtime")})).out,
                AllOf(HasSubstr("warn  runtime   it has a hidden static libstdc++"),
                      HasSubstr("without -static-libstdc++")));
}

} // namespace
} // namespace arcade::rig
