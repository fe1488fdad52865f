#pragma once

#include "core/engine/recording/ChunkFile.hpp"
#include "core/engine/recording/RecordingEntry.hpp"
#include "core/model/Media.hpp"

#include <cstddef>
#include <map>
#include <string>
#include <vector>

namespace arcade {

/// Stores each sheet and sound of a recording once, in chunks of its own, and indexes them.
class AssetChunks {
public:
    /// Indexes `entry`, from the chunk at `offset`. Returns false if it is not part of an asset.
    bool indexEntry(const RecordingEntry& entry, std::size_t offset);

    /// Returns the assets with `hashes`, which are by path. Throws an Error if one is missing.
    [[nodiscard]] AssetFiles readFiles(const ChunkFile& file,
                                       const std::map<std::string, std::string>& hashes) const;

    /// Appends those of `assets` that `file` lacks, as entries of `tick`.
    void appendFiles(ChunkFile& file, const AssetFiles& assets, Tick tick);

    /// Forgets the assets that truncating the file at `offset` has removed.
    void truncate(std::size_t offset);

private:
    struct Parts {
        std::vector<std::size_t> chunkOffsets;
        bool isComplete = false;
    };

    std::map<std::string, Parts> partsByHash_;
};

} // namespace arcade
