#pragma once

// The work that both hosts are given: one cell that moves along the bottom of the right half, and
// a left half that turns from red to green and back on a key.
namespace flip {

inline constexpr int width = 20, height = 15;

enum class CellColor { None, Red, Green, Yellow };

struct Board {
    long moves = 0;
    bool flipped = false;

    [[nodiscard]] CellColor getColor(int x, int y) const {
        if (x < width / 2) {
            return flipped ? CellColor::Green : CellColor::Red;
        }
        return y == height - 1 && x == width / 2 + moves % (width / 2) ? CellColor::Yellow
                                                                       : CellColor::None;
    }
};

} // namespace flip
