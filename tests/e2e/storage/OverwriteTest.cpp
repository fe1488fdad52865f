// The host never overwrites the user's recordings, saves or input files.
#include "CounterSession.hpp"

namespace arcade::rig {
namespace {

using std::filesystem::perms;
using testing::ElementsAre;
using testing::HasSubstr;

using Overwriting = CounterFixture;

TEST_F(Overwriting, RecordingOfASubmittedScoreNeverChanges) {
    CounterSession session(home);
    session.scoreUpTo(8);
    session.leaveToMenu();
    const Path recording = listScores(home).at(0).recording;
    const std::string bytes = home.read(recording);
    session.continueFromMenu();
    session.type(keys::backspace);
    session.expectText("Assisted");
    session.expectCleanQuit();
    EXPECT_EQ(listScores(home).at(0).recording, recording);
    EXPECT_TRUE(home.read(recording) == bytes);
    EXPECT_EQ(readVerifiedScores().at(0), 8);
}

TEST_F(Overwriting, RetrySubmitsTheScoreWithItsRecordingAndStartsUnassisted) {
    CounterSession session(home);
    session.scoreUpTo(1);
    session.type(keys::backspace);
    session.expectText("Assisted");
    session.scoreUpTo(4);
    session.type("\033[20~"); // F9
    ASSERT_TRUE(session.waitForNo("Assisted"));
    session.scoreUpTo(2);
    session.expectCleanQuit();
    EXPECT_THAT(readScores(home),
                ElementsAre(testing::FieldsAre(2, false), testing::FieldsAre(4, true)));
    EXPECT_THAT(readVerifiedScores(), ElementsAre(2, 4));
}

TEST_F(Overwriting, ConcurrentInstancesPreserveBothSaves) {
    CounterSession first(home), second(home);
    ASSERT_EQ(first.readTotal() + second.readTotal(), 0);
    first.scoreUpTo(5);
    first.expectCleanQuit();
    second.scoreUpTo(2);
    second.expectText("Another session has changed the game's save");
    second.expectCleanQuit();
    EXPECT_EQ(CounterSession(home).readTotal(), 5);

    const Path save = home.data() / "saves/counter.save";
    std::vector<Path> others = findFiles(save.parent_path(), "counter.");
    std::erase(others, save);
    rename(others.at(0), save);
    EXPECT_EQ(CounterSession(home).readTotal(), 2);
}

TEST_F(Overwriting, DuplicateGameIdGetsSeparateDataAndTheConflictIsShown) {
    CounterSession owner(home);
    owner.scoreUpTo(3);
    owner.expectCleanQuit();
    home.installModule(game, "arcade_copy.so");
    EXPECT_THAT(run(home.arcade({"list"})).out,
                HasSubstr("Id conflict: arcade_counter.so also has the id \"counter\""));

    CounterSession other(home, "copy");
    EXPECT_EQ(other.readTotal(), 0);
    other.scoreUpTo(1);
    other.leaveToMenu();
    other.expectText("Id conflict: arcade_counter.so");
    other.type(keys::down);
    other.expectText("Id conflict: arcade_copy.so");
    other.continueFromMenu();
    EXPECT_EQ(other.readTotal(), 3);
    EXPECT_THAT(listScores(home), ElementsAre(testing::Field(&ListedScore::game, "copy/counter"),
                                              testing::Field(&ListedScore::game, "counter")));
}

TEST_F(Overwriting, ARenamedGameKeepsItsSave) {
    playGames({3});
    rename(game, home.lib() / "arcade_renamed.so");
    EXPECT_EQ(CounterSession(home, "renamed").readTotal(), 3);
}

TEST_F(Overwriting, AnOutputThatIsAlsoAnInputIsRejectedThroughAnyLink) {
    ASSERT_EQ(run(home.arcade({"run", game, "--ticks=5", "--record", "recording"})).status, 0);
    home.write("script", "1 action\n");
    for (const std::string name : {"recording", "script"}) {
        create_symlink(name, home.path() / (name + "-link"));
        create_hard_link(home.path() / name, home.path() / (name + "-hardlink"));
    }
    const auto readInputs = [&] {
        return home.read("recording") + home.read("script") + home.read(game);
    };
    const std::string before = readInputs();
    std::vector<Arguments> commands{{"run", "counter", "--record", game},
                                    {"--game", "counter", "--record", game},
                                    {"run", game, "--record", "new", "--screenshot", "./new"}};
    for (const std::string suffix : {"", "-link", "-hardlink"}) {
        commands.push_back({"replay", "recording", "--gif", "recording" + suffix});
        commands.push_back({"run", game, "--script", "script", "--record", "script" + suffix});
        commands.push_back({"run", game, "--script", "script" + suffix, "--screenshot", "script"});
    }
    for (const Arguments& command : commands) {
        const Result result = run(home.arcade(command));
        EXPECT_EQ(result.status, 84) << testing::PrintToString(command);
        EXPECT_THAT(result.err, HasSubstr("would overwrite"));
    }
    EXPECT_TRUE(readInputs() == before);
}

TEST_F(Overwriting, SwitchingGamesDoesNotOverwriteTheNamedRecording) {
    CounterSession session(home.arcade({"ncurses", "--game", "counter", "--record", "named"}));
    session.scoreUpTo(2);
    session.type(keys::f7);
    session.expectText("─ Minesweeper");
    session.step();
    session.expectCleanQuit();
    EXPECT_EQ(readFinalScore(home, "named"), 2);
}

TEST_F(Overwriting, SettingsKeepTheirLinkAndModeAndNewDirectoriesArePrivate) {
    const Path link = home.config() / "settings.toml";
    const Path target = home.path() / "linked.toml";
    create_directories(home.config());
    create_symlink("../../linked.toml", link);
    playGames({1});
    permissions(target, perms::owner_read | perms::owner_write);
    CounterSession session(home.arcade({"ncurses"}));
    session.expectText("Best scores");
    session.type("\033OQ"); // F2
    session.expectText("Sound off");
    EXPECT_TRUE(is_symlink(link));
    EXPECT_THAT(home.read(target), HasSubstr("mute = true"));
    EXPECT_EQ(status(target).permissions(), perms::owner_read | perms::owner_write);
    for (const Path& directory : {home.data().parent_path(), home.data(), home.state()}) {
        EXPECT_EQ(status(directory).permissions(), perms::owner_all) << directory;
    }
}

} // namespace
} // namespace arcade::rig
