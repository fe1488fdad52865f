#pragma once

#include "core/engine/simulation/GameFault.hpp"
#include "core/engine/simulation/InputHistory.hpp"
#include "core/engine/simulation/Transport.hpp"
#include "core/model/DecodedFrame.hpp"
#include "core/model/Probe.hpp"

#include <deque>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace arcade {

struct StartParameters {
    OptionValues options;
    std::string save;
};

struct SimulationConfig {
    GameFile game;
    std::uint64_t seed = 0;
    /// Called once, when the game has described itself. What it throws passes through. Without it
    /// the game starts with its default options and no save.
    std::function<StartParameters(const GameInfo&)> prepare;
    TransportFactory connect = useRunner();
};

/// A state of one Simulation. It is deleted with its last reference.
class Snapshot {
public:
    [[nodiscard]] Tick getTick() const { return tick_; }
    /// Known once the request has completed. Unless it is Saved, a restore replays from tick 0.
    [[nodiscard]] SnapshotStatus getStatus() const { return status_; }

private:
    friend class Simulation;

    SnapshotId id_ = 0;
    /// The process that holds it, as Simulation::processCount_.
    int process_ = 0;
    SnapshotStatus status_ = SnapshotStatus::Unsupported;
    Tick tick_ = 0;
    InputHistory history_;
};

using SnapshotHandle = std::shared_ptr<const Snapshot>;

/// One game, which can be stepped, saved and restored. Requests are queued and return at once, and
/// pollFrame() makes progress on them. The constructor queues the first: load, start and draw
/// frame 0.
class Simulation {
public:
    using FrameCallback = std::function<void()>;

    explicit Simulation(SimulationConfig config);

    /// Runs up to frame `target` or to the end of the game. `inputs` are those of the ticks to be
    /// run, in order.
    void step(Tick target, std::span<const TimedInput> inputs, FramePolicy policy);
    SnapshotHandle save();
    /// `snapshot` must come from this object. The result is a frame, as for step().
    void restore(SnapshotHandle snapshot);
    /// Sends GameEvent::QUIT and destroys the game. Only restore() and unload() may follow.
    void destroyGame();
    /// Unloads the library of a destroyed game. Nothing may follow.
    void unload();

    /// Never blocks. Returns true each time that a frame has arrived. Throws a GameFault, after
    /// which no request may be made.
    bool pollFrame();
    void registerPollSources(Poller& poller) const;
    [[nodiscard]] bool isIdle() const { return requests_.empty(); }

    // These block.
    void waitUntilIdle(const FrameCallback& onFrame = {});
    /// As step(), with `inputs` from any range of ticks. The simulation must be idle.
    void runTo(Tick target, std::span<const TimedInput> inputs, FramePolicy policy,
               const FrameCallback& onFrame = {});
    std::string runProbe(Probe probe);
    /// Destroys and unloads the game.
    void close();

    [[nodiscard]] const GameFile& getGame() const { return config_.game; }
    /// Empty until the game has described itself.
    [[nodiscard]] const GameInfo& getInfo() const { return info_; }
    [[nodiscard]] Tick getTick() const { return tick_; }
    /// The tick that the runner has reached within a step. It is not validated.
    [[nodiscard]] Tick getRunningTick() const { return getSharedState().progress.tick; }
    /// The packed frame, which is valid. Empty before frame 0.
    [[nodiscard]] const std::string& getFrame() const { return frame_; }
    [[nodiscard]] const GameStatus& getStatus() const { return status_; }
    [[nodiscard]] bool isOver() const { return status_.over != 0; }
    [[nodiscard]] const std::string& getSave() const { return save_; }
    /// The fastest policy that gives the same states as play, which draws every frame. The const
    /// methods of an IGameModule game may change it.
    [[nodiscard]] FramePolicy getExactPolicy() const {
        return info_.classic ? FramePolicy::DrawAllSendLast : FramePolicy::SendLast;
    }

    /// True if restore() would not replay.
    [[nodiscard]] bool isInMemory(const Snapshot& snapshot) const {
        return snapshot.status_ == SnapshotStatus::Saved && snapshot.process_ == processCount_;
    }
    /// In bytes, as of the last save().
    [[nodiscard]] std::size_t getSnapshotMemory() const { return snapshotMemory_; }

    [[nodiscard]] const RunnerSharedState& getSharedState() const {
        return transport_->getSharedState();
    }
    [[nodiscard]] std::string_view getOutput() const { return transport_->getOutput(); }
    [[nodiscard]] std::vector<std::string> getFileFailures() const {
        return transport_->getFileFailures();
    }
    /// Their names, if the runner is auditing.
    [[nodiscard]] std::vector<std::string> getDeniedSyscalls() const;
    /// Why getEntities() is no longer called, or empty.
    [[nodiscard]] const std::string& getEntitiesFault() const { return entitiesFault_; }
    /// Writes the game's output and file failures, if any, to its log.
    void writeOutputLog();

private:
    struct Request {
        MessageType type;
        StepRequest step{};
        std::vector<TimedInput> inputs;
        /// For Save and Restore.
        std::shared_ptr<Snapshot> snapshot;
        Probe probe{};
        /// True if it only brings a new process to a known state. Its frame is not reported.
        bool isReplay = false;
    };

    void enqueue(Request request);
    void sendFrontRequest();
    void writeSaveRequest(std::string& body, const std::shared_ptr<Snapshot>& snapshot);
    bool acceptMessage(const Message& message);
    void acceptFrame(const Message& message);
    void restartProcess(Tick target, bool isReplay);
    void handleFailure(const Error& error);

    SimulationConfig config_;
    std::unique_ptr<Transport> transport_;
    int processCount_ = 0;
    /// The first one has been sent, unless it is a Start that awaits `startBody_`.
    std::deque<Request> requests_;
    std::string startBody_;
    /// How many of the first request's inputs are in `history_`.
    std::size_t appliedInputCount_ = 0;
    bool isUnloaded_ = false;

    GameInfo info_;
    Tick tick_ = 0;
    InputHistory history_;
    /// What the current process has sent, which lags `frame_` during a replay.
    std::string receivedFrame_, receivedSave_;
    bool isSaveDataPending_ = false;
    std::string frame_, save_, entitiesFault_, probeResult_;
    GameStatus status_;

    /// Those that the runner holds.
    std::vector<std::pair<SnapshotId, std::weak_ptr<const Snapshot>>> snapshots_;
    SnapshotId lastSnapshotId_ = 0;
    std::size_t snapshotMemory_ = 0;
};

} // namespace arcade
