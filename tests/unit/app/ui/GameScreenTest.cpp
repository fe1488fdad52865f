#include "core/app/ui/GameScreen.hpp"
#include "AppFixture.hpp"
#include "core/app/storage/ScoreDatabase.hpp"
#include "core/app/storage/ScoreSync.hpp"

namespace arcade::rig {
namespace {

class AroundAGame : public AppFixture {
protected:
    [[nodiscard]] const GameSession& getSession() const {
        return dynamic_cast<const GameScreen&>(*context->screens.getAll().front()).getSession();
    }

    /// The probe scores a point for each key, and ends at the third Space.
    void playProbe(int moveCount) {
        startGame(getTestModulePath("probe"));
        for (int count = 0; count < moveCount; ++count) {
            pressKeys({KeyUp});
        }
        pressKeys({' ', ' ', ' '});
        waitForText("Play again");
    }

    std::vector<Score> readScores() {
        context->scores.flush();
        std::vector<Score> scores;
        readScoreDatabase({}, [&](ScoreTables& tables) { scores = tables.selectAll(""); });
        return scores;
    }
};

TEST(Countdown, CountsFromThreeOnItsOwnClock) {
    Countdown countdown;
    std::vector<int> numbers;
    for (TimePoint now{}; countdown.getNumber() > 0; now += 100ms) {
        if (countdown.update(now)) {
            numbers.push_back(countdown.getNumber());
        }
    }
    EXPECT_THAT(numbers, testing::ElementsAre(3, 2, 1, 0));
}

TEST_F(AroundAGame, TheCountdownHoldsTheGameUntilAKey) {
    openMenu("snake");
    pressKeys({KeyEnter});
    waitForText("Get ready");
    EXPECT_EQ(getSession().getConfirmedTick(), 0U);
    pressKeys({'z'});
    EXPECT_FALSE(showsAny({"Get ready"}));
    waitUntil([&] { return getSession().getConfirmedTick() > 0; });
}

TEST_F(AroundAGame, PassingThroughStoresNoScore) {
    startHost();
    startGame(getTestModulePath("probe"));
    EXPECT_FALSE(showsAny({"Get ready"}));
    waitUntil([&] { return getSession().getConfirmedTick() > 1; });
    pressKeys({KeyEscape});
    EXPECT_THAT(readScores(), testing::IsEmpty());
}

TEST_F(AroundAGame, TheSidebarAndHelpNameTheGamesOwnKeys) {
    home.write(home.config() / "config.toml", "[bindings]\naction = ['B']");
    startHost();
    startGame(getBundledModulePath("snake"), {{"mode", "wrap"}});
    EXPECT_THAT(canvas.getText(), testing::ContainsRegex("Steer +Arrows"));
    EXPECT_THAT(canvas.getText(), testing::ContainsRegex("Boost +B "));
    click("Help");
    EXPECT_THAT(canvas.getText(), testing::ContainsRegex("Steer +Arrows, WASD"));
    EXPECT_TRUE(showsAny({"Hold B "}));
    EXPECT_FALSE(showsAny({"Second", "Accept", "Retry", "{"}));
}

TEST_F(AroundAGame, AClickOnTheSidebarIsATapOfThatEntryAlone) {
    startHost();
    startGame(getTestModulePath("probe"));
    click("SCORE");
    click("Action");
    pressKeys({KeyUp});
    waitUntil([&] { return getSession().getFrame().status.score == 2; });
    click("Pause");
    click("Settings");
    EXPECT_TRUE(showsAny({"Volume"}));
    EXPECT_EQ(getSession().getFrame().status.score, 2);
}

TEST_F(AroundAGame, NotificationsStayOffTheBoard) {
    startHost();
    startGame(getTestModulePath("probe"));
    const Rect board = canvas.largestBoard.area;
    context->notifications.showInfo("Short");
    runIteration();
    EXPECT_GE(canvas.findText("Short")->x, board.x + board.width);
    EXPECT_EQ(canvas.largestBoard.area.height, board.height);
    context->notifications.showWarning("A warning");
    runIteration();
    EXPECT_GE(canvas.findText("A warning")->y,
              canvas.largestBoard.area.y + canvas.largestBoard.area.height);
}

TEST_F(AroundAGame, GameOverShowsTheRankAndRenamesThatScoreAlone) {
    startHost();
    playProbe(2);
    EXPECT_THAT(sounds, testing::IsSupersetOf({Feedback::ScoreRise, Feedback::GameOver}));
    context->scores.flush();
    playProbe(1);
    waitForText("#2 in top ten");
    const Rect board = canvas.largestBoard.area;
    EXPECT_GE(canvas.findText("Game over")->x, board.x + board.width);
    pressKeys({KeyDown, KeyEnter, 'z', 'o', 'e', KeyEnter});
    EXPECT_THAT(canvas.getText(), testing::ContainsRegex("Name +zoe"));
    EXPECT_THAT(readScores(), testing::ElementsAre(testing::Field(&Score::player, "Ada"),
                                                   testing::Field(&Score::player, "zoe")));
    pointAt("Watch replay");
    pressKeys({KeyEnter});
    EXPECT_TRUE(showsAny({"Speed"}));
}

} // namespace
} // namespace arcade::rig
