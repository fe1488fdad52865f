// tests/fixtures/release-0.1.0 is what that release stored after one finished and one unfinished
// session of each game. Never regenerate it: every later build must open it.
#include "tests/support/TerminalSession.hpp"

#include <gmock/gmock.h>

namespace arcade::rig {
namespace {

using testing::HasSubstr;

class ReleasedData : public testing::TestWithParam<std::string> {
protected:
    ReleasedData() {
        std::filesystem::copy(ARCADE_SOURCE_DIR "/tests/fixtures/release-0.1.0", home.path(),
                              std::filesystem::copy_options::recursive);
        home.installModule(getTestModulePath("counter"));
    }

    /// The game's finished recording, then its unfinished one.
    [[nodiscard]] std::vector<Path> listRecordings() const {
        const std::vector<Path> markers = findFiles(home.data(), "unfinished");
        const Path marker = *std::ranges::find_if(
            markers, [&](const Path& path) { return path.native().contains(GetParam()); });
        std::vector<Path> files = findFiles(marker.parent_path(), ".arcrec");
        std::ranges::sort(files);
        return files;
    }

    TempHome home;
};

TEST_F(ReleasedData, ScoresAreListedAsTheReleaseListedThem) {
    std::string listed = run(home.arcade({"scores", "--json"})).out;
    const std::string prefix = home.data() / "";
    for (std::size_t index = 0; (index = listed.find(prefix)) != std::string::npos;) {
        listed.erase(index, prefix.size());
    }
    EXPECT_EQ(listed, home.read("scores.json"));
}

TEST_F(ReleasedData, SettingsAndTheSaveApply) {
    TerminalSession session(home, "counter");
    ASSERT_TRUE(
        session.waitUntil([&] { return parseNumberAfter(session.screen(), "TOTAL") == 5; }));
    session.type("o");
    ASSERT_TRUE(session.waitFor("Paused"));
    session.type("\033OQ"); // F2
    EXPECT_TRUE(session.waitFor("Sound on"));
}

TEST_P(ReleasedData, RecordingsVerifyAndTheUnfinishedOneContinues) {
    const std::vector<Path> recordings = listRecordings();
    ASSERT_THAT(recordings, testing::SizeIs(2));
    EXPECT_THAT(run(home.arcade({"replay", recordings[0], "--verify", "--json"})).out,
                HasSubstr("\"over\":true"));
    EXPECT_THAT(run(home.arcade({"replay", recordings[1], "--verify", "--json"})).out,
                HasSubstr("\"over\":false"));
    const long length = readTickCount(home, recordings[1]);

    home.write(home.config() / "settings.toml", "game = '" + GetParam() + "'");
    TerminalSession session(home.arcade({"ncurses"}));
    ASSERT_TRUE(session.waitFor("New game"));
    session.type(keys::enter);
    ASSERT_TRUE(session.waitFor("Press any key"));
    EXPECT_TRUE(session.stepsTo(length + 1));
    EXPECT_EQ(session.quit(), 0);
}

INSTANTIATE_TEST_SUITE_P(, ReleasedData,
                         testing::Values("snake", "nibbler", "pacman", "centipede", "minesweeper",
                                         "counter"),
                         [](const auto& game) { return game.param; });

} // namespace
} // namespace arcade::rig
