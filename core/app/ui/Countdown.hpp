#pragma once

#include "core/os/Poller.hpp"

#include <arcade/device/IDisplay.hpp>

#include <optional>

namespace arcade {

/// The 3, 2, 1 before a game starts.
class Countdown {
public:
    /// The first call starts it. Returns true if the number has changed.
    bool update(TimePoint now);
    /// 0 when it has ended.
    [[nodiscard]] int getNumber() const { return number_; }
    void registerPollSources(Poller& poller) const { poller.addDeadline(nextStepTime_); }
    /// Draws it in the upper part of `board`, since games tend to start in the middle.
    void draw(ICanvas& canvas, const Placement& board) const;

private:
    static constexpr int firstNumber = 3;

    int number_ = firstNumber;
    std::optional<TimePoint> nextStepTime_;
};

} // namespace arcade
