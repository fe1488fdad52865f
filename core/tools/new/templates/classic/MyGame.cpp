#include "MyGame.hpp"

#include <algorithm>
#include <chrono>
#include <cstdlib>
#include <vector>

using arcade::CellType;
using arcade::GameEvent;

constexpr int width = 20;
constexpr int height = 15;

void MyGame::reset() {
    hero_ = {4, 7};
    fruit_ = {10, 7};
    ghost_ = {width - 1, 0};
    score_ = 0;
    paused_ = false;
    lastStepTime_ = std::chrono::steady_clock::now();
}

void MyGame::processEvent(GameEvent event) {
    switch (event) {
    case GameEvent::UP: moveHero(0, -1); break;
    case GameEvent::DOWN: moveHero(0, 1); break;
    case GameEvent::LEFT: moveHero(-1, 0); break;
    case GameEvent::RIGHT: moveHero(1, 0); break;
    case GameEvent::PAUSE: paused_ = !paused_; break;
    case GameEvent::RESTART: reset(); break;
    default: break;
    }
}

void MyGame::moveHero(int deltaX, int deltaY) {
    if (paused_ || isGameOver()) return;
    hero_ = {std::clamp(hero_.x + deltaX, 0, width - 1),
             std::clamp(hero_.y + deltaY, 0, height - 1)};
    if (hero_ == fruit_) ++score_;
    while (hero_ == fruit_) {
        fruit_ = {static_cast<int>(rng_() % width), static_cast<int>(rng_() % height)};
    }
}

// A host may call update() at any rate, so the clock determines when the ghost moves.
void MyGame::update() {
    const auto now = std::chrono::steady_clock::now();
    const std::chrono::milliseconds interval(std::max(200, 600 - 20 * score_));
    if (paused_ || isGameOver() || now - lastStepTime_ < interval) return;
    lastStepTime_ = now;
    if (std::abs(hero_.x - ghost_.x) > std::abs(hero_.y - ghost_.y)) {
        ghost_.x += hero_.x > ghost_.x ? 1 : -1;
    } else {
        ghost_.y += hero_.y > ghost_.y ? 1 : -1;
    }
}

std::vector<std::vector<arcade::Cell>> MyGame::getGrid() const {
    constexpr int cyan = 4;
    std::vector<std::vector<arcade::Cell>> grid(height, std::vector<arcade::Cell>(width));
    grid[fruit_.y][fruit_.x] = {CellType::FOOD, ' ', 0, 0};
    grid[hero_.y][hero_.x] = {CellType::PACMAN, ' ', 0, 0};
    grid[ghost_.y][ghost_.x] = {CellType::GHOST, ' ', cyan, 0};
    return grid;
}
