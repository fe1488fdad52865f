#include "Swarm.hpp"

#include <algorithm>

namespace centipede {
namespace {

constexpr int progressPerCell = 256;

/// Returns `head` one cell further along its row. If it is blocked, it changes row and reverses.
Segment advanceHead(Segment head, const MushroomGrid& mushrooms) {
    head.from = head.to;
    const Point ahead = head.to + Point{head.directionX, 0};
    head.diving = (head.diving || mushrooms.at(ahead).poisoned) && head.to.y < height - 1;
    if (!head.diving && !mushrooms.isBlocked(ahead)) {
        head.to = ahead;
        return head;
    }
    // From the bottom row it moves up, but never leaves the gun zone.
    if (head.to.y == height - 1) {
        head.directionY = -1;
    } else if (head.to.y <= gunZoneTop || head.diving) {
        head.directionY = 1;
    }
    head.to.y += head.directionY;
    head.directionX = -head.directionX;
    return head;
}

} // namespace

Swarm::Swarm(int wave)
    : chainLength_(segmentCount - (wave - 1) % segmentCount), speed_(std::min(36 + 4 * wave, 80)) {
    for (int index = 0; index < segmentCount; ++index) {
        const bool isSingleHead = index >= chainLength_;
        const Point cell{
            isSingleHead ? width - 1 - 2 * (index - chainLength_) : chainLength_ - 1 - index, 0};
        segments_[index] = {true, cell, cell, isSingleHead ? -1 : 1};
    }
    progress_ = progressPerCell - 1;
}

void Swarm::tick(const MushroomGrid& mushrooms) {
    progress_ += speed_;
    if (progress_ < progressPerCell) {
        return;
    }
    progress_ -= progressPerCell;
    for (int index = segmentCount - 1; index >= 0; --index) {
        Segment& segment = segments_[index];
        if (segment.alive && isHead(index)) {
            segment = advanceHead(segment, mushrooms);
        } else if (segment.alive) {
            const Point from = segment.to;
            segment = segments_[index - 1];
            segment.from = from;
        }
    }
}

void Swarm::killSegment(int index, MushroomGrid& mushrooms) {
    segments_[index].alive = false;
    mushrooms.addMushroom(segments_[index].to);
}

int Swarm::findSegment(Point cell) const {
    for (int index = 0; index < segmentCount; ++index) {
        if (segments_[index].alive && toCell(getPosition(index)) == cell) {
            return index;
        }
    }
    return -1;
}

Point Swarm::getPosition(int index) const {
    const Segment& segment = segments_[index];
    return segment.from * subcells +
           (segment.to - segment.from) * (progress_ * subcells / progressPerCell);
}

bool Swarm::isHead(int index) const {
    return index == 0 || index >= chainLength_ || !segments_[index - 1].alive;
}

int Swarm::countAliveSegments() const {
    const auto isAlive = [](const Segment& segment) { return segment.alive; };
    return static_cast<int>(std::count_if(segments_.begin(), segments_.end(), isAlive));
}

} // namespace centipede
