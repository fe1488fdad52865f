#pragma once

#include "core/engine/recording/AssetChunks.hpp"
#include "core/engine/recording/RecordingEntry.hpp"

namespace arcade {

/// A session's header, inputs and frames, appended to a file as the session runs. Only the inputs
/// and a key frame index stay in memory, so the file is also the rewind buffer.
class Recording {
public:
    static constexpr std::size_t maxInputs = 8'000'000;

    struct KeyFrame {
        Tick tick;
        std::size_t offset;
    };

    /// Creates a recording in an empty `file`.
    Recording(ChunkFile file, RecordingHeader header);
    /// Opens a recording. Throws an Error that names the file if it is corrupt, too large or of
    /// another format version.
    explicit Recording(ChunkFile file);
    explicit Recording(const Path& path);

    [[nodiscard]] const RecordingHeader& getHeader() const { return header_; }
    [[nodiscard]] const std::vector<TimedInput>& getInputs() const { return inputs_; }
    /// The number of the last frame.
    [[nodiscard]] Tick getLength() const { return length_; }
    /// The last key frame that has been written at or before `tick`.
    [[nodiscard]] KeyFrame findKeyFrame(Tick tick) const;
    [[nodiscard]] const ChunkFile& getFile() const { return file_; }
    [[nodiscard]] ChunkFile& getFile() { return file_; }

    /// These functions only buffer entries, which must be in tick order. flush() writes them.
    void addInput(const TimedInput& input);
    void addFrame(Tick tick, std::string_view frame);
    void setHeader(RecordingHeader header);

    /// True once one second of ticks, or a full chunk, is buffered.
    [[nodiscard]] bool needsFlush() const;
    /// May be retried after any Error except ErrorCode::LimitExceeded.
    void flush();

    /// Discards everything after frame `tick`, which must have been flushed. Call it before
    /// appending to a recording that was opened from a file.
    void truncate(Tick tick);

private:
    void scanEntries();
    void addEntry(RecordingEntry::Kind kind, Tick tick, std::string_view bytes);

    ChunkFile file_;
    RecordingHeader header_;
    std::vector<TimedInput> inputs_;
    AssetChunks assetChunks_;
    std::vector<KeyFrame> keyFrames_;
    Tick length_ = 0, flushedTick_ = 0;

    std::string pending_;
    Tick pendingTick_ = 0;
    /// The tick of the first key frame among the pending entries.
    std::optional<Tick> pendingKeyTick_;
    std::string lastFrame_, scratch_;
    std::size_t bytesSinceKey_ = 0;
    Tick lastKeyTick_ = 0;
};

} // namespace arcade
