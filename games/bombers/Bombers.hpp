#pragma once

#include "Opponent.hpp"
#include "Round.hpp"

#include <arcade/Game.hpp>

#include <array>

namespace bombers {

/// A match of several rounds. The rules are in Bombers.cpp and drawing is in BombersRenderer.cpp.
class Bombers : public arcade::Game {
public:
    static void describe(arcade::About& about);
    void start() override;
    void tick(const arcade::Input& input) override;
    void draw(arcade::Frame& frame) const override;

private:
    /// Deciding is the short time after the last but one knockout, in which a draw is possible.
    enum class Phase { Countdown, Playing, Deciding, Result };

    /// A person's input that the bomber has not acted on yet.
    struct Controller {
        /// A tap is one step, so the game is playable where keys cannot be held.
        Direction tappedDirection = Direction::NONE;
        Direction latestDirection = Direction::NONE;
    };

    void startRound();
    void enterPhase(Phase phase, int duration);
    void updateRound(const arcade::Input& input);
    Command readCommand(const arcade::Input& input, int player);
    void handleEvents(const Round::Events& events);
    void endRound();
    void endMatch();

    bool isAnyPersonAlive() const;
    const Layout& getLayout() const;
    const char* getPlayerName(int player) const;

    void drawBomber(arcade::Frame& frame, int player) const;
    void drawMessages(arcade::Frame& frame) const;
    void drawHud(arcade::Frame& frame) const;

    /// Players from this index on are the computer's.
    int personCount_ = 1;
    Skill skill_ = Skill::Normal;
    int winsNeeded_ = 3;
    arcade::Random generator_;

    Round round_;
    int roundNumber_ = 0;
    int firstLayoutIndex_ = 0;
    Phase phase_ = Phase::Countdown;
    int phaseTicksLeft_ = 0;
    int roundWinner_ = noPlayer;
    std::array<int, playerCount> winCounts_{};
    std::array<Controller, playerCount> controllers_{};
    std::array<Opponent, playerCount> opponents_{};
};

} // namespace bombers
