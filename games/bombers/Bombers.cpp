#include "Bombers.hpp"

#include "Sounds.hpp"

#include <algorithm>
#include <cstdio>
#include <iterator>

namespace bombers {
namespace {

using arcade::Action;
using arcade::ticksPerSecond;

/// In the order of the `wins` option's choices.
constexpr int winsNeededChoices[] = {3, 5, 1};
constexpr int layoutCount = static_cast<int>(std::size(layouts));

constexpr int countdownTicks = 2 * ticksPerSecond;
constexpr int decidingTicks = 40;
constexpr int resultTicks = 2 * ticksPerSecond;
/// The speed of a round that only the computer's players are left in.
constexpr int fastForwardFactor = 4;

constexpr int cratePoints = 10;
constexpr int powerUpPoints = 50;
constexpr int knockoutPoints = 500;
constexpr int roundPoints = 1000;
constexpr int pointsPerSecondLeft = 20;

} // namespace

void Bombers::start() {
    personCount_ = option(0) + 1;
    skill_ = static_cast<Skill>(option(1));
    winsNeeded_ = winsNeededChoices[option(2)];
    setPlayers(personCount_);
    generator_ = arcade::Random(static_cast<unsigned>(random(1 << 30)));
    firstLayoutIndex_ = random(layoutCount);
    startRound();
}

const Layout& Bombers::getLayout() const {
    return layouts[(firstLayoutIndex_ + roundNumber_) % layoutCount];
}

const char* Bombers::getPlayerName(int player) const {
    constexpr const char* personNames[] = {"Player 1", "Player 2", "Player 3", "Player 4"};
    constexpr const char* opponentNames[] = {"", "CPU 2", "CPU 3", "CPU 4"};
    return player < personCount_ ? personNames[player] : opponentNames[player];
}

bool Bombers::isAnyPersonAlive() const {
    return std::any_of(round_.bombers.begin(), round_.bombers.begin() + personCount_,
                       [](const Bomber& bomber) { return bomber.isAlive(); });
}

void Bombers::enterPhase(Phase phase, int duration) {
    phase_ = phase;
    phaseTicksLeft_ = duration;
}

void Bombers::startRound() {
    ++roundNumber_;
    round_ = Round(getLayout(), generator_);
    controllers_ = {};
    opponents_ = {};
    enterPhase(Phase::Countdown, countdownTicks);
}

void Bombers::tick(const arcade::Input& input) {
    switch (phase_) {
    case Phase::Countdown:
        if (phaseTicksLeft_ % (countdownTicks / 3) == 0) {
            play(sounds::countdown);
        }
        if (--phaseTicksLeft_ == 0) {
            play(sounds::roundStarted);
            enterPhase(Phase::Playing, 0);
        }
        break;
    case Phase::Playing:
        updateRound(input);
        for (int count = 1; count < fastForwardFactor && !isAnyPersonAlive(); ++count) {
            updateRound(input);
        }
        if (round_.countSurvivors() <= 1) {
            enterPhase(Phase::Deciding, decidingTicks);
        }
        break;
    case Phase::Deciding:
        updateRound(input);
        // The walls would soon reach the survivor too.
        if (--phaseTicksLeft_ == 0 || round_.tick > suddenDeathTick) {
            endRound();
        }
        break;
    case Phase::Result:
        if (--phaseTicksLeft_ > 0) {
            break;
        }
        if (roundWinner_ != noPlayer && winCounts_[roundWinner_] == winsNeeded_) {
            endMatch();
        } else {
            startRound();
        }
        break;
    }
}

void Bombers::updateRound(const arcade::Input& input) {
    Commands commands;
    for (int player = 0; player < playerCount; ++player) {
        commands[player] =
            player < personCount_
                ? readCommand(input, player)
                : opponents_[player].chooseCommand(round_, player, skill_, generator_);
    }
    if (round_.tick == suddenDeathTick - 2 * ticksPerSecond) {
        playTune(sounds::alarm);
    }
    handleEvents(round_.update(commands));
}

Command Bombers::readCommand(const arcade::Input& input, int player) {
    Controller& controller = controllers_[player];
    const Bomber& bomber = round_.bombers[player];
    controller.tappedDirection = input.direction(controller.tappedDirection, player);
    controller.latestDirection = input.direction(controller.latestDirection, player);
    Command command{Direction::NONE, input.pressed(Action::Primary, player)};
    if (bomber.isMoving()) {
        return command;
    }
    // A tap comes first, then the latest key. If that is blocked, another held key applies, so
    // holding two directions rounds a corner.
    command.direction = controller.tappedDirection;
    controller.tappedDirection = Direction::NONE;
    const auto isOpen = [&](Direction direction) {
        return direction != Direction::NONE &&
               round_.isVacant(bomber.origin + arcade::step(direction));
    };
    const auto applyIfHeld = [&](Direction direction) {
        if (direction != Direction::NONE && input.held(arcade::actionOf(direction), player) &&
            (command.direction == Direction::NONE ||
             (!isOpen(command.direction) && isOpen(direction)))) {
            command.direction = direction;
        }
    };
    applyIfHeld(controller.latestDirection);
    std::for_each(std::begin(arcade::directions), std::end(arcade::directions), applyIfHeld);
    return command;
}

void Bombers::handleEvents(const Round::Events& events) {
    score += events.cratesDestroyed[0] * cratePoints + events.powerUpsCollected[0] * powerUpPoints +
             events.knockouts[0] * knockoutPoints;
    // In fast-forward, the sounds of several updates could exceed the limit of one tick.
    if (!isAnyPersonAlive() && !events.playerLost) {
        return;
    }
    if (events.playerLost) {
        play(sounds::knockout);
    }
    if (events.explosionCount > 0) {
        playTune(sounds::explosion);
    }
    const auto collected = events.powerUpsCollected.begin();
    if (std::any_of(collected, collected + personCount_, [](int count) { return count > 0; })) {
        playTune(sounds::powerUp);
    }
    if (events.bombPlaced || events.bombKicked) {
        play(events.bombKicked ? sounds::bombKicked : sounds::bombPlaced);
    }
    if (events.shieldLost || events.wallPlaced) {
        play(events.shieldLost ? sounds::shieldLost : sounds::wallPlaced);
    }
}

void Bombers::endRound() {
    roundWinner_ = noPlayer;
    for (int player = 0; player < playerCount; ++player) {
        if (round_.bombers[player].isAlive()) {
            roundWinner_ = player;
            ++winCounts_[player];
        }
    }
    if (roundWinner_ == 0) {
        score += roundPoints +
                 pointsPerSecondLeft * std::max(0, suddenDeathTick - round_.tick) / ticksPerSecond;
    }
    const bool isPersonWinner = roundWinner_ != noPlayer && roundWinner_ < personCount_;
    playTune(isPersonWinner ? sounds::roundWon : sounds::roundLost);
    enterPhase(Phase::Result, resultTicks);
}

void Bombers::endMatch() {
    char message[40];
    std::snprintf(message, sizeof message, "%s wins the match", getPlayerName(roundWinner_));
    if (roundWinner_ < personCount_) {
        win(message);
    } else {
        lose(message);
    }
}

} // namespace bombers
