#pragma once

#include "core/engine/netplay/MatchClock.hpp"
#include "core/engine/netplay/MatchInputs.hpp"
#include "core/engine/netplay/Presentation.hpp"
#include "core/engine/session/GameSession.hpp"

#include <deque>

namespace arcade {

/// Throws an Error that gives the reason, unless `snapshot` was saved.
void requireSaved(const Snapshot& snapshot, const ModuleFile& game);

/// One peer's run of one match. It applies local inputs at once and predicts the others'. When an
/// input arrives for a tick that has run, it restores a snapshot and runs those ticks again.
/// Observers see only confirmed ticks, for which every input is final.
class RollbackSession {
public:
    /// How far play may run ahead of the confirmed tick.
    static constexpr Tick maxPredictedTicks = 48;

    /// `config` must have its `game`. Of `start` only the three ticks are used. Frames and sounds
    /// go to `presentation`.
    RollbackSession(SessionConfig config, const net::MatchStart& start, std::size_t playerCount,
                    std::size_t localPlayer, Presentation& presentation);

    /// Never blocks. Throws an Error or a GameFault, after which the session has ended.
    void update();
    void registerPollSources(Poller& poller) const;
    /// As above, without the deadline of the next tick.
    void registerRunnerPollSources(Poller& poller) const {
        simulation_.registerPollSources(poller);
    }
    /// Ends the session for its observers, unless it has ended.
    void close(EndReason reason);

    /// `input.tick` and `input.player` are ignored.
    void queueInput(const TimedInput& input);
    void setPaused(bool isPaused) { isPaused_ = isPaused; }
    /// A guest's inputs are final only once the host has them.
    void setAcknowledgedTick(Tick tick) { acknowledgedTick_ = tick; }
    void addClockSample(double offset) { clock_.addOffsetSample(offset); }

    [[nodiscard]] MatchInputs& getInputs() { return inputs_; }
    [[nodiscard]] const MatchInputs& getInputs() const { return inputs_; }
    /// Complete once the session has started.
    [[nodiscard]] const RecordingHeader& getHeader() const { return header_; }
    [[nodiscard]] bool hasStarted() const { return !confirmed_.frame.empty(); }
    [[nodiscard]] bool hasEnded() const { return hasEnded_; }
    /// True while a request to the runner is in progress.
    [[nodiscard]] bool isBusy() const { return !hasEnded_ && !simulation_.isIdle(); }
    /// True until a player who rejoins has their earlier inputs.
    [[nodiscard]] bool isResuming() const {
        return inputs_.getFrontier(localPlayer_) < resumeTick_;
    }
    /// The tick that play has reached, which the simulation follows.
    [[nodiscard]] Tick getTick() const { return targetTick_; }
    [[nodiscard]] Tick getConfirmedTick() const { return confirmedTick_; }
    [[nodiscard]] const std::string& getConfirmedFrame() const { return confirmed_.frame; }
    [[nodiscard]] std::size_t getRollbackCount() const { return rollbackCount_; }

private:
    struct TickResult {
        std::string frame, save;
        std::vector<SoundCue> cues;
    };

    void acceptFrame();
    void advanceClock();
    void takeLocalInputs(Tick frontier);
    void confirmFrames();
    void presentFrame();
    void requestWork();
    void rollBack();
    void discardFramesAfter(Tick tick);
    [[nodiscard]] Tick getTickLimit() const;
    [[nodiscard]] ConfirmedState getConfirmedState() const;

    SessionConfig config_;
    std::size_t localPlayer_;
    Tick endTick_, inputDelay_, resumeTick_;
    Presentation& presentation_;
    RecordingHeader header_;
    Simulation simulation_;
    MatchInputs inputs_;
    InputQueue inputQueue_;
    MatchClock clock_;
    bool isClockRunning_ = false, isPaused_ = false, isTickUrgent_ = false, hasEnded_ = false;

    Tick targetTick_ = 0, confirmedTick_ = 0, acknowledgedTick_ = maxTicks;
    /// The earliest tick that ran, or is running, without one of its inputs.
    Tick mispredictedTick_ = maxTicks;
    TickResult confirmed_;
    /// Of the ticks that follow the confirmed one.
    std::deque<TickResult> predicted_;
    /// In order of tick. The first is at or before any tick that can be mispredicted.
    std::deque<SnapshotHandle> snapshots_;
    std::size_t rollbackCount_ = 0;

    SoundFilter soundFilter_;
    DecodedFrame scratchFrame_;
    bool needsPresenting_ = false;
};

} // namespace arcade
