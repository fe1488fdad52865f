#include "Pacman.hpp"

#include "Maze.hpp"
#include "Sounds.hpp"

#include <algorithm>
#include <cstdint>

namespace pacman {
namespace {

constexpr int extraLifeScore = 10'000;

/// The duration of each Stage in ticks. Playing has no limit.
constexpr int stageDurations[] = {105, 0, ticksPerSecond, 45, 110, 150};

} // namespace

void Pacman::start() {
    startLevel(1);
}

void Pacman::startLevel(int level) {
    world_ = World(level, static_cast<std::uint64_t>(random(1 << 30)));
    enterStage(Stage::Ready);
}

void Pacman::enterStage(Stage stage) {
    stage_ = stage;
    stageTicks_ = 0;
}

void Pacman::tick(const arcade::Input& input) {
    for (const arcade::ActionEvent event : input) {
        if (event.pressed && arcade::directionOf(event.action) != Direction::NONE) {
            world_.player.requestedHeading = arcade::directionOf(event.action);
        }
    }
    if (ticks() == 0) {
        playTune(sounds::opening);
    }
    ++stageTicks_;
    fruitLabelTicks_ = std::max(fruitLabelTicks_ - 1, 0);
    if (stage_ == Stage::Playing) {
        tickWorld();
    } else if (stageTicks_ == stageDurations[static_cast<int>(stage_)]) {
        finishStage();
    } else if (stage_ == Stage::GhostEaten) {
        world_.moveEyes();
    }
}

void Pacman::tickWorld() {
    const Events events = world_.tick();
    playSounds(events);
    if (score < extraLifeScore && score + events.points >= extraLifeScore) {
        ++lives_;
        playTune(sounds::extraLife);
    }
    score += events.points;
    if (events.fruitEaten) {
        fruitLabelTicks_ = 2 * ticksPerSecond;
    }
    if (world_.dots.getRemainingCount() == 0) {
        enterStage(Stage::Cleared);
        playTune(sounds::cleared);
    } else if (events.caught) {
        enterStage(Stage::Caught);
    } else if (events.ghostPoints > 0) {
        ghostPoints_ = events.ghostPoints;
        enterStage(Stage::GhostEaten);
        play(sounds::ghostEaten);
    }
}

void Pacman::playSounds(const Events& events) {
    if (events.dot != Dot::None) {
        play(events.dot == Dot::Small ? sounds::chomps[world_.dots.getRemainingCount() % 2]
                                      : sounds::energizer);
    }
    if (events.fruitEaten) {
        playTune(sounds::fruit);
    }
    if (stageTicks_ % sounds::backgroundLoopTicks != 1) {
        return;
    }
    if (world_.frightTicksLeft > 0) {
        playTune(sounds::frightLoop);
    } else {
        play(sounds::makeSirenTone(world_.dots.getEatenCount(),
                                   stageTicks_ / sounds::backgroundLoopTicks % 2 == 0));
    }
}

void Pacman::finishStage() {
    switch (stage_) {
    case Stage::Caught:
        enterStage(Stage::Dying);
        playTune(sounds::death);
        break;
    case Stage::Dying:
        if (--lives_ == 0) {
            lose();
        } else {
            world_.startNextLife();
            enterStage(Stage::Ready);
        }
        break;
    case Stage::Cleared: startLevel(world_.level + 1); break;
    default: enterStage(Stage::Playing);
    }
}

} // namespace pacman
