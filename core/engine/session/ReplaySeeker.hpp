#pragma once

#include "core/engine/recording/Recording.hpp"
#include "core/engine/session/SeekableSimulation.hpp"

#include <optional>
#include <string>

namespace arcade {

/// Brings a simulation to a tick of a recording, by replaying the recorded inputs from a
/// checkpoint.
class ReplaySeeker {
public:
    /// With an `expectedFrame`, exactly that must be reached. Without one, the seek stops a tick
    /// before the end of the game if that now comes first. `simulation` is new, or has completed
    /// all of its save requests. Both references must outlive the seeker.
    ReplaySeeker(SeekableSimulation& simulation, const Recording& recording, Tick target,
                 std::optional<std::string> expectedFrame);

    /// Never blocks. Returns true on arrival. Throws a GameFault, or ErrorCode::Desync.
    bool update();

    [[nodiscard]] Tick getTarget() const { return target_; }
    [[nodiscard]] bool isExact() const { return expectedFrame_.has_value(); }
    /// From 0 to 1.
    [[nodiscard]] double getProgress() const;

private:
    bool checkTargetReached();

    SeekableSimulation& simulation_;
    const Recording& recording_;
    Tick target_, currentTarget_;
    Tick startTick_ = 0;
    std::optional<std::string> expectedFrame_;
    FramePolicy framePolicy_ = FramePolicy::SendLast;
};

/// The configuration that runs `game` as `header` was recorded. The simulation throws an Error if
/// the game has another id.
SimulationConfig makeReplayConfig(const RecordingHeader& header, GameFile game,
                                  TransportFactory connect);

/// Why `game` did not reproduce a frame of the recording with `header`.
std::string describeDesync(const ModuleFile& game, const RecordingHeader& header);

} // namespace arcade
