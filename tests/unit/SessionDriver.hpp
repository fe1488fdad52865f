#pragma once

#include "core/app/storage/SessionStorage.hpp"
#include "tests/support/TempHome.hpp"

#include <cstdlib>
#include <optional>
#include <string>
#include <vector>

namespace arcade::rig {

/// A TempHome that this process stores its own data in.
struct ProcessHome : TempHome {
    ProcessHome() {
        setenv("XDG_DATA_HOME", data().parent_path().c_str(), 1);
        setenv("XDG_CACHE_HOME", (path() / "cache").c_str(), 1);
        setenv("XDG_STATE_HOME", state().parent_path().c_str(), 1);
    }
};

inline TransportFactory useBuiltRunner() {
    return useRunner({ARCADE_OUTPUT_DIR "/lib/arcade-runner"});
}

/// What one instance of the host does with a GameSession: real stores and a real runner, on a clock
/// that only the test advances. Destroying it without leave() is as a SIGKILL.
class SessionDriver {
public:
    /// Starts a session, or resumes `recording`. Returns when it is at rest.
    void start(SessionConfig config, const std::string& storageId = {},
               const std::string& recording = {}) {
        session_.reset();
        storage_.emplace(scores, saves, mirror_, warn);
        if (!recording.empty()) {
            storage_->getRecorder().openUnfinished(storageId, recording);
        }
        config.prepare = [](RecordingHeader& header) {
            header.choices = header.game.applyDefaults({});
        };
        config.connect = [this](const ModuleFile& game) {
            return ++runnerCount, useBuiltRunner()(game);
        };
        config.clock = [this] { return now_; };
        config.warn = warn;
        session_.emplace(storage_->attachTo(std::move(config)), std::exchange(suspended, {}));
        waitForRest();
    }

    GameSession& getSession() { return *session_; }
    const SessionRecorder& getRecorder() { return storage_->getRecorder(); }
    [[nodiscard]] int getScore() const { return session_->getFrame().status.score; }

    void advanceClock(Tick tickCount) { now_ += tickCount * 16'666'667ns; }

    /// Resumes, and stops early if the session ends.
    void runTicks(Tick count) {
        session_->resume();
        for (const Tick end = session_->getConfirmedTick() + count;
             session_->getState() == SessionState::Running && session_->getConfirmedTick() < end;) {
            const Tick batchSize = std::min<Tick>(end - session_->getConfirmedTick(), 20);
            const Tick target = session_->getConfirmedTick() + batchSize;
            advanceClock(batchSize);
            updateUntil([&] {
                return session_->getConfirmedTick() == target ||
                       session_->getState() != SessionState::Running;
            });
        }
    }

    /// Taps `action` and runs one tick.
    void tap(Action action) {
        for (const auto kind : {TimedInput::Kind::Press, TimedInput::Kind::Release}) {
            session_->queueInput({.kind = kind, .value = static_cast<int>(action)});
        }
        runTicks(1);
    }

    /// Holds the rewind key for as long as `tickCount`, of at least 30, takes.
    void rewind(Tick tickCount) {
        session_->startRewind();
        now_ += tickCount * 8'333'334ns;
        session_->update();
        session_->endRewind();
        waitForRest();
    }

    /// Closes the session and waits for all writes.
    SuspendedGame leave() {
        SuspendedGame game = session_->close();
        flush();
        return game;
    }

    void flush() {
        scores.flush();
        saves.flush();
    }

    void waitForRest() {
        updateUntil([&] {
            const SessionState state = session_->getState();
            return state != SessionState::Loading && state != SessionState::Rewinding &&
                   state != SessionState::Seeking;
        });
    }

    /// Throws if `condition` does not come true.
    void updateUntil(const std::function<bool()>& condition) {
        const TimePoint deadline = Clock::now() + defaultTimeout;
        for (Poller poller; session_->update(), !condition(); poller.wait()) {
            if (Clock::now() > deadline) {
                throw std::runtime_error("the session did not reach the expected state");
            }
            session_->registerPollSources(poller);
            poller.addDeadline(Clock::now() + 1ms);
        }
    }

    std::vector<std::string> warnings;
    WarningCallback warn = [this](const std::string& text) { warnings.push_back(text); };
    ScoreStore scores{warn};
    SaveStore saves{warn};
    int runnerCount = 0;
    /// Passed to the next session.
    SuspendedGame suspended;

private:
    /// Far ahead, so that a Poller never reaches the session's deadlines.
    TimePoint now_ = Clock::now() + 1000h;
    RecordingMirror mirror_;
    std::optional<SessionStorage> storage_;
    std::optional<GameSession> session_;
};

} // namespace arcade::rig
