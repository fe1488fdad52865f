#pragma once

#include <arcade/IGameModule.hpp>

/// Defaults for the methods that the benchmark's `IGameModule` games do not need.
class BenchGame : public arcade::IGameModule {
public:
    void init() override {}
    bool isGameOver() const override { return false; }
    std::string getName() const override { return "Bench"; }
    int getScore() const override { return score; }
    bool isPaused() const override { return false; }
    void reset() override {}
    std::vector<arcade::GameEntity> getEntities() const override { return {}; }

    /// The score is the number of ticks between the last two presses of UP.
    void processEvent(arcade::GameEvent event) override {
        if (event == arcade::GameEvent::UP) {
            ++presses;
            score = ticks - lastPress_;
            lastPress_ = ticks;
        }
    }
    void update() override { ++ticks; }

protected:
    template <class ColorAt> static auto makeGrid(int width, int height, ColorAt colorAt) {
        std::vector<std::vector<arcade::Cell>> grid(height, std::vector<arcade::Cell>(width));
        for (int y = 0; y < height; ++y) {
            for (int x = 0; x < width; ++x) {
                grid[y][x].colorIndex = colorAt(x, y);
            }
        }
        return grid;
    }

    int ticks = 0, presses = 0, score = 0;

private:
    int lastPress_ = 0;
};

extern "C" __attribute__((visibility("default"))) arcade::IGameModule* createGame();
extern "C" __attribute__((visibility("default"))) void destroyGame(arcade::IGameModule* game);
