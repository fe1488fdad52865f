#pragma once

#include "Minefield.hpp"

#include <arcade/Game.hpp>

namespace minesweeper {

/// These act on the square under the pointer. The standard actions act on the cursor.
inline constexpr arcade::Action clickOpen = arcade::ownAction(0);
inline constexpr arcade::Action clickFlag = arcade::ownAction(1);
inline constexpr arcade::Action clickChord = arcade::ownAction(2);

/// Adds a cursor and a timer to a Minefield. The score is the ticks since the first reveal.
class Minesweeper : public arcade::Game {
public:
    static void describe(arcade::About& about);
    void start() override;
    void tick(const arcade::Input& input) override;
    void draw(arcade::Frame& frame) const override;

private:
    void handleAction(arcade::Action action);
    void revealAtCursor();

    Minefield field_;
    Point cursor_;
};

} // namespace minesweeper
