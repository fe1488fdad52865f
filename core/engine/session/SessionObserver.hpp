#pragma once

#include "core/engine/recording/Recording.hpp"

#include <span>
#include <string>

namespace arcade {

/// A session as of its confirmed tick. The references are valid during the call that passes it.
struct ConfirmedState {
    const RecordingHeader& header;
    Tick tick;
    const std::string& frame;
    const std::string& save;
    /// False while the player may only be passing through: no press yet, and under 5 s of play.
    bool isEngaged;
};

enum class EndReason {
    /// The player left. The session can be continued.
    Left,
    GameOver,
    /// The header has the cause.
    Fault,
    /// The game has reset itself. onRestart() follows.
    Retry,
};

/// Receives what a session has confirmed, and nothing from a seek. No function may throw.
class SessionObserver {
public:
    virtual ~SessionObserver() = default;

    /// Frame 0 of a new session.
    virtual void onStart(const ConfirmedState& /*state*/) {}
    /// The inputs of the tick that is about to run.
    virtual void onInputs(std::span<const TimedInput> /*inputs*/) {}
    virtual void onFrame(const ConfirmedState& /*state*/) {}
    virtual void onHeaderChanged(const RecordingHeader& /*header*/) {}
    /// A resume, rewind or reload has completed. What came after `state` is void, even an onEnd().
    virtual void onSeek(const ConfirmedState& /*state*/) {}
    /// In place of onFrame(), for the first frame of a new game after `retry`.
    virtual void onRestart(const ConfirmedState& /*state*/) {}
    /// Ticks have stopped, so this is a good time to write.
    virtual void onPause() {}
    virtual void onEnd(const ConfirmedState& /*state*/, EndReason /*reason*/) {}
};

/// The observer that keeps the recording which a session seeks in.
class SessionHistory : public SessionObserver {
public:
    /// Holds all that was confirmed, and is always the same object. Null before a new session has
    /// started, and once recording has stopped.
    virtual const Recording* getRecording() = 0;
};

} // namespace arcade
