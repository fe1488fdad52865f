#include "AppFixture.hpp"
#include "core/app/storage/SaveStateStore.hpp"

namespace arcade::rig {
namespace {

class SaveStates : public AppFixture {
protected:
    /// Saves the probe with a score of 2 as `a/b`.
    void SetUp() override {
        game = installGame(getTestModulePath("probe"), "arcade_probe.so");
        startHost();
        startGame(game);
        pressKeys({KeyUp, KeyLeft});
        waitForScore(2);
        pressKeys({'p'});
        click("Save state");
        pressKeys({KeyEnter, 'a', '/', 'b', KeyEnter});
        waitForText("Saved a/b");
    }

    void waitForScore(int score) { waitForText(fmt::format("SCORE{:>11}", score)); }
    static std::vector<SaveStateStore::Slot> listSlots() {
        return SaveStateStore(storageId).listSlots();
    }

    static constexpr const char* storageId = "arcade_probe/Probe";
    Path game;
};

TEST_F(SaveStates, SurviveARestartAndMarkTheScoreAssisted) {
    const std::string savedBytes = home.read(listSlots().at(0).file);
    pressKeys({'p', KeyUp});
    waitForScore(3);
    for (std::size_t loadCount = 1; loadCount <= 2; ++loadCount) {
        openMenu("probe");
        click("Load");
        EXPECT_TRUE(showsAny({"Score 2 after"}));
        EXPECT_FALSE(canvas.largestBoard.cells.empty());
        pressButtons({PadButton::A});
        waitForText("Press any key");
        waitForScore(2);
        pressKeys({KeyUp, KeyUp});
        waitForScore(4);
        EXPECT_TRUE(showsAny({"(state loaded)"}));
        pressKeys({KeyEscape});
        context->scores.flush();
        EXPECT_EQ(context->scores.getTopScores(storageId, "", true).size(), loadCount);
        EXPECT_THAT(context->scores.getTopScores(storageId, "", false),
                    testing::ElementsAre(testing::Field(&Score::value, 3)));
    }
    EXPECT_EQ(home.read(listSlots().at(0).file), savedBytes);
}

TEST_F(SaveStates, AreReplacedOrDeletedOnlyAfterAConfirmation) {
    const Path file = listSlots().at(0).file;
    const std::string savedBytes = home.read(file);
    pressKeys({'p', KeyUp});
    waitForScore(3);
    pressKeys({'p'});
    click("Save state");
    pressKeys({KeyDown, KeyEnter, KeyEnter, KeyRight, KeyEnter, KeyEnter});
    EXPECT_EQ(home.read(file), savedBytes);
    pressKeys({KeyLeft, KeyEnter, KeyDown, KeyEnter});
    EXPECT_NE(home.read(file), savedBytes);
    click("Load state");
    pressKeys({KeyRight, KeyEnter, KeyDown, KeyEnter});
    EXPECT_THAT(listSlots(), testing::IsEmpty());
}

TEST_F(SaveStates, AreKeptIfTheyCannotBeLoaded) {
    home.write(listSlots().at(0).file, "not a recording");
    click("Load state");
    pressKeys({KeyEnter});
    EXPECT_TRUE(showsAny({"cannot load this state"}));
    pressKeys({KeyEscape, KeyEscape});
    EXPECT_TRUE(showsAny({"Resume"}));
    EXPECT_EQ(listSlots().size(), 1U);
}

} // namespace
} // namespace arcade::rig
