#pragma once

#include <arcade/IGameModule.hpp>

namespace arcade {

/// A cell, or an offset between cells. y increases downward.
struct Point {
    int x = 0;
    int y = 0;

    friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Point operator*(Point a, int factor) { return {a.x * factor, a.y * factor}; }
    friend constexpr bool operator==(Point a, Point b) { return a.x == b.x && a.y == b.y; }
    friend constexpr bool operator!=(Point a, Point b) { return !(a == b); }

    /// Whether this is a cell of a `width` by `height` board.
    [[nodiscard]] constexpr bool inside(int width, int height) const {
        return x >= 0 && y >= 0 && x < width && y < height;
    }

    /// The nearest cell of a `width` by `height` board. Both must be positive.
    [[nodiscard]] constexpr Point clamped(int width, int height) const {
        const Point bounded{x < width ? x : width - 1, y < height ? y : height - 1};
        return {bounded.x < 0 ? 0 : bounded.x, bounded.y < 0 ? 0 : bounded.y};
    }

    /// The direction to `goal` along the axis with the larger distance, vertical in a tie. NONE if
    /// this is `goal`.
    [[nodiscard]] constexpr Direction directionTo(Point goal) const {
        const Point delta = goal - *this;
        if ((delta.x < 0 ? -delta.x : delta.x) > (delta.y < 0 ? -delta.y : delta.y)) {
            return delta.x < 0 ? Direction::LEFT : Direction::RIGHT;
        }
        return delta.y == 0 ? Direction::NONE : delta.y < 0 ? Direction::UP : Direction::DOWN;
    }
};

inline constexpr Direction directions[] = {Direction::UP, Direction::DOWN, Direction::LEFT,
                                           Direction::RIGHT};

/// The offset of one cell in `direction`. (0, 0) for NONE.
constexpr Point step(Direction direction) {
    switch (direction) {
    case Direction::UP: return {0, -1};
    case Direction::DOWN: return {0, 1};
    case Direction::LEFT: return {-1, 0};
    case Direction::RIGHT: return {1, 0};
    default: return {};
    }
}

/// The reverse of `direction`. NONE for NONE.
constexpr Direction opposite(Direction direction) {
    return direction == Direction::NONE ? direction
                                        : static_cast<Direction>(static_cast<int>(direction) ^ 1);
}

} // namespace arcade
