#pragma once

#include "core/app/storage/RecordingStore.hpp"
#include "core/engine/session/SessionObserver.hpp"

#include <optional>
#include <string>

namespace arcade {

/// The file of `--record`, which the sessions of one process share.
struct RecordingMirror {
    /// Empty for none.
    Path path;
    /// Once it holds a session, only an engaged one replaces it.
    bool hasContent = false;
};

/// Writes a session's recording to its game's RecordingStore, and marks it while it can be
/// continued. A recording that has ended is never changed: the session goes on in a copy. After a
/// write error, which goes to `warn`, recording continues in memory.
class SessionRecorder final : public SessionHistory {
public:
    enum class Mode {
        Resumable,
        /// It is stored, but Continue does not offer it.
        Final,
        /// It goes only to the mirror.
        MirrorOnly,
    };

    SessionRecorder(RecordingMirror& mirror, WarningCallback warn)
        : mirror_(mirror), warn_(std::move(warn)) {}

    /// Call it before the session starts.
    void setMode(Mode mode) { mode_ = mode; }
    /// Returns the path of a link to the recording that is never pruned. getPath() must not be
    /// empty.
    [[nodiscard]] Path pinRecording() const { return store_->pinRecording(name_); }

    /// Opens the recording that a session is to resume. Throws an Error if it is invalid or in use.
    void openUnfinished(const std::string& storageId, const std::string& name);
    /// As openUnfinished(), for a save state. The session goes on in a copy, as a new and assisted
    /// one. Until then getName() is empty.
    void openSaveState(const std::string& storageId, const Path& file);

    /// Lets another session open the recording. onEnd() does so too.
    void releaseLock();

    /// The name in the store. No file has it unless that file holds the whole session.
    [[nodiscard]] const std::string& getName() const { return name_; }
    /// The name of the session's first recording.
    [[nodiscard]] const std::string& getSessionId() const { return sessionId_; }
    /// Empty if the recording is not on the disk.
    [[nodiscard]] Path getPath() const {
        return location_ == Location::Store ? store_->getPath(name_) : Path();
    }

    const Recording* getRecording() override;
    void onStart(const ConfirmedState& state) override;
    void onInputs(std::span<const TimedInput> inputs) override;
    void onFrame(const ConfirmedState& state) override;
    void onHeaderChanged(const RecordingHeader& header) override;
    void onSeek(const ConfirmedState& state) override;
    void onRestart(const ConfirmedState& state) override;
    void onPause() override { flush(); }
    void onEnd(const ConfirmedState& state, EndReason reason) override;

private:
    enum class Location { Nowhere, Store, Memory };

    void moveToNewFile();
    void moveToMemory(const Error& cause);
    void stopRecording(const Error& cause);
    void continueAt(const ConfirmedState& state);
    void flush();
    void updateMarker();
    void updateMirror();

    RecordingMirror& mirror_;
    WarningCallback warn_;
    std::optional<RecordingStore> store_;
    std::optional<Recording> recording_;
    Mode mode_ = Mode::Resumable;
    Location location_ = Location::Nowhere;
    /// True while the recording must not change.
    bool isClosed_ = false;
    std::string name_, sessionId_;
    /// The recording that Continue offers for this session, or empty.
    std::string markedName_;
    bool isEngaged_ = false, hasStartedMirror_ = false;
};

} // namespace arcade
