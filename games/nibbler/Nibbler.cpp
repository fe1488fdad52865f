#include "Nibbler.hpp"

#include "Mazes.hpp"

#include <algorithm>
#include <chrono>
#include <iterator>
#include <string>
#include <vector>

namespace nibbler {
namespace {

using namespace std::chrono_literals;
using arcade::Cell;
using arcade::CellType;
using arcade::GameEvent;

constexpr int secondsPerMaze = 60;
constexpr int growthPerFood = 2;
constexpr auto startDelay = 1s;

/// Values of Cell::colorIndex.
enum ColorIndex {
    DefaultColor = 0,
    Yellow = 1,
    Red = 2,
    Cyan = 4,
    Orange = 5,
    Blue = 6,
    White = 7,
    Purple = 9
};
constexpr ColorIndex wallColors[] = {Purple, Cyan, Orange, Blue};

std::vector<Cell> makeTextRow(std::string text, ColorIndex color) {
    text.resize(width, ' ');
    std::vector<Cell> row;
    for (const char character : text) {
        row.push_back({CellType::EMPTY, character, character == ' ' ? DefaultColor : color, 0});
    }
    return row;
}

/// Shows `seconds` as a number and as a bar. An EMPTY cell with a colour is drawn as a solid block.
std::vector<Cell> makeTimerRow(int seconds) {
    constexpr int barStart = 8;
    const ColorIndex color = seconds > 10 ? Yellow : Red;
    std::vector<Cell> row = makeTextRow("TIME " + std::to_string(seconds), color);
    for (int x = barStart; (x - barStart) * secondsPerMaze < seconds * (width - barStart); ++x) {
        row[x].colorIndex = color;
    }
    return row;
}

} // namespace

void Nibbler::reset() {
    level_ = 1;
    lives_ = 3;
    score_ = 0;
    paused_ = false;
    startMaze();
}

void Nibbler::startMaze() {
    const auto& rows = mazes[(level_ - 1) % std::size(mazes)];
    maze_.assign(std::begin(rows), std::end(rows));
    startLife();
}

void Nibbler::startLife() {
    body_ = {{10, height - 2}, {9, height - 2}, {8, height - 2}, {7, height - 2}};
    heading_ = requestedHeading_ = {1, 0};
    pendingGrowth_ = 0;
    lifeLost_ = false;
    timeLeft_ = std::chrono::seconds(secondsPerMaze);
    nextStepTime_ = now_() + startDelay;
}

void Nibbler::processEvent(GameEvent event) {
    switch (event) {
    case GameEvent::UP: steer({0, -1}); break;
    case GameEvent::DOWN: steer({0, 1}); break;
    case GameEvent::LEFT: steer({-1, 0}); break;
    case GameEvent::RIGHT: steer({1, 0}); break;
    case GameEvent::PAUSE: paused_ = !paused_; break;
    case GameEvent::RESTART: reset(); break;
    default: break;
    }
}

void Nibbler::steer(Position direction) {
    const bool reverses = direction + heading_ == Position{};
    if (!reverses && !paused_) {
        requestedHeading_ = direction;
    }
}

// A host may call update() at any rate, so the clock determines when the snake moves.
void Nibbler::update() {
    const Clock::time_point now = now_();
    if (paused_ || isGameOver() || now < nextStepTime_) {
        return;
    }
    const auto interval = std::max(160ms - 10ms * level_, 80ms);
    // Steps missed during a pause or a stall are dropped, not caught up.
    nextStepTime_ = (now - nextStepTime_ < interval ? nextStepTime_ : now) + interval;
    timeLeft_ -= interval;
    if (lifeLost_) {
        startLife();
    } else if (timeLeft_ <= 0ms) {
        loseLife();
    } else if (updateHeading()) {
        moveSnake();
    }
}

/// Applies the requested turn, or follows a corner. Returns false if the snake is blocked, as at a
/// T-junction until the player turns.
bool Nibbler::updateHeading() {
    const Position left{heading_.y, -heading_.x};
    const Position right{-heading_.y, heading_.x};
    if (isOpen(requestedHeading_)) {
        heading_ = requestedHeading_;
    } else if (!isOpen(heading_) && isOpen(left) != isOpen(right)) {
        heading_ = requestedHeading_ = isOpen(left) ? left : right;
    }
    return isOpen(heading_);
}

void Nibbler::moveSnake() {
    const Position next = body_.front() + heading_;
    const auto retainedEnd = pendingGrowth_ > 0 ? body_.end() : body_.end() - 1;
    if (std::find(body_.begin(), retainedEnd, next) != retainedEnd) {
        loseLife();
        return;
    }
    body_.erase(retainedEnd, body_.end());
    body_.push_front(next);
    pendingGrowth_ = std::max(pendingGrowth_ - 1, 0);
    if (maze_[next.y][next.x] == '*') {
        eatFood();
    }
}

void Nibbler::eatFood() {
    maze_[body_.front().y][body_.front().x] = ' ';
    pendingGrowth_ += growthPerFood;
    score_ += 10 * level_;
    const auto hasFood = [](const std::string& row) { return row.find('*') != std::string::npos; };
    if (std::none_of(maze_.begin(), maze_.end(), hasFood)) {
        score_ += 10 * level_ * getSecondsLeft();
        ++level_;
        startMaze();
    }
}

void Nibbler::loseLife() {
    --lives_;
    lifeLost_ = true;
    nextStepTime_ += startDelay;
}

bool Nibbler::isOpen(Position direction) const {
    const Position next = body_.front() + direction;
    return maze_[next.y][next.x] != '#';
}

int Nibbler::getSecondsLeft() const {
    return static_cast<int>(std::chrono::ceil<std::chrono::seconds>(timeLeft_).count());
}

std::vector<std::vector<Cell>> Nibbler::getGrid() const {
    const Cell wall{CellType::WALL, ' ', wallColors[(level_ - 1) % std::size(wallColors)], 0};
    const Cell food{CellType::FOOD, ' ', DefaultColor, 0};
    std::vector<std::vector<Cell>> grid;
    for (const std::string& mazeRow : maze_) {
        std::vector<Cell>& row = grid.emplace_back();
        for (const char symbol : mazeRow) {
            row.push_back(symbol == '#' ? wall : symbol == '*' ? food : Cell{});
        }
    }
    for (const Position segment : body_) {
        const CellType type =
            segment == body_.front() ? CellType::SNAKE_HEAD : CellType::SNAKE_BODY;
        grid[segment.y][segment.x] = {type, ' ', lifeLost_ ? White : DefaultColor, 0};
    }
    grid.push_back(makeTimerRow(getSecondsLeft()));
    grid.push_back(makeTextRow(
        "LIVES " + std::to_string(lives_) + "      MAZE " + std::to_string(level_), White));
    return grid;
}

} // namespace nibbler
