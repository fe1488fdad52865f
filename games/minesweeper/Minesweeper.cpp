#include "Minesweeper.hpp"

#include "Sounds.hpp"

#include <cstdint>
#include <iterator>

namespace minesweeper {

using arcade::Action;

void Minesweeper::start() {
    const Difficulty difficulty = difficulties[option(0) % std::size(difficulties)];
    field_ = Minefield(difficulty, static_cast<std::uint64_t>(random(1 << 30)));
    cursor_ = {difficulty.width / 2, difficulty.height / 2};
}

void Minesweeper::tick(const arcade::Input& input) {
    score += field_.getRevealedCount() > 0 ? 1 : 0;
    const Point pointer = input.pointer().value_or(Point{-1, -1});
    const bool onBoard = field_.contains(pointer);
    if (onBoard && input.pointerMoved()) {
        cursor_ = pointer;
    }
    for (const arcade::ActionEvent event : input) {
        const bool isClick = event.action >= clickOpen;
        if (event.pressed && !isGameOver() && (onBoard || !isClick)) {
            cursor_ = isClick ? pointer : cursor_;
            handleAction(event.action);
        }
    }
}

void Minesweeper::handleAction(Action action) {
    const bool isRevealed = field_.at(cursor_).revealed;
    if (action == Action::Primary || action == Action::Accept || action == clickOpen ||
        (action == clickChord && isRevealed)) {
        revealAtCursor();
    } else if ((action == Action::Second || action == clickFlag) && !isRevealed) {
        field_.toggleFlag(cursor_);
        play(field_.at(cursor_).flagged ? sounds::flag : sounds::unflag);
    } else if (const Point next = cursor_ + step(directionOf(action)); field_.contains(next)) {
        cursor_ = next;
    }
}

void Minesweeper::revealAtCursor() {
    const int previousCount = field_.getRevealedCount();
    if (field_.at(cursor_).revealed) {
        field_.revealNeighbors(cursor_);
    } else {
        field_.revealSquare(cursor_);
    }
    if (field_.hasExploded()) {
        playTune(sounds::explosion);
        lose("That was a mine");
    } else if (field_.isCleared()) {
        playTune(sounds::fanfare);
        win("Every mine found!");
    } else if (field_.getRevealedCount() > previousCount) {
        play(field_.getRevealedCount() > previousCount + 1 ? sounds::revealArea
                                                           : sounds::revealOne);
    }
}

} // namespace minesweeper
