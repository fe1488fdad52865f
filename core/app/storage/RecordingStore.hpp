#pragma once

#include "core/os/Files.hpp"

#include <set>
#include <string>
#include <utility>
#include <vector>

namespace arcade {

/// The directory of one game's recordings. A recording is written by the process that created it,
/// under a lock, and never changes once that lock is released.
class RecordingStore {
public:
    static constexpr std::size_t recentCount = 5;
    static constexpr std::size_t unfinishedCount = 5;

    explicit RecordingStore(const std::string& storageId);
    static std::vector<RecordingStore> listAll();

    [[nodiscard]] const Path& getDirectory() const { return directory_; }
    [[nodiscard]] Path getPath(const std::string& name) const;
    /// The names that createRecording() gave, oldest first. A file with another name is the
    /// player's.
    [[nodiscard]] std::vector<std::string> listRecordings() const;
    /// Creates an empty, locked file whose name sorts after all others, whatever the clock says.
    /// Returns the name and the file, or throws an Error.
    [[nodiscard]] std::pair<std::string, Fd> createRecording() const;

    /// The recordings that can be continued, last played first. Those in use come last.
    [[nodiscard]] std::vector<std::string> listUnfinished() const;
    /// Makes `name` the last played, in place of `replacedName` if given, and drops the oldest past
    /// unfinishedCount. Throws an Error.
    void markUnfinished(const std::string& name, const std::string& replacedName = {}) const;
    void markFinished(const std::string& name) const;

    /// Removes those of `expendable` that are not recent, not unfinished and not open anywhere.
    void prune(const std::set<std::string>& expendable) const;
    /// Gives a recording a second name that is never pruned, and returns its path.
    [[nodiscard]] Path pinRecording(const std::string& name) const;

private:
    struct Marker {
        /// Higher for a later one.
        long sequence;
        std::string name;
        Path file;
    };

    RecordingStore() = default;
    /// Last played first.
    [[nodiscard]] std::vector<Marker> readMarkers() const;

    Path directory_;
};

} // namespace arcade
