#include "Caverns.hpp"

#include "Sheet.hpp"
#include "Sounds.hpp"

#include <algorithm>
#include <iterator>
#include <sstream>
#include <string>
#include <utility>

namespace caverns {
namespace {

using arcade::Action;
using arcade::Input;
using arcade::ticksPerSecond;

constexpr int quotaGemScore = 10, extraGemScore = 25, secondScore = 2;
constexpr int maxLives = 6;
constexpr int endingTicks = 2 * ticksPerSecond;

bool isConfirmed(const Input& input) {
    return input.pressed(Action::Primary) || input.pressed(Action::Accept);
}

} // namespace

void Caverns::describe(arcade::About& about) {
    about.id = "caverns";
    about.title = "Caverns";
    about.help =
        "Dig for gems, and reach the exit once you have enough. Boulders fall, roll and "
        "can be pushed. {action} lights dynamite. {give_up} gives up a life when you are trapped. "
        "Each cave that you clear is unlocked for good.";
    about.actions = {{"give_up", "U,Delete,Pad:Y"}};
    about.controls = {arcade::ActionLabel::forMoves("Dig"),
                      {"Dynamite", {Action::Primary}},
                      {"Give up", {arcade::ownAction(0)}}};
    about.sounds.assign(std::begin(sounds::sources), std::end(sounds::sources));
    describeSheet(about);
}

void Caverns::start() {
    std::istringstream stream(saved());
    for (int& count : bestGemCounts_) {
        stream >> count;
    }
    enterLevel(countUnlockedLevels() - 1, Phase::Selecting);
}

int Caverns::countUnlockedLevels() const {
    int count = 1;
    while (count < levelCount && bestGemCounts_.begin()[count - 1] > 0) {
        ++count;
    }
    return count;
}

void Caverns::enterPhase(Phase phase) {
    phase_ = phase;
    phaseTicks_ = 0;
    if (phase == Phase::Dying || phase == Phase::Escaping) {
        getAudio().stopMusic();
    } else {
        getAudio().setMusicVolume(phase == Phase::Briefing ? 35 : 70);
        getAudio().playMusic(phase == Phase::Selecting      ? sounds::TitleMusic
                             : levelIndex_ < levelCount / 2 ? sounds::UpperMusic
                                                            : sounds::LowerMusic);
    }
}

void Caverns::enterLevel(int index, Phase phase) {
    levelIndex_ = index;
    level_ = loadLevel(index);
    levelStartScore_ = score;
    remainingTicks_ = level_.seconds * ticksPerSecond;
    stepTicks_ = 0;
    pendingMove_ = {};
    terrain_ = arcade::TileLayer(level_.cave.getSize(), {sheet::tileSide, sheet::tileSide});
    updateTerrain();
    // The status line covers the top row of the view.
    camera_ = arcade::Camera(viewSize - Point{0, sheet::tileSide}, terrain_.getPixelSize());
    camera_.moveTo(getCameraTarget());
    enterPhase(phase);
}

void Caverns::tick(const Input& input) {
    ++phaseTicks_;
    shakeTicks_ = std::max(shakeTicks_ - 1, 0);
    if (phase_ == Phase::Selecting) {
        tickSelection(input);
    } else if (phase_ == Phase::Briefing) {
        // A direction that is still held from the last cave must not dismiss the briefing.
        if (isConfirmed(input) ||
            (phaseTicks_ > ticksPerSecond && input.direction() != Direction::NONE)) {
            enterPhase(Phase::Digging);
        }
    } else if (phase_ == Phase::Digging) {
        tickDigging(input);
    } else if (phaseTicks_ >= endingTicks) {
        finishLevel();
    } else if (++stepTicks_ == ticksPerStep) {
        runStep({});
    }
    camera_.follow(getCameraTarget(), 12);
}

void Caverns::tickSelection(const Input& input) {
    const int index = std::clamp(levelIndex_ + input.move().x, 0, countUnlockedLevels() - 1);
    if (index != levelIndex_) {
        enterLevel(index, Phase::Selecting);
        getAudio().playSound(sounds::Dig);
    }
    if (isConfirmed(input)) {
        enterPhase(Phase::Briefing);
    }
}

void Caverns::tickDigging(const Input& input) {
    pendingMove_.direction = input.direction(pendingMove_.direction);
    pendingMove_.lightsDynamite = pendingMove_.lightsDynamite || input.pressed(Action::Primary);
    lastDirection_ = input.direction(lastDirection_);
    if (--remainingTicks_ == 0 || input.pressed(giveUp)) {
        level_.cave.killMiner();
        getAudio().playSound(sounds::Blast);
        updateTerrain();
    } else if (++stepTicks_ == ticksPerStep) {
        Move move = std::exchange(pendingMove_, {});
        // Without a new press, the held direction that was pressed last applies, or else any.
        for (const Direction direction :
             {lastDirection_, Direction::LEFT, Direction::RIGHT, Direction::UP, Direction::DOWN}) {
            if (move.direction == Direction::NONE && direction != Direction::NONE &&
                input.held(arcade::actionOf(direction))) {
                move.direction = direction;
            }
        }
        runStep(move);
    }
    if (level_.cave.getStatus() == CaveStatus::Dead) {
        enterPhase(Phase::Dying);
    } else if (level_.cave.getStatus() == CaveStatus::Escaped) {
        score += secondScore * (remainingTicks_ / ticksPerSecond);
        int& best = bestGemCounts_.begin()[levelIndex_];
        best = std::max(best, level_.cave.getGemCount());
        std::string progress;
        for (const int count : bestGemCounts_) {
            progress += std::to_string(count) + ' ';
        }
        save(progress);
        getAudio().playSound(sounds::Fanfare);
        enterPhase(Phase::Escaping);
    }
}

void Caverns::runStep(Move move) {
    stepTicks_ = 0;
    if (const int sideways = arcade::step(move.direction).x; sideways != 0) {
        facesLeft_ = sideways < 0;
    }
    const bool wasExitOpen = level_.cave.isExitOpen();
    const StepEvents events = level_.cave.runStep(move);
    if (events.collectedGem) {
        score += wasExitOpen ? extraGemScore : quotaGemScore;
    }
    shakeTicks_ = events.exploded ? 14 : shakeTicks_;
    playEffects(events);
    updateTerrain();
}

void Caverns::playEffects(const StepEvents& events) {
    const std::pair<bool, sounds::Index> effects[] = {
        {events.exploded, sounds::Blast},   {events.openedExit, sounds::Exit},
        {events.collectedGem, sounds::Gem}, {events.collectedItem, sounds::Item},
        {events.openedDoor, sounds::Door},  {events.litFuse, sounds::Fuse},
        {events.landed, sounds::Thud},      {events.dug, sounds::Dig}};
    if (events.exploded) {
        getAudio().stopSound(sounds::Fuse);
    }
    for (const auto& [happened, sound] : effects) {
        if (happened) {
            getAudio().playSound(sound);
        }
    }
}

void Caverns::finishLevel() {
    if (phase_ == Phase::Dying && --lives_ == 0) {
        lose("Lost in " + level_.name);
    } else if (phase_ == Phase::Dying) {
        score = levelStartScore_;
        enterLevel(levelIndex_, Phase::Briefing);
    } else if (levelIndex_ + 1 == levelCount) {
        win("You reached the heart of the mountain");
    } else {
        lives_ = std::min(lives_ + 1, maxLives);
        enterLevel(levelIndex_ + 1, Phase::Briefing);
    }
}

} // namespace caverns
