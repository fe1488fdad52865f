#pragma once

#include "core/engine/session/InputQueue.hpp"
#include "core/engine/session/ReplaySeeker.hpp"
#include "core/engine/session/ReversePlayback.hpp"
#include "core/engine/session/SessionObserver.hpp"
#include "core/engine/session/TickScheduler.hpp"

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace arcade {

struct SessionConfig {
    Path gamePath;
    /// Null to read it from `gamePath`.
    GameFile game;
    std::uint64_t seed = 0;
    /// Fills in the options, save, player and storage id of a new session's header.
    std::function<void(RecordingHeader&)> prepare;
    TransportFactory connect = useRunner();
    std::function<TimePoint()> clock = Clock::now;
    /// Inputs besides those of queueInput(), or null.
    InputSource* inputSource = nullptr;
    /// The session resumes the history's recording, if it has one.
    SessionHistory* history = nullptr;
    /// Notified in order, after `history`.
    std::vector<SessionObserver*> observers;
    WarningCallback warn;

    template <class Method, class... Args>
    void notifyObservers(Method method, const Args&... args) const {
        if (history != nullptr) {
            std::invoke(method, *history, args...);
        }
        for (SessionObserver* observer : observers) {
            std::invoke(method, *observer, args...);
        }
    }
};

/// In the order of GameSession::State.
enum class SessionState { Loading, Running, Paused, Rewinding, Seeking, Over, Failed };
enum class SeekReason { Resume, Rewind, Reload };

/// The game of a session that was left. It has been destroyed, but can be restored to continue.
struct SuspendedGame {
    std::unique_ptr<SeekableSimulation> simulation;
    /// Null unless the session can be continued.
    SnapshotHandle snapshot;
};

/// One session of one game, in real time. No function blocks on the game.
///
///     Loading ─▶ Running ⇄ Paused          a fault in any state ─▶ Failed
///                Running, Paused ─▶ Over
///     Running, Paused, Over ─▶ Rewinding ⇄ Seeking ─▶ Paused
///     a resume, or a reload in any state at rest ─▶ Seeking
class GameSession {
public:
    struct UpdateResult {
        bool needsRedraw = false;
        /// A seek has ended, or was abandoned, and has left the session paused.
        bool seekCompleted = false;
        std::vector<Tone> tones;
        std::vector<abi::SoundEvent> soundEvents;
        std::string notification;
    };

    /// `suspended` is empty, or the result of close() for the recording that is resumed. If the
    /// game's file is unchanged the session continues in it, and replays nothing.
    explicit GameSession(SessionConfig config, SuspendedGame suspended = {});

    UpdateResult update();
    void registerPollSources(Poller& poller) const;

    /// `input.tick` is ignored. A press runs the next tick at once.
    void queueInput(const TimedInput& input);
    /// Stops ticks and the game's clock. With `notifyGame` an IGameModule game also gets PAUSE.
    void pause(bool notifyGame);
    void resume();
    /// Runs one tick while paused.
    void stepOnce() { isTickUrgent_ = true; }
    void setSpeed(double speed) { scheduler_.setSpeed(speed, confirmedTick_, config_.clock()); }
    /// For the scores of the endings to come.
    void setPlayer(std::string name);

    /// Returns false if the session cannot be rewound now.
    bool startRewind();
    void endRewind();
    /// Loads the game's file again, if it has changed, and replays the inputs in it.
    void requestReload() { isReloadRequested_ = true; }
    /// Abandons a rewind or a reload. Returns false if there is none.
    bool cancelSeek();

    /// Ends the session, of which only the destructor may then be called.
    SuspendedGame close();

    [[nodiscard]] SessionState getState() const {
        return static_cast<SessionState>(state_.index());
    }
    /// From 0 to 1, while Seeking.
    [[nodiscard]] double getSeekProgress() const {
        return std::get<Seeking>(state_).seeker.getProgress();
    }
    /// The error of a Failed session, which may be a GameFault.
    [[nodiscard]] const Error& getError() const { return *error_; }
    /// True until a resumed session has reached the end of its recording.
    [[nodiscard]] bool isResuming() const { return hasFrame() && confirmedFrame_.empty(); }

    [[nodiscard]] const Path& getGamePath() const { return config_.gamePath; }
    [[nodiscard]] const GameFile& getGame() const { return config_.game; }
    /// Differs from getGame() if the session could not move to a new build.
    [[nodiscard]] const GameFile& getNewestGame() const {
        return rejectedBuild_ ? rejectedBuild_ : config_.game;
    }
    /// Its `game` is empty until the game has described itself.
    [[nodiscard]] const RecordingHeader& getHeader() const { return header_; }
    [[nodiscard]] Tick getConfirmedTick() const { return confirmedTick_; }
    [[nodiscard]] std::string_view getOutput() const {
        return simulation_ ? simulation_->getOutput() : "";
    }

    /// The frame to display, which during a rewind or a seek is not the confirmed one.
    [[nodiscard]] bool hasFrame() const { return !displayedFrame_.empty(); }
    [[nodiscard]] const DecodedFrame& getFrame() const { return decodedFrame_; }
    [[nodiscard]] Tick getDisplayedTick() const { return displayedTick_; }

private:
    struct Loading {
        bool startsPaused;
    };
    struct Running {};
    struct Paused {
        /// True if the game must get PAUSE again to continue.
        bool isGamePaused;
    };
    struct Rewinding {
        std::unique_ptr<ReversePlayback> playback;
        /// The confirmed state, to return to if the seek fails.
        SnapshotHandle fallback;
        bool isKeyReleased = false;
    };
    struct Seeking {
        SeekReason reason;
        /// A second simulation that replaces the first on arrival. Null if the first one seeks.
        std::unique_ptr<SeekableSimulation> candidate;
        ReplaySeeker seeker;
        SnapshotHandle fallback;
        /// For a reload: whether the session was running before it.
        bool keepsRunning = false;
    };
    struct Over {};
    struct Failed {};
    using State = std::variant<Loading, Running, Paused, Rewinding, Seeking, Over, Failed>;

    // Live play, in GameSession.cpp.
    void startLoading();
    void pollSimulation();
    void requestTicks();
    void confirmFrame();
    bool detectRestart();
    void storeConfirmedState();
    void countSlowTick();
    void endSession(EndReason reason);
    void enterRestingState(bool keepsRunning);
    void enterFailedState(const Error& error);
    void displayFrame(Tick tick, const std::string& frame);
    [[nodiscard]] bool isInProgress() const;
    [[nodiscard]] ConfirmedState getConfirmedState() const;

    // Resume, rewind and reload, in GameSessionSeek.cpp.
    void startResume(const Recording& recording, SuspendedGame suspended);
    void updateRewind(Rewinding& rewinding);
    [[nodiscard]] bool canStartReload() const;
    void startReload();
    void startSeek(SeekReason reason, const GameFile& game, Tick target,
                   std::optional<std::string> expectedFrame, SnapshotHandle fallback = {});
    void updateSeek(Seeking& seeking);
    void completeSeek(Seeking& seeking);

    SessionConfig config_;
    State state_ = Loading{};
    RecordingHeader header_;
    /// Null before a resume has completed, and after a fault.
    std::unique_ptr<SeekableSimulation> simulation_;
    GameFile rejectedBuild_;
    std::shared_ptr<const Error> error_;
    bool isReloadRequested_ = false;

    InputQueue inputQueue_;
    TickScheduler scheduler_;
    bool isTickUrgent_ = false;
    /// The end of the step in progress. Only that step's frames are confirmed.
    std::optional<Tick> stepTarget_;
    std::vector<TimedInput> stepInputs_;

    Tick confirmedTick_ = 0;
    std::string confirmedFrame_, confirmedSave_;
    /// The score of frame 0, by which a game that has reset itself is recognised.
    int initialScore_ = 0;
    bool hasPress_ = false, isRetryPending_ = false;

    Tick displayedTick_ = 0;
    std::string displayedFrame_;
    DecodedFrame decodedFrame_;
    UpdateResult result_;
};

} // namespace arcade
