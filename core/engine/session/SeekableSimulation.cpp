#include "core/engine/session/SeekableSimulation.hpp"

#include <algorithm>
#include <bit>

namespace arcade {
namespace {

constexpr Tick maxCheckpointInterval = 40 << 10;

} // namespace

/// A power of two times the interval, so that thinning never needs a checkpoint that is gone.
Tick SeekableSimulation::getSpacing(Tick tick, Tick horizon) const {
    constexpr Tick ticksPerStep = 32 * abi::ticksPerSecond;
    const std::uint64_t factor = std::bit_ceil((horizon - std::min(tick, horizon)) / ticksPerStep);
    return static_cast<Tick>(std::min<std::uint64_t>(interval_ * factor, maxTicks));
}

Tick SeekableSimulation::getNextCheckpointTick(Tick horizon) const {
    const Tick spacing = getSpacing(getTick(), horizon);
    return (getTick() / spacing + 1) * spacing;
}

void SeekableSimulation::updateCheckpoints(Tick horizon) {
    reviewLastRequest();
    const Tick spacing = getSpacing(getTick(), horizon);
    if (checkpoints_.empty() || (getTick() / spacing > lastRequestTick_ / spacing && !isOver())) {
        thinCheckpoints(horizon);
        lastRequestTick_ = getTick();
        unreviewed_ = checkpoints_.emplace_back(save());
    }
}

void SeekableSimulation::reviewLastRequest() {
    const SnapshotHandle snapshot = std::exchange(unreviewed_, nullptr);
    if (!snapshot) {
        return;
    }
    if (snapshot->getStatus() == SnapshotStatus::Unsupported) {
        interval_ = maxCheckpointInterval;
    } else if (snapshot->getStatus() == SnapshotStatus::OutOfMemory ||
               getSnapshotMemory() > maxSnapshotMemory * 3 / 4) {
        interval_ = std::min(2 * interval_, maxCheckpointInterval);
    } else if (getSnapshotMemory() < maxSnapshotMemory / 4) {
        interval_ = std::max(interval_ / 2, minInterval);
    }
}

void SeekableSimulation::thinCheckpoints(Tick horizon) {
    Tick lastKeptTick = 0;
    std::erase_if(checkpoints_, [&](const SnapshotHandle& checkpoint) {
        const Tick tick = checkpoint->getTick();
        const Tick spacing = getSpacing(tick, horizon);
        const bool isKept =
            tick == 0 || (isInMemory(*checkpoint) && tick / spacing > lastKeptTick / spacing);
        lastKeptTick = isKept ? tick : lastKeptTick;
        return !isKept;
    });
}

std::vector<SnapshotHandle>::const_iterator SeekableSimulation::findCheckpoint(Tick tick) const {
    auto checkpoint = std::prev(checkpoints_.end());
    while (checkpoint != checkpoints_.begin() &&
           ((*checkpoint)->getTick() > tick || !isInMemory(**checkpoint))) {
        --checkpoint;
    }
    return checkpoint;
}

Tick SeekableSimulation::restoreCheckpoint(Tick tick) {
    checkpoints_.erase(std::next(findCheckpoint(tick)), checkpoints_.end());
    restore(checkpoints_.back());
    return lastRequestTick_ = checkpoints_.back()->getTick();
}

} // namespace arcade
