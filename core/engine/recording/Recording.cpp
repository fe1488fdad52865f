#include "core/engine/recording/Recording.hpp"

#include "core/engine/media/MediaLoader.hpp"
#include "core/model/Delta.hpp"

#include <fcntl.h>

#include <algorithm>

namespace arcade {
namespace {

/// The key frame intervals bound the cost of seeking to any frame.
constexpr Tick ticksPerKey = 10 * abi::ticksPerSecond;
constexpr std::size_t bytesPerKey = 4 * mebibyte;
constexpr std::size_t chunkBytes = mebibyte / 4;

} // namespace

Recording::Recording(ChunkFile file, RecordingHeader header) : file_(std::move(file)) {
    setHeader(std::move(header));
}

Recording::Recording(ChunkFile file) : file_(std::move(file)) {
    file_.checkSignature();
    withErrorContext(file_.getName() + ": the recording is damaged", [this] { scanEntries(); });
}

Recording::Recording(const Path& path) : Recording(ChunkFile(openFile(path, O_RDONLY), path)) {}

void Recording::scanEntries() {
    std::string header;
    Tick previous = 0;
    EntryReader reader(file_, ChunkFile::firstChunk);
    for (const RecordingEntry* entry = nullptr; (entry = reader.peek()) != nullptr; reader.pop()) {
        if (entry->tick < std::exchange(previous, entry->tick)) {
            throwError("its ticks go backwards");
        }
        if (entry->kind == RecordingEntry::Kind::Header) {
            if (!assetChunks_.indexEntry(*entry, reader.getChunkOffset())) {
                header = entry->bytes;
            }
        } else if (entry->kind == RecordingEntry::Kind::Input) {
            checkLimit(inputs_.size() + 1, maxInputs, "inputs");
            ByteReader bytes(entry->bytes);
            inputs_.push_back(readInput(bytes, entry->tick));
        } else {
            length_ = flushedTick_ = entry->tick;
        }
        if (entry->kind == RecordingEntry::Kind::Key &&
            (keyFrames_.empty() || keyFrames_.back().offset != reader.getChunkOffset())) {
            keyFrames_.push_back({entry->tick, reader.getChunkOffset()});
        }
    }
    if (keyFrames_.empty() || keyFrames_.front().tick != 0) {
        throwError("it ends before its first frame");
    }
    header_ = decodeHeader(header);
    loadMedia(header_.game, assetChunks_.readFiles(file_, header_.assetHashes));
}

Recording::KeyFrame Recording::findKeyFrame(Tick tick) const {
    const auto later = std::ranges::upper_bound(keyFrames_, tick, {}, &KeyFrame::tick);
    if (later == keyFrames_.begin()) {
        throwError("{}: no frame has been written", file_.getName());
    }
    return *std::prev(later);
}

void Recording::addEntry(RecordingEntry::Kind kind, Tick tick, std::string_view bytes) {
    writeEntry(pending_, std::exchange(pendingTick_, tick), {kind, tick, bytes});
    bytesSinceKey_ += bytes.size();
}

void Recording::addInput(const TimedInput& input) {
    inputs_.push_back(input);
    scratch_.clear();
    writeInput(scratch_, input);
    addEntry(RecordingEntry::Kind::Input, input.tick, scratch_);
}

void Recording::addFrame(Tick tick, std::string_view frame) {
    length_ = tick;
    const bool isKey =
        lastFrame_.empty() || bytesSinceKey_ > bytesPerKey || tick >= lastKeyTick_ + ticksPerKey;
    if (isKey) {
        lastFrame_.clear();
    }
    scratch_.clear();
    encodeDelta(scratch_, lastFrame_, frame);
    if (!scratch_.empty()) {
        addEntry(isKey ? RecordingEntry::Kind::Key : RecordingEntry::Kind::Delta, tick, scratch_);
    }
    if (isKey) {
        pendingKeyTick_ = pendingKeyTick_.value_or(tick);
        lastKeyTick_ = tick;
        bytesSinceKey_ = 0;
    }
}

void Recording::setHeader(RecordingHeader header) {
    header_ = std::move(header);
    addEntry(RecordingEntry::Kind::Header, std::max(length_, pendingTick_), encodeHeader(header_));
}

bool Recording::needsFlush() const {
    return length_ >= flushedTick_ + abi::ticksPerSecond || pending_.size() >= chunkBytes;
}

void Recording::flush() {
    // An empty delta records the current length.
    if (length_ != flushedTick_) {
        addEntry(RecordingEntry::Kind::Delta, std::max(length_, pendingTick_), {});
        flushedTick_ = length_;
    }
    if (pending_.empty()) {
        return;
    }
    checkLimit(inputs_.size(), maxInputs, "inputs");
    if (header_.game.media) {
        const auto firstTick = static_cast<Tick>(ByteReader(pending_).readVarint() / 4);
        assetChunks_.appendFiles(file_, header_.game.media->files, firstTick);
    }
    const std::size_t offset = std::max(file_.size(), ChunkFile::firstChunk);
    file_.append(pending_);
    if (pendingKeyTick_) {
        keyFrames_.push_back({*pendingKeyTick_, offset});
    }
    pending_.clear();
    pendingTick_ = 0;
    pendingKeyTick_.reset();
}

void Recording::truncate(Tick tick) {
    file_.checkUnchanged();
    const KeyFrame key = findKeyFrame(tick);
    EntryReader reader(file_, key.offset);
    for (const RecordingEntry* entry = nullptr; (entry = reader.peek()) != nullptr; reader.pop()) {
        if (entry->tick > tick ||
            (entry->tick == tick && entry->kind == RecordingEntry::Kind::Input)) {
            break;
        }
    }
    // The next flush rewrites the retained part of the truncated chunk.
    file_.truncate(reader.getChunkOffset());
    assetChunks_.truncate(reader.getChunkOffset());
    pending_ = reader.getPrecedingEntries();
    pendingTick_ = reader.getPrecedingTick();
    pendingKeyTick_ =
        key.offset == reader.getChunkOffset() ? std::optional(key.tick) : std::nullopt;
    std::erase_if(keyFrames_,
                  [&](KeyFrame later) { return later.offset >= reader.getChunkOffset(); });
    inputs_.erase(std::ranges::lower_bound(inputs_, tick, {}, &TimedInput::tick), inputs_.end());
    length_ = flushedTick_ = tick;
    addEntry(RecordingEntry::Kind::Delta, tick, {});
    setHeader(header_);
    lastFrame_.clear();
}

} // namespace arcade
