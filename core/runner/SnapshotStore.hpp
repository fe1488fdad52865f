#pragma once

#include "core/runner/Protocol.hpp"

namespace arcade {

/// Saves and restores the state of the process that it runs in. Call it between ticks.
class SnapshotStore {
public:
    virtual ~SnapshotStore() = default;

    virtual SnapshotResult save(SnapshotId id) = 0;
    /// Restores all of the process but its stack and its shared mappings, the caller's own objects
    /// included. After false the game's state is undefined.
    virtual bool restore(SnapshotId id) = 0;
    virtual void erase(SnapshotId id) = 0;
};

} // namespace arcade
