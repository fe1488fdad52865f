#pragma once

#include "Ghost.hpp"
#include "Levels.hpp"
#include "Steering.hpp"

#include <array>

namespace pacman {

using Ghosts = std::array<Ghost, 4>;

/// Determines when each waiting ghost is released. There is one instance per level.
class GhostHouse {
public:
    explicit GhostHouse(int level = 1)
        : dotsUntilRelease_{0, 0, level == 1 ? 30 : 0, level == 1 ? 60 : 0},
          releaseTimeoutTicks_((level < 5 ? 4 : 3) * ticksPerSecond) {
        if (level == 2) {
            dotsUntilRelease_[3] = 50;
        }
    }

    /// After a death, one shared dot counter replaces the per-ghost counters.
    void onDeath() {
        usesSharedCounter_ = true;
        sharedDotCount_ = ticksSinceDot_ = 0;
    }

    void onDot(Ghosts& ghosts) {
        ticksSinceDot_ = 0;
        if (usesSharedCounter_) {
            countSharedDot(ghosts);
        } else if (const Ghost* ghost = findFirstWaiting(ghosts)) {
            --dotsUntilRelease_[static_cast<int>(ghost->id)];
        }
    }

    void tick(Ghosts& ghosts) {
        const bool timedOut = ++ticksSinceDot_ >= releaseTimeoutTicks_;
        ticksSinceDot_ = timedOut ? 0 : ticksSinceDot_;
        Ghost* ghost = findFirstWaiting(ghosts);
        if (ghost != nullptr &&
            (timedOut ||
             (!usesSharedCounter_ && dotsUntilRelease_[static_cast<int>(ghost->id)] <= 0))) {
            ghost->state = Ghost::State::Leaving;
        }
    }

private:
    static Ghost* findFirstWaiting(Ghosts& ghosts) {
        for (Ghost& ghost : ghosts) {
            if (ghost.state == Ghost::State::Waiting) {
                return &ghost;
            }
        }
        return nullptr;
    }

    void countSharedDot(Ghosts& ghosts) {
        constexpr int releaseThresholds[] = {0, 7, 17, 32};
        ++sharedDotCount_;
        for (Ghost& ghost : ghosts) {
            if (ghost.state != Ghost::State::Waiting ||
                sharedDotCount_ != releaseThresholds[static_cast<int>(ghost.id)]) {
                continue;
            }
            if (ghost.id == GhostId::Clyde) {
                usesSharedCounter_ = false;
            } else {
                ghost.state = Ghost::State::Leaving;
            }
        }
    }

    std::array<int, 4> dotsUntilRelease_;
    /// A ghost is released when no dot has been eaten for this many ticks.
    int releaseTimeoutTicks_;
    int ticksSinceDot_ = 0;
    bool usesSharedCounter_ = false;
    int sharedDotCount_ = 0;
};

} // namespace pacman
