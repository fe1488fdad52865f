#pragma once

#include "tests/support/TerminalSession.hpp"

#include <gmock/gmock.h>

namespace arcade::rig {

/// The host playing CounterGame. Every function waits for its effect, and throws if there is none.
class CounterSession : public TerminalSession {
public:
    explicit CounterSession(const Command& command) : TerminalSession(command) {}
    explicit CounterSession(const TempHome& home, const std::string& game = "counter")
        : CounterSession(home.arcade({"ncurses", "--game", game})) {}

    void expectText(const std::string& text) { require(waitFor(text)); }

    /// Uses clicks, which the host cannot mistake for auto-repeat.
    void scoreUpTo(long target) {
        expectText("TOTAL");
        for (long current = score(); current < target; ++current) {
            click({50, 12});
            require(waitForScoreAbove(current));
        }
    }

    [[nodiscard]] long readTotal() {
        expectText("TOTAL");
        return parseNumberAfter(screen(), "TOTAL");
    }

    void finishGame() {
        type("x");
        expectText("Play again");
    }

    /// The score must be above 0.
    void restart() {
        type(keys::f8);
        require(waitUntil([&] { return score() == 0; }));
    }

    /// Also writes the recording.
    void pause() {
        type("p");
        expectText("Resume");
    }

    void leaveToMenu() {
        type("m");
        expectText("Best scores");
    }

    void continueFromMenu() {
        expectText("New game");
        type(keys::enter);
        expectText("Press any key");
    }

    void clickText(const std::string& text) {
        expectText(text);
        click(*find(text));
    }

    void expectCleanQuit() { EXPECT_EQ(quit(), 0); }

private:
    static void require(const testing::AssertionResult& result) {
        if (!result) {
            throw std::runtime_error(result.message());
        }
    }
};

class CounterFixture : public testing::Test {
protected:
    /// Finishes one game on each of `scores`.
    void playGames(const std::vector<long>& scores, const std::string& timeZone = "UTC0") const {
        CounterSession session(home.arcade({"ncurses", "--game", "counter"}).with("TZ", timeZone));
        for (const long score : scores) {
            session.scoreUpTo(score);
            session.finishGame();
            session.restart();
        }
        session.expectCleanQuit();
    }

    /// The scores above 0, table by table. Expects each one in a top ten to have a recording that
    /// ends on it.
    [[nodiscard]] std::vector<long> readVerifiedScores() const {
        std::vector<long> values;
        for (const ListedScore& score : listScores(home)) {
            if (score.value > 0 && values.size() < 10) {
                EXPECT_EQ(readFinalScore(home, score.recording), score.value) << score.recording;
            }
            values.insert(values.end(), score.value > 0 ? 1 : 0, score.value);
        }
        return values;
    }

    TempHome home;
    const Path game = home.installModule(getTestModulePath("counter"));
};

} // namespace arcade::rig
