#include "core/app/storage/ScoreSync.hpp"
#include "tests/support/TempHome.hpp"
#include "tests/support/Terminal.hpp"

#include <gmock/gmock.h>

namespace arcade {
namespace {

using testing::HasSubstr;
using testing::Not;

TEST(Menu, ReachesTheLastOfTwoHundredGamesAtAnySize) {
    rig::TempHome home;
    for (int index = 0; index < 200; ++index) {
        std::filesystem::create_symlink(rig::getTestModulePath("probe"),
                                        home.lib() / fmt::format("arcade_test{:03}.so", index));
    }
    home.installModule(rig::getTestModulePath("clockwork_O2"), "arcade_zzz.so");
    rig::Terminal terminal;
    terminal.start(home.arcade({"ncurses"}));
    ASSERT_TRUE(terminal.waitFor("1/208"));
    for (int press = 0; press < 207; ++press) {
        terminal.type(rig::keys::down);
    }
    ASSERT_TRUE(terminal.waitFor("208/208"));
    ASSERT_TRUE(terminal.waitFor("▶ Clockwork"));
    terminal.resize({200, 60});
    ASSERT_TRUE(
        terminal.waitUntil([&] { return terminal.find("▶ Clockwork").value_or(Point{}).y > 24; }));
    terminal.type(rig::keys::enter);
    EXPECT_TRUE(terminal.waitFor("SCORE"));
}

TEST(Menu, ListsAGameThatIsInstalledWhileItIsOpen) {
    rig::TempHome home;
    rig::Terminal terminal;
    terminal.start(home.arcade({"ncurses"}));
    ASSERT_TRUE(terminal.waitFor("Minesweeper"));
    home.installModule(rig::getTestModulePath("clockwork_O2"));
    EXPECT_TRUE(terminal.waitFor("Clockwork"));
}

TEST(Menu, ShowsTheTopTenForTheSelectedOptions) {
    rig::TempHome home;
    setenv("XDG_DATA_HOME", home.data().parent_path().c_str(), 1);
    std::vector<Score> scores;
    const auto addScore = [&](const char* options, const char* player, int value) {
        const std::string name = std::to_string(scores.size());
        scores.push_back({name, "snake", "Snake", options, player, value});
        scores.back().session = name;
    };
    for (int rank = 1; rank <= 11; ++rank) {
        addScore("mode=walls", "Walled", 9100 - rank);
    }
    addScore("mode=wrap", "Wrapped", 5);
    addScore("mode=wrap", "Idle", 0);
    synchronizeScores(scores, {}, {});
    home.write(home.config() / "config.toml", "game = 'snake'");
    rig::Terminal terminal;
    terminal.start(home.arcade({"ncurses"}));
    ASSERT_TRUE(terminal.waitFor("10 Walled     9090"));
    EXPECT_THAT(terminal.screen(), Not(testing::AnyOf(HasSubstr("9089"), HasSubstr("Wrapped"))));
    ASSERT_TRUE(terminal.waitFor("walls"));
    terminal.click(*terminal.find("walls"));
    ASSERT_TRUE(terminal.waitFor("1 Wrapped"));
    EXPECT_TRUE(terminal.waitForNo("Walled"));
    EXPECT_THAT(terminal.screen(), Not(HasSubstr("Idle")));
}

TEST(GameOver, ShowsNewBestOnlyForAHigherScore) {
    const rig::TempHome home;
    rig::Terminal terminal;
    terminal.start(
        home.arcade({"ncurses", "--game", rig::getTestModulePath("habits_O2"), "--seed", "1"}));
    ASSERT_TRUE(terminal.waitFor("NEW BEST!"));
    terminal.type("r");
    ASSERT_TRUE(terminal.waitForNo("Game over"));
    ASSERT_TRUE(terminal.waitFor("Play again"));
    EXPECT_THAT(terminal.screen(), Not(HasSubstr("NEW")));
}

} // namespace
} // namespace arcade
