#include "core/engine/recording/RecordingEntry.hpp"

#include "core/base/Text.hpp"

#include <arcade/abi/Save.hpp>

namespace arcade {
namespace {

/// A reader skips a tag that it does not know.
enum class HeaderTag : std::uint64_t { StorageId = 1, SessionId, SlowTickCount, Asset };

} // namespace

std::string encodeHeader(const RecordingHeader& header) {
    std::string out;
    for (const std::string* text : {&header.stem, &header.hash, &header.game.encoded, &header.save,
                                    &header.player, &header.fault}) {
        writeString(out, *text);
    }
    writeVarint(out, header.seed);
    writeVarint(out, header.assisted ? 1 : 0);
    writeVarint(out, header.firstVerifiableTick);
    writeVarint(out, header.choices.size());
    for (const auto& [key, choice] : header.choices) {
        writeString(out, key);
        writeString(out, choice);
    }
    std::string slowTickCount;
    writeVarint(slowTickCount, header.slowTickCount);
    for (const auto& [tag, value] : {std::pair{HeaderTag::StorageId, header.storageId},
                                     {HeaderTag::SessionId, header.sessionId},
                                     {HeaderTag::SlowTickCount, slowTickCount}}) {
        writeVarint(out, std::to_underlying(tag));
        writeString(out, value);
    }
    if (header.game.media) {
        for (const auto& [path, asset] : header.game.media->files) {
            writeVarint(out, std::to_underlying(HeaderTag::Asset));
            writeString(out, asset->hash + path);
        }
    }
    return out;
}

RecordingHeader decodeHeader(std::string_view bytes) {
    ByteReader reader(bytes);
    const auto readLine = [&] { return sanitizeText(reader.readString().substr(0, 4096)); };
    RecordingHeader header;
    header.stem = readLine();
    header.hash = readLine();
    header.game = GameInfo(reader.readString(), header.stem);
    header.save = reader.readBytes(reader.readBounded(abi::maxSaveBytes));
    header.player = readLine();
    header.fault = readLine();
    header.seed = reader.readVarint();
    header.assisted = reader.readVarint() != 0;
    header.firstVerifiableTick = reader.readBounded(maxTicks);
    for (std::uint32_t remaining = reader.readBounded(abi::maxOptions); remaining > 0;
         --remaining) {
        const std::string key = readLine();
        header.choices[key] = readLine();
    }
    while (!reader.empty()) {
        const auto tag = static_cast<HeaderTag>(reader.readVarint());
        if (tag == HeaderTag::StorageId) {
            header.storageId = readLine();
        } else if (tag == HeaderTag::SessionId) {
            header.sessionId = readLine();
        } else if (tag == HeaderTag::Asset) {
            constexpr std::size_t hashLength = 64;
            const std::string text = readLine();
            ByteReader asset(text);
            const std::string_view hash = asset.readBytes(hashLength);
            header.assetHashes[std::string(asset.getRemaining())] = hash;
            checkLimit(header.assetHashes.size(), abi::maxSheets + abi::maxSounds, "assets");
        } else if (const std::string_view value = reader.readString();
                   tag == HeaderTag::SlowTickCount) {
            header.slowTickCount = ByteReader(value).readBounded(maxTicks);
        }
    }
    return header;
}

void writeEntry(std::string& chunk, Tick previous, const RecordingEntry& entry) {
    writeVarint(chunk,
                std::uint64_t{entry.tick - previous} * 4 + static_cast<unsigned>(entry.kind));
    writeString(chunk, entry.bytes);
}

const RecordingEntry* EntryReader::peek() {
    if (entry_) {
        return &*entry_;
    }
    while (end_ == chunk_.size()) {
        offset_ = nextOffset_;
        start_ = end_ = 0;
        precedingTick_ = tick_ = 0;
        chunk_ = file_->read(nextOffset_).value_or("");
        if (nextOffset_ == offset_) {
            return nullptr;
        }
    }
    start_ = end_;
    precedingTick_ = tick_;
    ByteReader reader(std::string_view(chunk_).substr(start_));
    const std::uint64_t tickAndKind = reader.readBounded(std::uint64_t{maxTicks - tick_} * 4);
    tick_ += static_cast<Tick>(tickAndKind / 4);
    entry_ = {static_cast<RecordingEntry::Kind>(tickAndKind % 4), tick_, reader.readString()};
    end_ = chunk_.size() - reader.getRemaining().size();
    return &*entry_;
}

} // namespace arcade
