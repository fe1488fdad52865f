#pragma once

#include <arcade/IGameModule.hpp>

#include <chrono>
#include <deque>
#include <functional>
#include <string>
#include <utility>
#include <vector>

namespace nibbler {

/// A cell, or an offset between cells.
struct Position {
    int x = 0, y = 0;

    Position operator+(Position offset) const { return {x + offset.x, y + offset.y}; }
    bool operator==(Position other) const { return x == other.x && y == other.y; }
};

/// A snake that clears mazes against a timer. It uses only IGameModule.
class Nibbler : public arcade::IGameModule {
public:
    using Clock = std::chrono::steady_clock;

    /// `now` returns the current time. Tests inject a fake clock.
    explicit Nibbler(std::function<Clock::time_point()> now = Clock::now) : now_(std::move(now)) {}

    void init() override { reset(); }
    void processEvent(arcade::GameEvent event) override;
    void update() override;
    bool isGameOver() const override { return lives_ == 0; }
    std::string getName() const override { return "Nibbler"; }
    int getScore() const override { return score_; }
    bool isPaused() const override { return paused_; }
    void reset() override;
    std::vector<std::vector<arcade::Cell>> getGrid() const override;
    std::vector<arcade::GameEntity> getEntities() const override { return {}; }

private:
    void startMaze();
    void startLife();
    void steer(Position direction);
    void moveSnake();
    bool updateHeading();
    void eatFood();
    void loseLife();
    bool isOpen(Position direction) const;
    int getSecondsLeft() const;

    std::function<Clock::time_point()> now_;
    Clock::time_point nextStepTime_;
    std::chrono::milliseconds timeLeft_{};

    std::vector<std::string> maze_;
    /// Head first.
    std::deque<Position> body_;
    Position heading_;
    /// The direction to take as soon as it is not blocked.
    Position requestedHeading_;
    int pendingGrowth_ = 0;
    /// True during the delay after a lost life, while the snake is still drawn where it died.
    bool lifeLost_ = false;

    int level_ = 1;
    int lives_ = 0;
    int score_ = 0;
    bool paused_ = false;
};

} // namespace nibbler
