#include "Minefield.hpp"

#include <cstdlib>

namespace minesweeper {

template <class Visitor> void Minefield::forEachNeighbor(Point cell, Visitor visit) {
    constexpr Point offsets[] = {{-1, -1}, {0, -1}, {1, -1}, {-1, 0},
                                 {1, 0},   {-1, 1}, {0, 1},  {1, 1}};
    for (const Point offset : offsets) {
        if (contains(cell + offset)) {
            visit(cell + offset);
        }
    }
}

void Minefield::placeMines(Point firstCell) {
    for (int placedCount = 0; placedCount < difficulty_.mineCount;) {
        const Point cell{rng_.below(difficulty_.width), rng_.below(difficulty_.height)};
        const bool isNearFirstCell =
            std::abs(cell.x - firstCell.x) <= 1 && std::abs(cell.y - firstCell.y) <= 1;
        if (!isNearFirstCell && !at(cell).mine) {
            squares_[getIndex(cell)].mine = true;
            forEachNeighbor(
                cell, [this](Point neighbor) { ++squares_[getIndex(neighbor)].adjacentMines; });
            ++placedCount;
        }
    }
}

// The recursion depth is bounded by the number of squares.
void Minefield::revealSquare(Point cell) {
    Square& square = squares_[getIndex(cell)];
    if (square.revealed || square.flagged) {
        return;
    }
    if (revealedCount_ == 0) {
        placeMines(cell);
    }
    square.revealed = true;
    ++revealedCount_;
    if (square.mine) {
        exploded_ = true;
    } else if (square.adjacentMines == 0) {
        forEachNeighbor(cell, [this](Point neighbor) { revealSquare(neighbor); });
    }
}

void Minefield::revealNeighbors(Point cell) {
    int adjacentFlags = 0;
    forEachNeighbor(cell, [&](Point neighbor) { adjacentFlags += at(neighbor).flagged ? 1 : 0; });
    if (at(cell).revealed && adjacentFlags == at(cell).adjacentMines) {
        forEachNeighbor(cell, [this](Point neighbor) { revealSquare(neighbor); });
    }
}

void Minefield::toggleFlag(Point cell) {
    Square& square = squares_[getIndex(cell)];
    if (!square.revealed) {
        square.flagged = !square.flagged;
        flagCount_ += square.flagged ? 1 : -1;
    }
}

} // namespace minesweeper
