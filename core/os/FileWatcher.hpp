#pragma once

#include "core/os/Fd.hpp"
#include "core/os/Files.hpp"
#include "core/os/Poller.hpp"

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <vector>

namespace arcade {

/// Reports the files that were written, moved or removed. Where inotify is unavailable or its
/// limits are reached, it scans the directory periodically instead.
class FileWatcher {
public:
    FileWatcher();

    /// A `directory` that does not exist is ignored.
    void add(const Path& directory);
    /// Returns the files changed since the last call, each under its directory's canonical path.
    std::vector<Path> readChanges(const Poller& poller);
    void registerPollSources(Poller& poller) const;

private:
    /// The inode, size and modification time of each regular file.
    using Listing = std::map<Path, std::array<std::int64_t, 4>>;

    struct ScannedDirectory {
        Listing reported, lastScan;
    };

    static Listing scanDirectory(const Path& directory);
    void appendScannedChanges(std::vector<Path>& files);

    Fd inotify_;
    std::map<int, Path> watchedDirectories_;
    std::map<Path, ScannedDirectory> scannedDirectories_;
    std::optional<TimePoint> nextScanTime_;
};

} // namespace arcade
