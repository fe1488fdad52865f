#pragma once

#include "core/engine/recording/ChunkFile.hpp"
#include "core/model/GameInfo.hpp"
#include "core/model/TimedInput.hpp"

// The entries in a recording's chunks. docs/recordings.md has the format.
namespace arcade {

/// The initial state of a session. The last header in a recording supersedes earlier ones.
struct RecordingHeader {
    /// The name of the game's file, without `.so`.
    std::string stem;
    std::string hash;
    GameInfo game;
    std::uint64_t seed = 0;
    OptionValues choices;
    std::string save;
    std::string player;
    /// Rewound, reloaded or slowed down.
    bool assisted = false;
    /// Frames before this one were drawn by an earlier build of the game.
    Tick firstVerifiableTick = 0;
    /// How the game failed in the tick after the last frame, or empty.
    std::string fault;
    /// Only decodeHeader() sets this: the hash of each file of `game.media`, by path.
    std::map<std::string, std::string> assetHashes;

    // Tagged fields, which release 0.1.0 lacks.
    /// What the game's data is stored under, or empty for its id.
    std::string storageId;
    /// The name of the session's first recording, or empty for this one's.
    std::string sessionId;
    /// The ticks that were single-stepped or run in slow motion, until the session is assisted.
    Tick slowTickCount = 0;

    [[nodiscard]] const std::string& getStorageId() const {
        return storageId.empty() ? game.id : storageId;
    }
};

std::string encodeHeader(const RecordingHeader& header);
RecordingHeader decodeHeader(std::string_view bytes);

struct RecordingEntry {
    enum class Kind : std::uint8_t {
        Header,
        Input,
        /// The frame at `tick`, as a delta from the previous frame. Unchanged frames have no entry.
        Delta,
        /// The frame at `tick`, as a delta from an empty frame.
        Key,
    };

    Kind kind = Kind::Header;
    Tick tick = 0;
    std::string_view bytes;
};

/// `previous` is the tick of the last entry in `chunk`, or 0.
void writeEntry(std::string& chunk, Tick previous, const RecordingEntry& entry);

/// Iterates over the entries of `file`, starting with the chunk at `offset`.
class EntryReader {
public:
    EntryReader(const ChunkFile& file, std::size_t offset) : file_(&file), nextOffset_(offset) {}
    EntryReader(const EntryReader&) = delete;
    EntryReader& operator=(const EntryReader&) = delete;

    /// Returns null at the end of the file. Throws an Error for corrupt data.
    const RecordingEntry* peek();
    void pop() { entry_.reset(); }

    /// The offset of the chunk that holds the peeked entry, or the end of the last complete chunk.
    [[nodiscard]] std::size_t getChunkOffset() const { return offset_; }
    /// The entries of that chunk that precede the peeked entry, and the tick of the last of them.
    [[nodiscard]] std::string_view getPrecedingEntries() const { return {chunk_.data(), start_}; }
    [[nodiscard]] Tick getPrecedingTick() const { return precedingTick_; }

private:
    const ChunkFile* file_;
    std::size_t offset_ = 0, nextOffset_;
    std::string chunk_;
    std::size_t start_ = 0, end_ = 0;
    Tick precedingTick_ = 0, tick_ = 0;
    std::optional<RecordingEntry> entry_;
};

} // namespace arcade
