#include "core/app/storage/SessionStorage.hpp"

#include "core/app/storage/StorageId.hpp"

#include <ctime>

namespace arcade {

void ScoreObserver::onEnd(const ConfirmedState& state, EndReason /*reason*/) {
    std::optional<Score> score =
        makeScore(recorder_.getName(), state.header, state.tick, state.frame, std::time(nullptr));
    if (score) {
        score->session = recorder_.getSessionId();
    }
    scores_.submitResult(state.header.getStorageId(), std::move(score));
}

void SaveObserver::onStart(const ConfirmedState& state) {
    stored_ = current_ = state.header.save;
    onFrame(state);
}

void SaveObserver::onFrame(const ConfirmedState& state) {
    if (state.save != current_) {
        current_ = state.save;
        unwritten_ = {state.header.getStorageId(), recorder_.getSessionId(), state.header.stem,
                      *stored_, current_};
    }
    // A game may change its save on every tick.
    if (unwritten_ && state.tick >= nextWriteTick_) {
        nextWriteTick_ = state.tick + abi::ticksPerSecond;
        flush();
    }
}

/// Going back does not undo stored progress, until the game saves again.
void SaveObserver::onSeek(const ConfirmedState& state) {
    flush();
    current_ = state.save;
    stored_ = stored_.value_or(current_);
    nextWriteTick_ = 0;
}

void SaveObserver::flush() {
    if (unwritten_) {
        stored_ = unwritten_->bytes;
        saves_.writeSave(*std::exchange(unwritten_, std::nullopt));
    }
}

SessionConfig SessionStorage::attachTo(SessionConfig config) {
    config.history = &recorder_;
    config.observers.insert(config.observers.end(), {&scoreObserver_, &saveObserver_});
    config.prepare = [this, path = config.gamePath,
                      prepare = std::move(config.prepare)](RecordingHeader& header) {
        header.storageId = claimStorageId(header.game.id, path);
        header.save = saves_.readSave(header.storageId);
        prepare(header);
    };
    return config;
}

} // namespace arcade
