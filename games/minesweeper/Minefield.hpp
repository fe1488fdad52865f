#pragma once

#include <arcade/Point.hpp>
#include <arcade/Random.hpp>

#include <array>
#include <cstddef>
#include <cstdint>

namespace minesweeper {

using arcade::Point;

struct Difficulty {
    int width, height, mineCount;
};

/// In the order of the option's choices.
inline constexpr Difficulty difficulties[] = {{9, 9, 10}, {16, 16, 40}, {30, 16, 99}};

struct Square {
    bool mine = false;
    bool revealed = false;
    bool flagged = false;
    std::uint8_t adjacentMines = 0;
};

class Minefield {
public:
    explicit Minefield(Difficulty difficulty = difficulties[0], std::uint64_t seed = 0)
        : difficulty_(difficulty), rng_(seed) {}

    /// Reveals `cell` unless it is flagged, and flood-fills from it if it has no adjacent mine. The
    /// first call places the mines, outside `cell` and its neighbors.
    void revealSquare(Point cell);
    /// Chording: if `cell` is revealed and has as many adjacent flags as mines, reveals its
    /// neighbors.
    void revealNeighbors(Point cell);
    void toggleFlag(Point cell);

    [[nodiscard]] const Square& at(Point cell) const { return squares_[getIndex(cell)]; }
    [[nodiscard]] const Difficulty& getDifficulty() const { return difficulty_; }
    [[nodiscard]] bool contains(Point cell) const {
        return cell.inside(difficulty_.width, difficulty_.height);
    }
    [[nodiscard]] int getRevealedCount() const { return revealedCount_; }
    [[nodiscard]] int getFlagCount() const { return flagCount_; }
    [[nodiscard]] bool hasExploded() const { return exploded_; }
    [[nodiscard]] bool isCleared() const {
        return !exploded_ &&
               revealedCount_ == difficulty_.width * difficulty_.height - difficulty_.mineCount;
    }

private:
    static constexpr std::size_t maxSquares =
        std::size_t{difficulties[2].width} * difficulties[2].height;

    [[nodiscard]] int getIndex(Point cell) const { return cell.y * difficulty_.width + cell.x; }
    template <class Visitor> void forEachNeighbor(Point cell, Visitor visit);
    void placeMines(Point firstCell);

    Difficulty difficulty_;
    arcade::Random rng_;
    std::array<Square, maxSquares> squares_{};
    int revealedCount_ = 0;
    int flagCount_ = 0;
    bool exploded_ = false;
};

} // namespace minesweeper
