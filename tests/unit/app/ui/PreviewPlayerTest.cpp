#include "core/app/ui/PreviewPlayer.hpp"
#include "AppFixture.hpp"

namespace arcade::rig {
namespace {

class Demos : public AppFixture {
protected:
    void select(const Path& game, const Path& recording) {
        previews.load({{.path = game}});
        preview = previews.find(game);
        player.select({game, preview->info->applyDefaults({})}, *preview->info);
        player.scheduleDemo(recording, now);
        now += PreviewPlayer::demoDelay;
        player.update(now);
    }

    std::vector<Look> drawCells() {
        TextCanvas previewCanvas;
        player.draw(previewCanvas, {0, 0, 40, 20}, *preview);
        return previewCanvas.largestBoard.cells;
    }

    PreviewCache previews;
    const Preview* preview = nullptr;
    PreviewPlayer player;
    TimePoint now;
};

TEST_F(Demos, PlayOnceForTwentySecondsAndThenShowTheStillFrame) {
    select(getBundledModulePath("pacman"), "missing.arcrec");
    now += 19s;
    EXPECT_TRUE(waitForCondition(
        [&] { return player.update(now += 1ms), drawCells() != preview->frame.cells; }));
    EXPECT_TRUE(player.update(now + 2s));
    EXPECT_EQ(drawCells(), preview->frame.cells);
    player.scheduleDemo({}, now);
    EXPECT_FALSE(player.update(now + 1h));
}

TEST_F(Demos, PreferARecordingAndEndWithIt) {
    startHost();
    const Path game = getTestModulePath("probe");
    select(game, {});
    EXPECT_FALSE(player.isPlaying());
    startGame(game);
    pressKeys({' ', ' ', ' '});
    waitForText("Play again");
    const RecordingStore store("arcade_probe/Probe");
    player.clear();
    select(game, store.getPath(store.listRecordings().at(0)));
    EXPECT_TRUE(player.isPlaying());
    player.update(now + 15s);
    player.update(now + 15s);
    EXPECT_FALSE(player.isPlaying());
}

/// A change to a game's rules can make its script lose early.
TEST_F(Demos, ThatAreBundledAreNotLost) {
    int demoCount = 0;
    for (const Path& file : listFiles(ARCADE_OUTPUT_DIR "/lib", ".demo")) {
        for (const std::string& line : splitText(readFile(file, mebibyte), "\n")) {
            if (!line.starts_with('[')) {
                continue;
            }
            OptionValues options;
            for (const std::string& option : splitText(line, "[,]")) {
                options[option.substr(0, option.find('='))] = option.substr(option.find('=') + 1);
            }
            const auto demo = openDemo(Path(file).replace_extension(".so"), options, {});
            ASSERT_TRUE(waitForCondition([&] { return !demo->pollFrame().empty(); }));
            const std::string firstFrame = demo->pollFrame();
            ASSERT_TRUE(waitForCondition([&] {
                demo->requestFrame(PreviewPlayer::maxDemoTicks);
                return demo->pollFrame() != firstFrame;
            }));
            DecodedFrame frame;
            frame.unpack(demo->pollFrame(), demo->getInfo());
            EXPECT_NE(frame.head.outcome, Outcome::Lost) << file << line;
            ++demoCount;
        }
    }
    EXPECT_GT(demoCount, 0);
}

} // namespace
} // namespace arcade::rig
