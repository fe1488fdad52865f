#include "core/engine/recording/AssetChunks.hpp"

#include "core/base/Hash.hpp"

#include <algorithm>
#include <memory>
#include <optional>
#include <string_view>

namespace arcade {
namespace {

/// A part is an entry of kind Header that starts with this, as no real header does. Release 0.1.0
/// reads only the last header, and so skips it.
constexpr std::string_view assetMarker{"\6\0asset", 7};
constexpr std::size_t assetPartBytes = mebibyte;
constexpr std::size_t maxAssetPartCount = 512;

struct AssetPart {
    std::string_view hash;
    std::size_t index, count;
    std::string_view bytes;
};

std::optional<AssetPart> parseAssetPart(const RecordingEntry* entry) {
    if (entry == nullptr || entry->kind != RecordingEntry::Kind::Header ||
        !entry->bytes.starts_with(assetMarker)) {
        return std::nullopt;
    }
    ByteReader reader(entry->bytes.substr(assetMarker.size()));
    return AssetPart{reader.readString().substr(0, 64), reader.readBounded(maxAssetPartCount),
                     reader.readBounded(maxAssetPartCount), reader.getRemaining()};
}

} // namespace

bool AssetChunks::indexEntry(const RecordingEntry& entry, std::size_t offset) {
    const std::optional<AssetPart> part = parseAssetPart(&entry);
    if (part) {
        Parts& parts = partsByHash_[std::string(part->hash)];
        parts.chunkOffsets.resize(part->index);
        parts.chunkOffsets.push_back(offset);
        parts.isComplete = part->index + 1 == part->count;
        checkLimit(partsByHash_.size(), 65536, "assets");
    }
    return part.has_value();
}

AssetFiles AssetChunks::readFiles(const ChunkFile& file,
                                  const std::map<std::string, std::string>& hashes) const {
    AssetFiles files;
    std::size_t partCount = 0;
    for (const auto& [path, hash] : hashes) {
        const auto parts = partsByHash_.find(hash);
        if (parts == partsByHash_.end()) {
            throwError("its copy of {} is missing", path);
        }
        auto asset = std::make_shared<AssetFile>("", hash);
        for (const std::size_t offset : parts->second.chunkOffsets) {
            checkLimit(++partCount, maxAssetPartCount, "parts of assets");
            EntryReader reader(file, offset);
            asset->bytes +=
                parseAssetPart(reader.peek()).value_or(AssetPart{}).bytes.substr(0, assetPartBytes);
        }
        if (computeSha256(asset->bytes) != hash) {
            throwError("its copy of {} does not have the recorded hash", path);
        }
        files[path] = std::move(asset);
    }
    return files;
}

void AssetChunks::appendFiles(ChunkFile& file, const AssetFiles& assets, Tick tick) {
    for (const auto& [path, asset] : assets) {
        const std::size_t count = asset->bytes.size() / assetPartBytes + 1;
        for (std::size_t index = 0; !partsByHash_[asset->hash].isComplete; ++index) {
            std::string bytes(assetMarker), chunk;
            writeString(bytes, asset->hash);
            writeVarint(bytes, index);
            writeVarint(bytes, count);
            bytes.append(asset->bytes, index * assetPartBytes, assetPartBytes);
            const RecordingEntry entry{RecordingEntry::Kind::Header, tick, bytes};
            const std::size_t offset = std::max(file.size(), ChunkFile::firstChunk);
            writeEntry(chunk, 0, entry);
            file.append(chunk);
            indexEntry(entry, offset);
        }
    }
}

void AssetChunks::truncate(std::size_t offset) {
    std::erase_if(partsByHash_, [&](const auto& entry) {
        return entry.second.chunkOffsets.empty() || entry.second.chunkOffsets.back() >= offset;
    });
}

} // namespace arcade
