#pragma once

#include "core/engine/simulation/Simulation.hpp"

#include <vector>

namespace arcade {

/// A Simulation with checkpoints: dense over the last minute, and sparser with age. Each `horizon`
/// parameter is the tick that ages are counted from.
class SeekableSimulation : public Simulation {
public:
    explicit SeekableSimulation(SimulationConfig config) : Simulation(std::move(config)) {}

    /// Requests a checkpoint if one is due. The simulation must be idle. The first call, at tick 0,
    /// always makes one.
    void updateCheckpoints(Tick horizon);
    /// Makes a completed snapshot, which is later than all checkpoints, the last one.
    void addCheckpoint(SnapshotHandle snapshot) { checkpoints_.push_back(std::move(snapshot)); }
    /// The next tick at which a checkpoint will be due.
    [[nodiscard]] Tick getNextCheckpointTick(Tick horizon) const;

    /// Requests a restore of the last checkpoint at or before `tick`, and deletes the later ones.
    /// Returns its tick.
    Tick restoreCheckpoint(Tick tick);
    /// True if restoreCheckpoint() would not start a new process.
    [[nodiscard]] bool hasCheckpointInMemory(Tick tick) const {
        return isInMemory(**findCheckpoint(tick));
    }

private:
    [[nodiscard]] Tick getSpacing(Tick tick, Tick horizon) const;
    [[nodiscard]] std::vector<SnapshotHandle>::const_iterator findCheckpoint(Tick tick) const;
    void reviewLastRequest();
    void thinCheckpoints(Tick horizon);

    /// At 1 ms a tick, a rewind then re-simulates for at most 40 ms.
    static constexpr Tick minInterval = 40;

    /// In order of tick. The first is at tick 0.
    std::vector<SnapshotHandle> checkpoints_;
    /// The last one requested, until its result has been seen.
    SnapshotHandle unreviewed_;
    Tick lastRequestTick_ = 0;
    /// The spacing over the last minute. It doubles while memory is short.
    Tick interval_ = minInterval;
};

} // namespace arcade
