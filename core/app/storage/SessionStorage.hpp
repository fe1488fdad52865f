#pragma once

#include "core/app/storage/SaveStore.hpp"
#include "core/app/storage/ScoreStore.hpp"
#include "core/app/storage/SessionRecorder.hpp"
#include "core/engine/session/GameSession.hpp"

#include <optional>
#include <string>

namespace arcade {

/// Submits the score of each ending.
class ScoreObserver final : public SessionObserver {
public:
    ScoreObserver(ScoreStore& scores, const SessionRecorder& recorder)
        : scores_(scores), recorder_(recorder) {}

    void onEnd(const ConfirmedState& state, EndReason reason) override;

private:
    ScoreStore& scores_;
    const SessionRecorder& recorder_;
};

/// Writes the game's save each time that it changes.
class SaveObserver final : public SessionObserver {
public:
    SaveObserver(SaveStore& saves, const SessionRecorder& recorder)
        : saves_(saves), recorder_(recorder) {}

    void onStart(const ConfirmedState& state) override;
    void onFrame(const ConfirmedState& state) override;
    void onSeek(const ConfirmedState& state) override;
    void onRestart(const ConfirmedState& state) override { onFrame(state); }
    void onPause() override { flush(); }
    void onEnd(const ConfirmedState& /*state*/, EndReason /*reason*/) override { flush(); }

private:
    void flush();

    SaveStore& saves_;
    const SessionRecorder& recorder_;
    /// The game's save as of the last frame.
    std::string current_;
    /// What this session last read from the store or wrote to it.
    std::optional<std::string> stored_;
    std::optional<SaveUpdate> unwritten_;
    Tick nextWriteTick_ = 0;
};

/// The observers that store one session: its recording, its score and the game's save.
class SessionStorage {
public:
    SessionStorage(ScoreStore& scores, SaveStore& saves, RecordingMirror& mirror,
                   WarningCallback warn)
        : saves_(saves), recorder_(mirror, std::move(warn)), scoreObserver_(scores, recorder_),
          saveObserver_(saves, recorder_) {}
    SessionStorage(const SessionStorage&) = delete;
    SessionStorage& operator=(const SessionStorage&) = delete;

    [[nodiscard]] SessionRecorder& getRecorder() { return recorder_; }
    [[nodiscard]] const SessionRecorder& getRecorder() const { return recorder_; }

    /// Adds the observers to `config`, and makes it load the storage id and the save.
    SessionConfig attachTo(SessionConfig config);

private:
    SaveStore& saves_;
    SessionRecorder recorder_;
    ScoreObserver scoreObserver_;
    SaveObserver saveObserver_;
};

} // namespace arcade
