#pragma once

#include <arcade/Board.hpp>

#include <array>
#include <cstddef>
#include <cstdint>

// Moving objects have a position in sixteenths of a cell, and occupy the nearest cell.
namespace centipede {

using arcade::Direction;
using arcade::Point;
using arcade::subcells;

inline constexpr int width = 25;
inline constexpr int height = 22;
/// The gun stays on this row or below it.
inline constexpr int gunZoneTop = height - 5;

constexpr Point toCell(Point position) {
    return arcade::cellOf({static_cast<std::int16_t>(position.x),
                           static_cast<std::int16_t>(position.y),
                           subcells,
                           {}});
}

struct Mushroom {
    static constexpr int fullHealth = 4;

    /// The hits needed to destroy it. 0 means no mushroom.
    int health = 0;
    bool poisoned = false;
};

class MushroomGrid {
public:
    /// The mushroom in `cell`. Its health is 0 if there is none or `cell` is outside the board.
    [[nodiscard]] Mushroom at(Point cell) const {
        return cell.inside(width, height) ? cells_[cell.y * width + cell.x] : Mushroom{};
    }
    [[nodiscard]] bool isBlocked(Point cell) const {
        return !cell.inside(width, height) || at(cell).health > 0;
    }

    /// Ignores a `cell` on the bottom row, so the gun can always cross the board.
    void set(Point cell, Mushroom mushroom) {
        if (cell.inside(width, height - 1)) {
            cells_[cell.y * width + cell.x] = mushroom.health > 0 ? mushroom : Mushroom{};
        }
    }
    void addMushroom(Point cell) { set(cell, {Mushroom::fullHealth, false}); }

    [[nodiscard]] int countInGunZone() const {
        int count = 0;
        for (int index = gunZoneTop * width; index < height * width; ++index) {
            count += cells_[index].health > 0 ? 1 : 0;
        }
        return count;
    }

    /// Restores the first damaged or poisoned mushroom. Returns false if there is none.
    bool restoreNextMushroom() {
        for (Mushroom& mushroom : cells_) {
            if (mushroom.health % Mushroom::fullHealth != 0 || mushroom.poisoned) {
                mushroom = {Mushroom::fullHealth, false};
                return true;
            }
        }
        return false;
    }

private:
    std::array<Mushroom, std::size_t{width} * height> cells_{};
};

} // namespace centipede
