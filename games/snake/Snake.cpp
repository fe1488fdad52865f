#include "Snake.hpp"

#include "Sounds.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <utility>

namespace snake {
namespace {

using arcade::Action;
using arcade::ticksPerSecond;

/// Speeds are in hundredths of a cell a second.
constexpr int progressPerCell = 100 * ticksPerSecond;
constexpr int startSpeed = 500;
constexpr int speedPerFood = 12;
constexpr int maxSpeed = 1200;
/// A tap boosts for this long, so the boost works where keys cannot be held.
constexpr int tapBoostTicks = 15;

constexpr int foodPoints = 10;
constexpr int foodPerBonus = 5;
constexpr int bonusTicks = 6 * ticksPerSecond;
constexpr int bonusPointsPerSecond = 20;
constexpr int scorePopupTicks = 45;
constexpr int duelPauseTicks = 90;

} // namespace

void Snake::start() {
    mode_ = static_cast<Mode>(option(0));
    setPlayers(getPlayerCount());
    startRound();
}

void Snake::startRound() {
    players_ = {};
    if (mode_ == Mode::Duel) {
        players_[0].body = Body({4, 4}, Direction::RIGHT);
        players_[1].body = Body({width - 5, height - 5}, Direction::LEFT);
        pauseTicksLeft_ = duelPauseTicks;
    } else {
        players_[0].body = Body({width / 2, height / 2}, Direction::RIGHT);
    }
    foodEaten_ = 0;
    food_ = pickFreeCell();
}

void Snake::tick(const arcade::Input& input) {
    for (int index = 0; index < getPlayerCount(); ++index) {
        handleInput(input, index);
    }
    if (pauseTicksLeft_ > 0) {
        if (--pauseTicksLeft_ == 0 && (players_[0].crashed || players_[1].crashed)) {
            startRound();
        }
        return;
    }
    for (TimedItem* item : {&bonus_, &scorePopup_}) {
        if (--item->ticksLeft <= 0) {
            *item = {};
        }
    }

    // Both moves are checked for collisions before either is applied, so player order has no
    // effect.
    const Moves moves{computeNextMove(players_[0]),
                      mode_ == Mode::Duel ? computeNextMove(players_[1]) : std::nullopt};
    players_[0].crashed = detectCollision(moves, 0);
    players_[1].crashed = detectCollision(moves, 1);
    if (players_[0].crashed || players_[1].crashed) {
        endRound();
        return;
    }
    for (int index = 0; index < getPlayerCount(); ++index) {
        if (const std::optional<Move>& move = moves[index]) {
            players_[index].body.moveHead(move->head, move->grows);
        }
    }
    for (int index = 0; index < getPlayerCount(); ++index) {
        collectItems(players_[index]);
    }
}

void Snake::handleInput(const arcade::Input& input, int index) {
    Player& player = players_[index];
    for (const arcade::ActionEvent event : input) {
        const Direction direction = arcade::directionOf(event.action);
        if (event.pressed && event.player == index && direction != Direction::NONE) {
            player.body.queueTurn(direction);
        }
    }
    if (input.pressed(Action::Primary, index)) {
        if (player.boostTicksLeft == 0) {
            play(sounds::boost);
        }
        player.boostTicksLeft = tapBoostTicks;
    } else {
        const int minTicks = input.held(Action::Primary, index) ? 1 : 0;
        player.boostTicksLeft = std::max(player.boostTicksLeft - 1, minTicks);
    }
}

std::optional<Snake::Move> Snake::computeNextMove(Player& player) const {
    player.progress += player.boostTicksLeft > 0 ? 2 * getSpeed() : getSpeed();
    if (player.progress < progressPerCell) {
        return std::nullopt;
    }
    player.progress -= progressPerCell;
    const Direction heading = player.body.popTurn();
    const Point cell = getNextCell(mode_, player.body.getHead().cell, heading);
    return Move{{cell, heading}, cell == food_};
}

bool Snake::detectCollision(const Moves& moves, int index) const {
    const std::optional<Move>& playerMove = moves[index];
    if (!playerMove) {
        return false;
    }
    const Point cell = playerMove->head.cell;
    for (int other = 0; other < getPlayerCount(); ++other) {
        const Body& body = players_[other].body;
        const std::optional<Move>& move = moves[other];
        const bool tailVacates = move && !move->grows && body.getTail().cell == cell;
        const bool headsCollide = move && other != index && move->head.cell == cell;
        if (headsCollide || (body.occupiesCell(cell) && !tailVacates)) {
            return true;
        }
    }
    return isSolid(mode_, cell);
}

void Snake::collectItems(const Player& player) {
    const Point headCell = player.body.getHead().cell;
    const int multiplier = player.boostTicksLeft > 0 ? 2 : 1;
    if (headCell == bonus_.cell) {
        popupPoints_ = getBonusSeconds() * bonusPointsPerSecond * multiplier;
        score += popupPoints_;
        scorePopup_ = {headCell, scorePopupTicks};
        bonus_ = {};
        playTune(sounds::bonusEaten);
    }
    if (headCell != food_) {
        return;
    }
    ++foodEaten_;
    score += mode_ == Mode::Duel ? 0 : foodPoints * multiplier;
    play(sounds::foodEaten);
    food_ = pickFreeCell();
    if (food_ == invalidCell) {
        // No cell is free, so the food replaces the bonus.
        food_ = std::exchange(bonus_, {}).cell;
    }
    if (food_ == invalidCell && mode_ != Mode::Duel) {
        playTune(sounds::victory);
        win("The snake fills the board!");
    } else if (foodEaten_ % foodPerBonus == 0 && mode_ != Mode::Duel) {
        bonus_ = {pickFreeCell(), bonusTicks};
        playTune(sounds::bonusAppears);
    }
}

void Snake::endRound() {
    playTune(sounds::crash);
    if (mode_ != Mode::Duel) {
        lose();
        return;
    }
    pauseTicksLeft_ = duelPauseTicks;
    for (int index = 0; index < getPlayerCount(); ++index) {
        if (!players_[index].crashed && ++roundsWon_[index] == roundsToWin) {
            playTune(sounds::victory);
            win(index == 0 ? "Player 1 wins the duel" : "Player 2 wins the duel");
        }
    }
}

bool Snake::isFree(Point cell) const {
    return !isSolid(mode_, cell) && cell != food_ && cell != bonus_.cell &&
           !players_[0].body.occupiesCell(cell) && !players_[1].body.occupiesCell(cell);
}

/// Returns a uniformly random free cell, or `invalidCell` if there is none.
Point Snake::pickFreeCell() {
    std::array<Point, std::size_t{width} * height> freeCells;
    int count = 0;
    for (int index = 0; index < width * height; ++index) {
        if (const Point cell{index % width, index / width}; isFree(cell)) {
            freeCells[count++] = cell;
        }
    }
    return count > 0 ? freeCells[random(count)] : invalidCell;
}

int Snake::getSpeed() const {
    return std::min(startSpeed + foodEaten_ * speedPerFood, maxSpeed);
}

int Snake::getBonusSeconds() const {
    return bonus_.cell == invalidCell ? 0
                                      : (bonus_.ticksLeft + ticksPerSecond - 1) / ticksPerSecond;
}

} // namespace snake
