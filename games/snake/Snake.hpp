#pragma once

#include "Body.hpp"
#include "Field.hpp"

#include <arcade/Game.hpp>

#include <array>
#include <optional>

namespace snake {

/// The rules are in Snake.cpp and drawing is in SnakeRenderer.cpp.
class Snake : public arcade::Game {
public:
    static void describe(arcade::About& about);
    void start() override;
    void tick(const arcade::Input& input) override;
    void draw(arcade::Frame& frame) const override;

private:
    static constexpr Point invalidCell{-9, -9};
    static constexpr int roundsToWin = 3;

    struct Player {
        /// Empty for the second player outside a duel.
        Body body;
        /// Progress towards the next cell, out of `progressPerCell`.
        int progress = 0;
        int boostTicksLeft = 0;
        bool crashed = false;
    };

    /// An item that is removed from the board when `ticksLeft` reaches 0.
    struct TimedItem {
        Point cell = invalidCell;
        int ticksLeft = 0;
    };

    /// A step that is due this tick.
    struct Move {
        Segment head;
        bool grows;
    };
    using Moves = std::array<std::optional<Move>, 2>;

    void startRound();
    void handleInput(const arcade::Input& input, int index);
    std::optional<Move> computeNextMove(Player& player) const;
    bool detectCollision(const Moves& moves, int index) const;
    void collectItems(const Player& player);
    void endRound();
    bool isFree(Point cell) const;
    Point pickFreeCell();

    int getSpeed() const;
    int getBonusSeconds() const;
    int getPlayerCount() const { return mode_ == Mode::Duel ? 2 : 1; }

    void drawPlayer(arcade::Frame& frame, int index) const;
    void drawDuel(arcade::Frame& frame) const;

    Mode mode_ = Mode::Walls;
    std::array<Player, 2> players_;
    Point food_ = invalidCell;
    int foodEaten_ = 0;
    TimedItem bonus_;
    TimedItem scorePopup_;
    int popupPoints_ = 0;
    std::array<int, 2> roundsWon_{};
    /// The remaining ticks of the pause before or after a duel round.
    int pauseTicksLeft_ = 0;
};

} // namespace snake
