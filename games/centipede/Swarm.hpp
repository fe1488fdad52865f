#pragma once

#include "MushroomGrid.hpp"

#include <array>

namespace centipede {

struct Segment {
    bool alive = false;
    /// The cells that the segment is moving between.
    Point from, to;
    /// Each is 1 or -1.
    int directionX = 1, directionY = 1;
    /// Set by a poisoned mushroom: the segment descends straight to the bottom row.
    bool diving = false;
};

/// All centipede segments of a wave. Each follows its predecessor, or is a head if it has none.
class Swarm {
public:
    static constexpr int segmentCount = 12;

    /// Wave 1 is a single centipede. Each later wave replaces one body segment with a separate
    /// head.
    explicit Swarm(int wave = 1);

    void tick(const MushroomGrid& mushrooms);
    /// Removes a segment, which splits its centipede, and leaves a mushroom.
    void killSegment(int index, MushroomGrid& mushrooms);

    /// The index of a segment in `cell`, or -1.
    [[nodiscard]] int findSegment(Point cell) const;
    [[nodiscard]] const Segment& operator[](int index) const { return segments_[index]; }
    [[nodiscard]] Point getPosition(int index) const;
    [[nodiscard]] bool isHead(int index) const;
    [[nodiscard]] int countAliveSegments() const;

private:
    std::array<Segment, segmentCount> segments_;
    int chainLength_;
    /// The segments' progress from `from` to `to`, and its increment per tick, in 256ths of a cell.
    int progress_ = 0;
    int speed_;
};

} // namespace centipede
