#pragma once

#include <arcade/IGameModule.hpp>

#include <chrono>
#include <random>
#include <string>
#include <vector>

class MyGame : public arcade::IGameModule {
public:
    void init() override { reset(); }
    void processEvent(arcade::GameEvent event) override;
    void update() override;
    bool isGameOver() const override { return hero_ == ghost_; }
    std::string getName() const override { return "@TITLE@"; }
    int getScore() const override { return score_; }
    bool isPaused() const override { return paused_; }
    void reset() override;
    std::vector<std::vector<arcade::Cell>> getGrid() const override;
    std::vector<arcade::GameEntity> getEntities() const override { return {}; }

private:
    struct Position {
        int x = 0, y = 0;

        bool operator==(Position other) const { return x == other.x && y == other.y; }
    };

    void moveHero(int deltaX, int deltaY);

    Position hero_, fruit_, ghost_;
    int score_ = 0;
    bool paused_ = false;
    std::chrono::steady_clock::time_point lastStepTime_;
    std::minstd_rand rng_{std::random_device()()};
};
