#include "tests/e2e/tools/ProjectFixture.hpp"
#include "tests/support/TerminalSession.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <filesystem>
#include <string>
#include <tuple>

namespace arcade::rig {
namespace {

/// A copy of Caverns whose assets a test can change.
class Assets : public testing::Test {
protected:
    Assets() {
        std::filesystem::create_directories(assets);
        std::filesystem::copy(checkout / "games/caverns/assets", assets);
    }

    ProjectFixture home;
    Path game = home.installModule(getBundledModulePath("caverns"), "arcade_mine.so");
    Path assets = home.lib() / "arcade_mine/assets";
};

TEST_F(Assets, AnInvalidOrMissingFileIsNamed) {
    const std::tuple<const char*, std::string, const char*> cases[] = {
        {"sheet.png", home.read(assets / "sheet.png").substr(0, 900), "not a valid PNG file"},
        {"blast.wav", "ID3", "not a WAV or Ogg Vorbis file"},
        {"upper.mml", "c d\ne x", "line 2, column 3"},
        {"cave01.tmj", "<map/>", "this is XML"}};
    for (const auto& [name, bytes, cause] : cases) {
        const std::string original = home.read(assets / name);
        home.write(assets / name, bytes);
        EXPECT_THAT(run(home.arcade({"run", game})).err,
                    HasSubstr(std::string("assets/") + name + ": " + cause));
        home.write(assets / name, original);
    }
    std::filesystem::rename(assets / "sheet.png", assets / "Sheet.png");
    const Result result = run(home.arcade({"check", game}));
    EXPECT_EQ(result.status, 84);
    EXPECT_THAT(result.out, HasSubstr("the closest is assets/Sheet.png"));
}

TEST_F(Assets, ALinkOutOfTheAssetDirectoryIsNotFollowed) {
    std::filesystem::rename(assets / "cave01.tmj", home.path() / "private.tmj");
    std::filesystem::create_symlink(home.path() / "private.tmj", assets / "cave01.tmj");
    EXPECT_THAT(run(home.arcade({"run", game})).err, HasSubstr("assets/cave01.tmj: No such file"));
}

TEST_F(Assets, ARecordingHoldsEachOnceAndPlaysWithoutTheGame) {
    // Bytes after the end of a PNG file are ignored. These do not compress, and take two chunks.
    std::string sheet = home.read(assets / "sheet.png");
    for (unsigned state = 1; sheet.size() < 1'500'000; state = state * 1664525 + 1013904223) {
        sheet += static_cast<char>(state >> 24);
    }
    home.write(assets / "sheet.png", sheet);
    home.runChecked({host, "run", game, "--ticks", "700", "--record", "long.arcrec"});
    home.runChecked({host, "run", game, "--ticks", "3", "--record", "a.arcrec"});
    EXPECT_LT(home.read("long.arcrec").size(), 1'700'000U);
    home.runChecked({host, "replay", "a.arcrec", "--gif", "before.gif"});
    std::filesystem::remove_all(home.lib());
    home.runChecked({host, "replay", "a.arcrec", "--gif", "after.gif"});
    EXPECT_GT(home.read("after.gif").size(), 20'000U);
    EXPECT_TRUE(home.read("after.gif") == home.read("before.gif"));
}

TEST_F(Assets, SavingOneReloadsAtTheSameTickAndRewindStillWorks) {
    TerminalSession session(home.arcade({"ncurses", "--game", game, "--record", "a.arcrec"}));
    ASSERT_TRUE(session.waitFor("First Light"));
    session.type(" ");
    ASSERT_TRUE(session.waitFor("Cave 1: First Light"));
    const long tick = session.step();
    home.write(assets / "upper.mml", "c d e");
    home.replaceInFile(assets / "cave01.tmj", "First Light", "Second Wind");
    ASSERT_TRUE(session.waitFor("Cave 1: Second Wind"));
    ASSERT_TRUE(session.waitForNo("Reloaded"));
    EXPECT_THAT(session.step(), testing::AllOf(testing::Gt(tick), testing::Le(tick + 2)));
    ASSERT_TRUE(session.waitUntil([&] {
        session.type("\x7f");
        return session.screen().contains("C A V E R N S");
    }));
    EXPECT_TRUE(session.waitFor("Second Wind"));
    EXPECT_EQ(session.quit(), 0);
    home.runChecked({host, "replay", "a.arcrec", "--verify", "--game", game});
}

TEST_F(Assets, MusicPlaysUntilAPauseAndAfterIt) {
    if (!std::filesystem::exists(getBundledModulePath("audio"))) {
        GTEST_SKIP() << "the audio module was not built";
    }
    TerminalSession session(home.arcade({"ncurses", "--game", game})
                                .with("SDL_AUDIODRIVER", "disk")
                                .with("SDL_DISKAUDIOFILE", home.path() / "audio.raw"));
    const auto waitForSound = [&](bool isAudible) {
        return session.waitUntil([&] {
            constexpr std::size_t tailSize = 48000;
            const std::string bytes = home.read("audio.raw");
            return bytes.size() > tailSize &&
                   (bytes.find_first_not_of('\0', bytes.size() - tailSize) != std::string::npos) ==
                       isAudible;
        });
    };
    ASSERT_TRUE(waitForSound(true));
    session.type("p");
    ASSERT_TRUE(waitForSound(false));
    session.type("p");
    EXPECT_TRUE(waitForSound(true));
}

TEST_F(Assets, ADisplayWithoutImagesShowsGlyphs) {
    Terminal terminal;
    terminal.start(home.arcade({getTestModulePath("plain"), "--game", game}));
    EXPECT_TRUE(terminal.waitFor("First Light"));
    EXPECT_THAT(terminal.screen(), HasSubstr("##. . @ . . * . * . *"));
}

} // namespace
} // namespace arcade::rig
