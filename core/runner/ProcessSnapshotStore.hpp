#pragma once

#include "core/runner/SnapshotStore.hpp"

#include <initializer_list>

namespace arcade {

/// Creates the runner's store, which lasts as long as the process. Call it before entering the
/// sandbox. The regions that contain the `excluded` addresses are neither saved nor restored.
/// Returns null if the store's address range is not available.
SnapshotStore* createProcessSnapshotStore(RunnerSharedState& sharedState,
                                          std::initializer_list<const void*> excluded);

} // namespace arcade
