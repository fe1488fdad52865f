#include "Centipede.hpp"

#include "Sounds.hpp"

#include <algorithm>
#include <cstdint>

namespace centipede {
namespace {

using arcade::Action;

constexpr int startingMushrooms = 42;
constexpr int pointsPerLife = 12'000;
constexpr int maxLives = 6;
constexpr int waveDelayDurationTicks = 60;
constexpr int stepSoundInterval = 16;

} // namespace

void Centipede::start() {
    rng_ = arcade::Random(static_cast<std::uint64_t>(random(1 << 30)));
    for (int mushroomCount = 0; mushroomCount < startingMushrooms; ++mushroomCount) {
        mushrooms_.addMushroom({random(width), 1 + random(height - 3)});
    }
}

void Centipede::tick(const arcade::Input& input) {
    if (input.pressed(Action::Second)) {
        autoFire_ = !autoFire_;
        play(sounds::autoFireToggled);
    }
    for (KillEffect* effect : {&explosion_, &scorePopup_}) {
        effect->ticksLeft = std::max(effect->ticksLeft - 1, 0);
    }
    if (deathTicks_ > 0) {
        updateDeathSequence();
        return;
    }
    // Collisions are checked after the gun moves and after the enemies move, so they cannot pass
    // through each other.
    gun_.move(input, mushrooms_);
    checkGunCollision();
    if (deathTicks_ == 0) {
        moveEnemies();
        moveShot(input);
        checkGunCollision();
    }
}

void Centipede::moveEnemies() {
    if (swarm_.countAliveSegments() > 0) {
        swarm_.tick(mushrooms_);
        if (ticks() % stepSoundInterval == 0) {
            play(sounds::centipedeSteps[ticks() / stepSoundInterval % 2]);
        }
    } else if (waveDelayTicks_ == 0) {
        waveDelayTicks_ = waveDelayDurationTicks;
        ++wave_;
        playTune(sounds::fanfare);
    } else if (--waveDelayTicks_ == 0) {
        swarm_ = Swarm(wave_);
    }
    const bool fleaWasInactive = enemies_.flea.health == 0;
    enemies_.tick(wave_, mushrooms_, rng_);
    if (fleaWasInactive && enemies_.flea.health > 0) {
        play(sounds::fleaFalls);
    }
}

void Centipede::moveShot(const arcade::Input& input) {
    if (!shot_ && (autoFire_ || input.held(Action::Primary) || input.pressed(Action::Primary))) {
        shot_ = gun_.getCell();
        play(sounds::shot);
    }
    if (!shot_) {
        return;
    }
    // Test the shot's current cell too: an enemy may have entered it, and the two must not swap
    // cells.
    const Point next = *shot_ - Point{0, 1};
    if (resolveHit(*shot_) || next.y < 0 || resolveHit(next)) {
        shot_.reset();
    } else {
        shot_ = next;
    }
}

bool Centipede::resolveHit(Point cell) {
    if (const int index = swarm_.findSegment(cell); index >= 0) {
        addScore(swarm_.isHead(index) ? 100 : 10);
        explosion_ = {swarm_.getPosition(index), 0, explosionDurationTicks};
        swarm_.killSegment(index, mushrooms_);
        play(sounds::enemyHit);
        return true;
    }
    const int rowDistance = gun_.getCell().y - cell.y;
    const int spiderPoints = rowDistance <= 1 ? 900 : rowDistance <= 3 ? 600 : 300;
    if (resolveEnemyHit(enemies_.spider, cell, spiderPoints) ||
        resolveEnemyHit(enemies_.flea, cell, 200) ||
        resolveEnemyHit(enemies_.scorpion, cell, 1000)) {
        return true;
    }
    Mushroom mushroom = mushrooms_.at(cell);
    if (mushroom.health == 0) {
        return false;
    }
    addScore(--mushroom.health == 0 ? 1 : 0);
    mushrooms_.set(cell, mushroom);
    play(sounds::mushroomHit);
    return true;
}

bool Centipede::resolveEnemyHit(Enemy& enemy, Point cell, int points) {
    if (!enemy.occupiesCell(cell)) {
        return false;
    }
    play(sounds::enemyHit);
    if (--enemy.health > 0) {
        enemy.velocity = enemy.velocity * 2;
        return true;
    }
    addScore(points);
    explosion_ = {enemy.position, 0, explosionDurationTicks};
    scorePopup_ = {enemy.position, points, arcade::ticksPerSecond};
    enemy = {};
    playTune(sounds::enemyKilled);
    return true;
}

void Centipede::addScore(int points) {
    if ((score + points) / pointsPerLife > score / pointsPerLife && lives_ < maxLives) {
        ++lives_;
        playTune(sounds::fanfare);
    }
    score += points;
}

void Centipede::checkGunCollision() {
    const Point cell = gun_.getCell();
    if (swarm_.findSegment(cell) >= 0 || enemies_.spider.occupiesCell(cell) ||
        enemies_.flea.occupiesCell(cell)) {
        deathTicks_ = 1;
        shot_.reset();
        playTune(sounds::death);
    }
}

/// After the explosion, restores the mushrooms one at a time for points, then restarts the wave.
void Centipede::updateDeathSequence() {
    ++deathTicks_;
    if (deathTicks_ < deathDurationTicks || deathTicks_ % 4 != 0) {
        return;
    }
    if (mushrooms_.restoreNextMushroom()) {
        addScore(5);
        play(sounds::mushroomRestored);
    } else if (--lives_ == 0) {
        lose();
    } else {
        // If the last segment and the gun died on the same tick, the wave still counts as cleared.
        if (swarm_.countAliveSegments() > 0) {
            swarm_ = Swarm(wave_);
        }
        deathTicks_ = 0;
        gun_ = {};
        enemies_ = {};
    }
}

} // namespace centipede
