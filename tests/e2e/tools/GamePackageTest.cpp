#include "ProjectFixture.hpp"
#include "ZipBuilder.hpp"
#include "tests/support/TerminalSession.hpp"

#include <filesystem>
#include <fstream>
#include <string>
#include <vector>

namespace arcade::rig {
namespace {

class GamePackage : public testing::Test, public ProjectFixture {
protected:
    /// The entries of a package called `tally` that holds the test module `module`.
    [[nodiscard]] std::vector<ZipEntry>
    makeEntries(const std::string& version = "1.0", const std::string& module = "counter",
                const std::string& id = "org.example.tally") const {
        return {{"arcade.toml", "id = '" + id + "'\nversion = '" + version +
                                    "'\nauthor = 'Ada'\ntitle = 'Tally " + version +
                                    "'\ndescription = 'Count to three.'\n"},
                {"arcade_tally.so", read(getTestModulePath(module))}};
    }

    [[nodiscard]] std::string buildZipWith(const ZipEntry& extra) const {
        std::vector<ZipEntry> entries = makeEntries("2.0");
        entries.push_back(extra);
        return buildZip(entries);
    }

    [[nodiscard]] Path getInstalledPath() const { return data() / "games/tally.arcade"; }

    /// Runs the host with at most 256 MiB of address space and 5 s of processor time.
    void expectRefusal(Arguments arguments, const std::string& file,
                       const std::string& cause) const {
        SCOPED_TRACE(arguments[0] + ": " + cause);
        arguments.insert(arguments.begin(), {"prlimit", "--cpu=5", host});
#ifndef __SANITIZE_ADDRESS__
        arguments.insert(arguments.begin() + 1, "--as=268435456");
#endif
        const Result result = run(command(arguments));
        EXPECT_EQ(result.status, 84);
        EXPECT_THAT(result.err, testing::AllOf(HasSubstr(file + ": "), HasSubstr(cause)));
    }

    /// Scores one point in `game`, whose save must hold `expectedTotal` points before it.
    void scoreOnePoint(const std::string& game, int expectedTotal) const {
        TerminalSession session(*this, game);
        const auto waitForTotal = [&](int total) {
            return session.waitUntil(
                [&] { return parseNumberAfter(session.screen(), "TOTAL") == total; });
        };
        ASSERT_TRUE(waitForTotal(expectedTotal));
        session.type(" ");
        ASSERT_TRUE(waitForTotal(expectedTotal + 1));
        session.type("x");
        ASSERT_TRUE(session.waitFor("Game over"));
        EXPECT_EQ(session.quit(), 0);
    }
};

TEST_F(GamePackage, ScoresAndTheSaveSurviveInstallUpgradeAndUninstall) {
    write("tally-1.0.arcade", buildZip(makeEntries("1.0")));
    write("download (2).arcade", buildZip(makeEntries("2.0")));
    scoreOnePoint("tally-1.0.arcade", 0);
    EXPECT_THAT(runChecked({host, "install", "tally-1.0.arcade"}),
                HasSubstr("Tally 1.0 1.0 by Ada"));
    scoreOnePoint("tally", 1);
    EXPECT_THAT(runChecked({host, "install", "download (2).arcade"}),
                HasSubstr("in place of Tally 1.0"));
    scoreOnePoint("tally", 2);

    runChecked({host, "uninstall", "tally"});
    EXPECT_THAT(runChecked({host, "list"}), Not(HasSubstr("tally")));
    EXPECT_EQ(readScores(*this).size(), 3U);
    runChecked({host, "install", "download (2).arcade"});
    scoreOnePoint("tally", 3);
    EXPECT_THAT(runChecked({host, "scores", "tally-1.0.arcade", "--json"}),
                HasSubstr("\"rank\":4"));
}

TEST_F(GamePackage, IsListedWithoutBeingRun) {
    write("a.arcade", buildZip(makeEntries("1.0", "segfault_static")));
    runChecked({host, "install", "a.arcade"});
    const std::string listing = runChecked({host, "list", "--json"});
    EXPECT_THAT(listing, testing::AllOf(HasSubstr(R"("author":"Ada")"),
                                        HasSubstr(R"("id":"org.example.tally")"),
                                        Not(HasSubstr("SIGSEGV"))));

    TerminalSession session(arcade({"ncurses", "--player", "Bo"}));
    ASSERT_TRUE(session.waitFor("Tally 1.0"));
    // The wheel stops at the last game, which is the package.
    for (int notch = 0; notch < 20; ++notch) {
        session.type("\033[<65;1;1M");
    }
    ASSERT_TRUE(session.waitFor("Count to three."));
    EXPECT_EQ(session.quit(), 0);
    EXPECT_THAT(findFiles(path(), "tally.log"), testing::IsEmpty());
    EXPECT_THAT(run(arcade({"run", "tally"})).err, HasSubstr("SIGSEGV"));
}

TEST_F(GamePackage, PlaysRunsAndVerifiesFromItsPath) {
    write("a.arcade", buildZip(makeEntries()));
    write("script", "3 action\n");
    for (const char* option : {"--json", "--in-process"}) {
        EXPECT_THAT(runChecked({host, "run", "a.arcade", "--ticks", "9", "--script", "script",
                                "--record", "r.arcrec", option}),
                    testing::AnyOf(HasSubstr(R"("game":"org.example.tally")"),
                                   HasSubstr("Tally 1.0: score 1")));
    }
    runChecked({host, "replay", "r.arcrec", "--verify", "--game", "a.arcade"});

    TerminalSession session(arcade({"a.arcade"}));
    EXPECT_TRUE(session.waitFor("TOTAL"));
    EXPECT_EQ(session.quit(), 0);
}

TEST_F(GamePackage, InvalidPackagesAreRefusedAndChangeNothing) {
    const std::string valid = buildZip(makeEntries());
    write("a.arcade", valid);
    runChecked({host, "install", "a.arcade"});

    std::vector<ZipEntry> foreign = makeEntries();
    foreign[1].content[18] ^= 1; // e_machine
    std::vector<ZipEntry> crowded = makeEntries();
    for (int index = 0; index < 4095; ++index) {
        crowded.push_back({"arcade_tally/" + std::to_string(index)});
    }
    std::string corrupt = buildZipWith({"arcade_tally/level.txt", "first level"});
    corrupt.replace(corrupt.find("first level"), 1, "F");
    const std::string pngHeader =
        std::string("\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\1\0\0\x10\1", 24);
    const std::string library = makeEntries()[1].content;

    const std::pair<std::string, std::string> cases[] = {
        {"", "the file is empty"},
        {library, "not a zip archive"},
        {valid.substr(0, valid.size() / 2), "truncated"},
        {valid.substr(0, valid.size() - 1), "truncated"},
        {corrupt, "CRC"},
        {buildZip(foreign), "built for another architecture"},
        {buildZip(makeEntries("1.0", "display_stranger")),
         "is a display; a package can hold only a game"},
        {buildZipWith({"arcade_sdl2.so", library}), "holds one game"},
        {buildZip({makeEntries()[1]}), "no arcade.toml"},
        {buildZip({makeEntries()[0]}), "no arcade_NAME.so"},
        {buildZip(makeEntries("1.0", "counter", "")), "has no id"},
        {buildZipWith({"arcade_tally/../../escaped", "x"}), "leaves the package's directory"},
        {buildZipWith({(path() / "escaped").native(), "x"}), "leaves the package's directory"},
        {buildZipWith({"arcade_tally/escaped", path(), S_IFLNK | 0777}), "is a link"},
        {buildZipWith({"arcade_tally.so", library}), "twice"},
        {buildZipWith({.name = "arcade_tally/big", .declaredSize = 1U << 28U}), "limit of 256 MiB"},
        {buildZipWith({.name = "arcade_tally/big", .content = "abc", .declaredSize = 2}),
         "corrupt"},
        {buildZip(crowded), "4097 files and directories, past the limit of 4096"},
        {buildZipWith({"arcade_tally/sheet.png", pngHeader}),
         "1x4097 pixels, past the limit of 4096x4096"}};
    for (const auto& [bytes, cause] : cases) {
        write("bad.arcade", bytes);
        expectRefusal({"install", "bad.arcade"}, "bad.arcade", cause);
        expectRefusal({"run", "bad.arcade"}, "bad.arcade", cause);
    }
    std::filesystem::resize_file(path() / "bad.arcade", 1U << 30U);
    expectRefusal({"bad.arcade"}, "bad.arcade", "limit of 256 MiB");

    EXPECT_EQ(read(getInstalledPath()), valid);
    EXPECT_THAT(findFiles(path(), "escaped"), testing::IsEmpty());
    EXPECT_THAT(findFiles(path(), "arcade_tally.so"), testing::SizeIs(1));
}

TEST_F(GamePackage, ADirectoryOfMillionsOfEntriesIsRefusedBeforeItIsRead) {
    constexpr std::uint64_t size = 250 << 20, count = size / 46;
    const auto u64 = [](std::uint64_t value) { return encodeLittleEndian(value, 8); };
    std::filesystem::resize_file(write("bad.arcade", "PK\1\2"), size);
    std::ofstream(path() / "bad.arcade", std::ios::app)
        << "PK\6\6" << u64(44) << std::string(12, '\0') << u64(count) << u64(count) << u64(size)
        << u64(0) << "PK\6\7" << std::string(4, '\0') << u64(size) << encodeLittleEndian(1, 4)
        << "PK\5\6" << std::string(4, '\0') << std::string(12, '\xff') << std::string(2, '\0');
    expectRefusal({"install", "bad.arcade"}, "bad.arcade", "past the limit of 4096");
}

TEST_F(GamePackage, InstallAndUninstallLeaveOtherGamesAlone) {
    const std::string valid = buildZip(makeEntries());
    write("a.arcade", valid);
    runChecked({host, "install", "a.arcade"});

    write("other.arcade", buildZip(makeEntries("1.0", "counter", "org.example.other")));
    expectRefusal({"install", "other.arcade"}, "other.arcade", "first run arcade uninstall tally");
    expectRefusal({"uninstall", "other.arcade"}, "other.arcade", "no such package");
    std::vector<ZipEntry> renamed = makeEntries();
    for (const auto& [name, cause] :
         {std::pair{"arcade_renamed.so", "uninstall tally"}, {"arcade_sdl2.so", "is taken by"}}) {
        renamed[1].name = name;
        write("other.arcade", buildZip(renamed));
        expectRefusal({"install", "other.arcade"}, "other.arcade", cause);
    }
    expectRefusal({"uninstall", "snake"}, "snake", "not an installed package");
    EXPECT_EQ(read(getInstalledPath()), valid);

    for (const char* game : {"a.arcade", "org.example.tally", "TALLY"}) {
        runChecked({host, "install", "a.arcade"});
        runChecked({host, "uninstall", game});
        EXPECT_FALSE(std::filesystem::exists(getInstalledPath())) << game;
    }
    EXPECT_EQ(read("a.arcade"), valid);
}

TEST_F(GamePackage, TheCacheIsBoundedButKeepsAPackageThatIsInUse) {
    write("a.arcade", buildZipWith({"arcade_tally/in-use.txt", "x"}));
    TerminalSession session(*this, "a.arcade");
    ASSERT_TRUE(session.waitFor("TOTAL"));
    const std::string other = buildZip(makeEntries());
    for (int index = 0; index < 11; ++index) {
        runChecked({host, "run", write(std::to_string(index) + ".arcade", other), "--ticks", "0"});
    }
    EXPECT_THAT(findFiles(path(), "in-use.txt"), testing::SizeIs(1));
    EXPECT_THAT(findFiles(path(), "arcade_tally.so"), testing::SizeIs(9));
}

TEST_F(GamePackage, AStarterIsPackedInstalledAndPlayedWithItsProjectGone) {
    SKIP_IF_SANITIZED();
    runChecked({host, "new", "mine"});
    replaceInFile("mine/MyGame.cpp", "about.title",
                  R"(about.options = {{"pace", "slow,fast"}}; about.title)");
    replaceInFile("mine/MyGame.cpp", "using namespace", "#include <fstream>\nusing namespace");
    replaceInFile("mine/MyGame.cpp", "    void tick(",
                  "void start() override { std::ifstream(\"score.txt\") >> score; }\nvoid tick(");
    write("mine/build/release/arcade_mine/score.txt", "417");

    replaceInFile("mine/arcade.toml", "author", "autor");
    expectRefusal({"pack", "mine"}, "mine/arcade.toml:4", "unknown key \"autor\"");
    replaceInFile("mine/arcade.toml", "autor = \"\"", "author = \"Zoë \\\"Z\\\"\"");
    write("notes.arcade", "my notes");
    expectRefusal({"pack", "mine", "--output", "notes.arcade"}, "notes.arcade", "it exists");

    EXPECT_THAT(runChecked({host, "pack", "mine"}),
                HasSubstr("mine 0.1.0 by Zoë \"Z\" as mine.arcade"));
    runChecked({host, "pack", "mine", "--output", "again.arcade"});
    EXPECT_EQ(read("again.arcade"), read("mine.arcade"));

    std::filesystem::remove_all(path() / "mine");
    runChecked({host, "install", "mine.arcade"});
    EXPECT_THAT(runChecked({host, "run", "mine", "--ticks", "1"}), HasSubstr("score 417"));
    EXPECT_THAT(runChecked({host, "list", "--json"}), HasSubstr(R"("pace":["slow","fast"])"));
    EXPECT_THAT(runChecked({host, "check", "mine.arcade"}), HasSubstr("0 failed, 0 warned"));
}

TEST_F(GamePackage, NibblerHasADescriptionAndKeepsItsId) {
    EXPECT_THAT(runChecked({host, "list", "--json"}), HasSubstr("Eat all the food in the maze"));
    EXPECT_THAT(runChecked({host, "run", "nibbler", "--ticks", "1", "--json"}),
                HasSubstr("arcade_nibbler/Nibbler"));
}

} // namespace
} // namespace arcade::rig
