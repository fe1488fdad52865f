#include "Cave.hpp"

#include <utility>

namespace caverns {
namespace {

using arcade::step;

constexpr Point below{0, 1};

/// Whether a boulder or gem rolls off `element`.
bool isRounded(Element element) {
    return element == Element::Boulder || element == Element::Gem || element == Element::Brick;
}

bool isCreature(Element element) {
    return element == Element::Crawler || element == Element::Bat;
}

Direction turnLeft(Direction direction) {
    constexpr Direction results[] = {Direction::LEFT, Direction::RIGHT, Direction::DOWN,
                                     Direction::UP};
    return results[static_cast<int>(direction)];
}

} // namespace

Cave::Cave(Point size, int gemQuota)
    : size_(size), cells_(toIndex({0, size.y})), gemQuota_(gemQuota) {}

std::size_t Cave::toIndex(Point cell) const {
    const int index = cell.y * size_.x + cell.x;
    return static_cast<std::size_t>(index);
}

const CaveCell& Cave::getCell(Point cell) const {
    static constexpr CaveCell bedrock{Element::Bedrock};
    return cell.inside(size_.x, size_.y) ? cells_[toIndex(cell)] : bedrock;
}

void Cave::setElement(Point cell, Element element) {
    editCell(cell) = {element};
    miner_ = element == Element::Miner ? cell : miner_;
}

StepEvents Cave::runStep(Move move) {
    events_ = {};
    ++stepCount_;
    slimeHadRoom_ = std::exchange(slimeHasRoom_, false);
    for (CaveCell& cell : cells_) {
        cell.hasActed = false;
        cell.movedX = cell.movedY = 0;
    }
    if (status_ == CaveStatus::Playing) {
        if (move.lightsDynamite && dynamiteCount_ > 0 && !isHoldingLitDynamite_) {
            --dynamiteCount_;
            isHoldingLitDynamite_ = events_.litFuse = true;
        }
        moveMiner(move.direction);
    }
    // From the bottom up, so that a stack of rocks falls together.
    const CaveCell* cells = cells_.data();
    for (int index = size_.x * size_.y - 1; index >= 0; --index) {
        if (cells[index].element >= Element::Boulder && !cells[index].hasActed) {
            updateElement({index % size_.x, index / size_.x});
        }
    }
    return events_;
}

void Cave::killMiner() {
    if (status_ == CaveStatus::Playing) {
        explode(miner_, false);
    }
}

CaveCell& Cave::moveElement(Point from, Point offset) {
    CaveCell& target = editCell(from + offset) = std::exchange(editCell(from), {});
    target.movedX = static_cast<std::int8_t>(offset.x);
    target.movedY = static_cast<std::int8_t>(offset.y);
    target.hasActed = true;
    return target;
}

void Cave::moveMiner(Direction direction) {
    const Point from = miner_, target = from + step(direction);
    if (direction == Direction::NONE || !enterCell(target, direction)) {
        return;
    }
    moveElement(from, step(direction));
    miner_ = target;
    if (std::exchange(isHoldingLitDynamite_, false)) {
        setElement(from, Element::LitDynamite);
    }
}

/// Applies the effect of entering `target`. Returns false if it blocks the miner.
bool Cave::enterCell(Point target, Direction direction) {
    switch (getElement(target)) {
    case Element::Empty: return true;
    case Element::Dirt: return events_.dug = true;
    case Element::Gem:
        events_.openedExit = ++gemCount_ == gemQuota_;
        return events_.collectedGem = true;
    case Element::Key: ++keyCount_; return events_.collectedItem = true;
    case Element::Dynamite: ++dynamiteCount_; return events_.collectedItem = true;
    case Element::Door:
        events_.openedDoor = keyCount_ > 0;
        keyCount_ -= events_.openedDoor ? 1 : 0;
        return events_.openedDoor;
    case Element::Exit: status_ = isExitOpen() ? CaveStatus::Escaped : status_; return isExitOpen();
    case Element::Boulder:
        if (step(direction).x == 0 || getCell(target).isFalling ||
            getElement(target + step(direction)) != Element::Empty) {
            return false;
        }
        moveElement(target, step(direction));
        return true;
    default: return false;
    }
}

void Cave::updateElement(Point cell) {
    CaveCell& current = editCell(cell);
    switch (current.element) {
    case Element::Boulder:
    case Element::Gem: return updateRock(cell);
    case Element::Crawler:
    case Element::Bat: return updateCreature(cell);
    case Element::Slime: return updateSlime(cell);
    case Element::LitDynamite:
        if (++current.age >= fuseSteps) {
            explode(cell, false);
        }
        return;
    case Element::Explosion:
        if (++current.age >= explosionSteps) {
            current = {current.leavesGem ? Element::Gem : Element::Empty};
        }
        return;
    default: return;
    }
}

void Cave::updateRock(Point cell) {
    const CaveCell& support = getCell(cell + below);
    if (support.element == Element::Empty) {
        // A rock hangs for one step before it falls, which is the player's warning.
        if (std::exchange(editCell(cell).isFalling, true)) {
            moveElement(cell, below);
            editCell(cell + below).age = 1;
        }
        return;
    }
    const bool hasMomentum = std::exchange(editCell(cell).age, 0) != 0;
    editCell(cell).isFalling = false;
    if (hasMomentum && (isCreature(support.element) ||
                        (support.element == Element::Miner && status_ == CaveStatus::Playing))) {
        return explode(cell + below, support.element == Element::Bat);
    }
    events_.landed = events_.landed || hasMomentum;
    if (!isRounded(support.element) || support.isFalling) {
        return;
    }
    for (const Point side : {Point{-1, 0}, Point{1, 0}}) {
        if (getElement(cell + side) == Element::Empty &&
            getElement(cell + side + below) == Element::Empty) {
            moveElement(cell, side).isFalling = true;
            return;
        }
    }
}

/// A crawler follows the wall on its left, and a bat the wall on its right.
void Cave::updateCreature(Point cell) {
    CaveCell& creature = editCell(cell);
    const bool isBat = creature.element == Element::Bat;
    for (const Direction direction : arcade::directions) {
        const Element neighbor = getElement(cell + step(direction));
        if (neighbor == Element::Slime ||
            (neighbor == Element::Miner && status_ == CaveStatus::Playing)) {
            return explode(cell, isBat);
        }
    }
    const auto ahead = static_cast<Direction>(creature.heading);
    const Direction preferred = isBat ? arcade::opposite(turnLeft(ahead)) : turnLeft(ahead);
    for (const Direction direction : {preferred, ahead}) {
        if (getElement(cell + step(direction)) == Element::Empty) {
            moveElement(cell, step(direction)).heading = static_cast<std::uint8_t>(direction);
            return;
        }
    }
    creature.heading = static_cast<std::uint8_t>(arcade::opposite(preferred));
}

/// Slime spreads through dirt and air. Once none of it can, it all turns into gems.
void Cave::updateSlime(Point cell) {
    constexpr std::uint32_t meanStepsPerGrowth = 150;
    if (!slimeHadRoom_) {
        return setElement(cell, Element::Gem);
    }
    auto hash = static_cast<std::uint32_t>(toIndex(cell)) * 7919 + stepCount_;
    for (const Direction direction : arcade::directions) {
        hash = (hash ^ hash >> 15U) * 0x9e3779b1U + 1;
        const Point target = cell + step(direction);
        if (getElement(target) <= Element::Dirt) {
            slimeHasRoom_ = true;
            if ((hash >> 8U) % meanStepsPerGrowth == 0) {
                setElement(target, Element::Slime);
                editCell(target).hasActed = true;
            }
        }
    }
}

void Cave::explode(Point centre, bool leavesGems) {
    events_.exploded = true;
    for (int index = 0; index < 9; ++index) {
        const Point cell = centre + Point{index % 3 - 1, index / 3 - 1};
        const Element element = getElement(cell);
        if (element == Element::Bedrock || element == Element::Exit || element == Element::Door ||
            element == Element::Key ||
            (element == Element::Miner && status_ == CaveStatus::Escaped)) {
            continue;
        }
        status_ = element == Element::Miner ? CaveStatus::Dead : status_;
        setElement(cell, Element::Explosion);
        editCell(cell).leavesGem = leavesGems;
        editCell(cell).hasActed = true;
    }
}

} // namespace caverns
