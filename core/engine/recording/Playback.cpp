#include "core/engine/recording/Playback.hpp"

#include "core/model/DecodedFrame.hpp"
#include "core/model/Delta.hpp"

namespace arcade {

const std::string& Playback::getFrame(Tick tick) {
    const Recording::KeyFrame key = recording_.findKeyFrame(tick);
    if (!reader_ || tick < tick_ || key.tick > tick_ + 1) {
        reader_.emplace(recording_.getFile(), key.offset);
        hasKey_ = false;
    }
    tick_ = tick;
    try {
        readUpTo(tick);
        validateFrame(frame_);
    } catch (const Error& error) {
        reader_.reset();
        throwError("{}: the recording is damaged: {}", recording_.getFile().getName(),
                   error.what());
    }
    return frame_;
}

void Playback::readUpTo(Tick tick) {
    for (const RecordingEntry* entry = nullptr;
         (entry = reader_->peek()) != nullptr && entry->tick <= tick; reader_->pop()) {
        if (entry->kind == RecordingEntry::Kind::Key) {
            frame_.clear();
            hasKey_ = true;
        }
        if (hasKey_ && entry->kind >= RecordingEntry::Kind::Delta) {
            applyDelta(frame_, entry->bytes);
        }
    }
}

} // namespace arcade
