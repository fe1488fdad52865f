#include "core/app/storage/SessionRecorder.hpp"

#include "core/os/FileLock.hpp"
#include "core/os/Paths.hpp"

namespace arcade {
namespace {

constexpr const char* memoryRecordingName = "the recording";
constexpr const char* unstoredSuffix = "-unstored";

} // namespace

void SessionRecorder::openUnfinished(const std::string& storageId, const std::string& name) {
    store_.emplace(storageId);
    const Path path = store_->getPath(name);
    Fd file = openFile(path, O_RDWR);
    lockFile(file, path);
    recording_.emplace(ChunkFile(std::move(file), path));
    location_ = Location::Store;
    isClosed_ = true;
    name_ = markedName_ = name;
    sessionId_ =
        recording_->getHeader().sessionId.empty() ? name : recording_->getHeader().sessionId;
}

void SessionRecorder::openSaveState(const std::string& storageId, const Path& file) {
    store_.emplace(storageId);
    recording_.emplace(file);
    RecordingHeader header = recording_->getHeader();
    header.assisted = true;
    header.storageId = storageId;
    // It is only buffered, since a closed recording is never flushed.
    recording_->setHeader(std::move(header));
    location_ = Location::Memory;
    isClosed_ = true;
}

void SessionRecorder::releaseLock() {
    if (recording_) {
        unlockFile(recording_->getFile().getDescriptor());
    }
}

const Recording* SessionRecorder::getRecording() {
    flush();
    return location_ != Location::Nowhere ? &*recording_ : nullptr;
}

void SessionRecorder::onStart(const ConfirmedState& state) {
    store_.emplace(state.header.getStorageId());
    recording_.emplace(ChunkFile(createMemfd("recording"), memoryRecordingName), state.header);
    moveToNewFile();
    sessionId_ = name_;
    continueAt(state);
}

void SessionRecorder::onInputs(std::span<const TimedInput> inputs) {
    for (const TimedInput& input : location_ != Location::Nowhere ? inputs : inputs.first(0)) {
        recording_->addInput(input);
    }
}

void SessionRecorder::onFrame(const ConfirmedState& state) {
    isEngaged_ = state.isEngaged;
    if (location_ != Location::Nowhere) {
        recording_->addFrame(state.tick, state.frame);
        if (recording_->needsFlush()) {
            flush();
        }
    }
}

void SessionRecorder::onHeaderChanged(const RecordingHeader& header) {
    if (location_ != Location::Nowhere) {
        RecordingHeader stored = header;
        stored.sessionId = sessionId_;
        recording_->setHeader(std::move(stored));
    }
}

void SessionRecorder::onSeek(const ConfirmedState& state) {
    if (isClosed_) {
        moveToNewFile();
    }
    if (sessionId_.empty()) {
        sessionId_ = name_;
    }
    if (location_ != Location::Nowhere) {
        if (const auto result = catchError([&] { recording_->truncate(state.tick); }); !result) {
            stopRecording(result.error());
        }
    }
    continueAt(state);
}

void SessionRecorder::onRestart(const ConfirmedState& state) {
    // The copy keeps the earlier game, which a replay must run to reach this one.
    if (isClosed_) {
        moveToNewFile();
    }
    sessionId_ = name_;
    continueAt(state);
}

void SessionRecorder::continueAt(const ConfirmedState& state) {
    onHeaderChanged(state.header);
    onFrame(state);
    flush();
}

void SessionRecorder::onEnd(const ConfirmedState& state, EndReason reason) {
    isEngaged_ = state.isEngaged;
    if (reason == EndReason::Fault) {
        onHeaderChanged(state.header);
    }
    flush();
    isClosed_ = true;
    releaseLock();
    if (reason != EndReason::Left) {
        store_->markFinished(std::exchange(markedName_, {}));
    } else if (markedName_ == name_) {
        // Again, since it is now the last played and takes one of the places.
        std::ignore = catchError([this] { store_->markUnfinished(name_); });
    }
}

void SessionRecorder::moveToNewFile() {
    const bool hasStopped = isClosed_ && location_ == Location::Nowhere;
    isClosed_ = false;
    name_ = makeTimestamp() + unstoredSuffix;
    if (hasStopped) {
        return;
    }
    if (mode_ == Mode::MirrorOnly) {
        location_ = Location::Memory;
        return;
    }
    Path path;
    try {
        auto [name, file] = store_->createRecording();
        path = store_->getPath(name);
        recording_->getFile().moveTo(std::move(file), path);
        name_ = name;
        location_ = Location::Store;
    } catch (const Error& error) {
        unlink(path.c_str());
        moveToMemory(error);
    }
}

void SessionRecorder::moveToMemory(const Error& cause) {
    warn_(fmt::format("This play is not being saved: {}", cause.what()));
    name_ += name_.ends_with(unstoredSuffix) ? "" : unstoredSuffix;
    location_ = Location::Memory;
    try {
        recording_->getFile().moveTo(createMemfd("recording"), memoryRecordingName);
    } catch (const Error& error) {
        stopRecording(error);
    }
}

void SessionRecorder::stopRecording(const Error& cause) {
    warn_(fmt::format("The recording stops here: {}", cause.what()));
    name_ += name_.ends_with(unstoredSuffix) ? "" : unstoredSuffix;
    location_ = Location::Nowhere;
}

/// After a write error it closes the mirror, else moves to memory, else stops recording.
void SessionRecorder::flush() {
    while (location_ != Location::Nowhere && !isClosed_) {
        const bool wasMirrored = recording_->getFile().isMirrored();
        const Expected<void> result = catchError([this] { recording_->flush(); });
        if (result) {
            updateMarker();
            return updateMirror();
        }
        if (wasMirrored && !recording_->getFile().isMirrored()) {
            warn_(result.error().what());
        } else if (location_ == Location::Store &&
                   result.error().code != ErrorCode::LimitExceeded) {
            moveToMemory(result.error());
        } else {
            stopRecording(result.error());
        }
    }
}

void SessionRecorder::updateMarker() {
    // A game that is merely passed through must not displace an unfinished one.
    if (mode_ != Mode::Resumable || location_ != Location::Store || markedName_ == name_ ||
        recording_->getLength() == 0 ||
        (!isEngaged_ && markedName_.empty() && !store_->listUnfinished().empty())) {
        return;
    }
    try {
        store_->markUnfinished(name_, markedName_);
    } catch (const Error& error) {
        warn_(error.what());
    }
    markedName_ = name_;
}

void SessionRecorder::updateMirror() {
    if (mirror_.path.empty() || hasStartedMirror_ || (mirror_.hasContent && !isEngaged_)) {
        return;
    }
    hasStartedMirror_ = mirror_.hasContent = true;
    try {
        recording_->getFile().mirrorTo(openFile(mirror_.path, O_WRONLY | O_CREAT), mirror_.path);
    } catch (const Error& error) {
        warn_(error.what());
    }
}

} // namespace arcade
