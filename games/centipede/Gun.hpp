#pragma once

#include "MushroomGrid.hpp"

#include <arcade/Input.hpp>

namespace centipede {

/// The player. It moves smoothly between cells and always stops aligned to one.
class Gun {
public:
    void move(const arcade::Input& input, const MushroomGrid& mushrooms) {
        moveAxis(xAxis_, {1, 0}, input, mushrooms);
        moveAxis(yAxis_, {0, 1}, input, mushrooms);
    }

    [[nodiscard]] Point getPosition() const {
        return targetCell_ * subcells - Point{xAxis_.remainingDistance, yAxis_.remainingDistance};
    }
    [[nodiscard]] Point getCell() const { return toCell(getPosition()); }

private:
    /// In subcells per tick. The first cell takes eight ticks, which is longer than the hold
    /// inferred from one key press on a terminal without key releases, so a tap moves exactly one
    /// cell there too.
    static constexpr int startSpeed = 2;
    static constexpr int fullSpeed = 4;

    struct Axis {
        /// The signed distance to `targetCell_`, in subcells.
        int remainingDistance = 0;
        /// 0 while stationary.
        int speed = 0;
        /// A press buffered until the current move ends: -1, 0 or 1.
        int queuedDirection = 0;
    };

    void moveAxis(Axis& axis, Point unit, const arcade::Input& input,
                  const MushroomGrid& mushrooms) {
        using arcade::Action;
        const Point taps = input.move();
        if (const int tap = taps.x * unit.x + taps.y * unit.y; tap != 0) {
            axis.queuedDirection = tap;
        }
        if (axis.remainingDistance == 0) {
            const int held = (input.held(unit.x != 0 ? Action::Right : Action::Down) ? 1 : 0) -
                             (input.held(unit.x != 0 ? Action::Left : Action::Up) ? 1 : 0);
            const int direction = axis.queuedDirection != 0 ? axis.queuedDirection : held;
            const Point next = targetCell_ + unit * direction;
            const bool canMove =
                direction != 0 && next.y >= gunZoneTop && !mushrooms.isBlocked(next);
            const int speed = axis.speed > 0 && axis.queuedDirection == 0 ? fullSpeed : startSpeed;
            axis = canMove ? Axis{direction * subcells, speed} : Axis{};
            targetCell_ = canMove ? next : targetCell_;
        }
        axis.remainingDistance -= axis.remainingDistance > 0 ? axis.speed : -axis.speed;
    }

    Point targetCell_{width / 2, height - 1};
    Axis xAxis_;
    Axis yAxis_;
};

} // namespace centipede
