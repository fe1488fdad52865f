#include "core/engine/modules/UnpackedPackage.hpp"

#include "core/base/Error.hpp"
#include "core/os/Paths.hpp"

#include <sys/file.h>
#include <sys/stat.h>

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <ranges>
#include <vector>

namespace arcade {
namespace {

/// The cache keeps this many of the most recently used packages, and any that is in use.
constexpr int maxUnpackedCount = 8;

/// Not open if the directory is missing or the lock cannot be had.
Fd lockDirectory(const Path& directory, int operation) {
    Fd lock(open(directory.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
    return lock && TEMP_FAILURE_RETRY(flock(lock.get(), operation)) == 0 ? std::move(lock) : Fd();
}

void evictUnpackedPackages(const Path& cache) {
    std::error_code ignored;
    std::vector<std::pair<std::filesystem::file_time_type, Path>> entries;
    for (const Path& entry : listFiles(cache, "")) {
        entries.emplace_back(std::filesystem::last_write_time(entry, ignored), entry);
    }
    std::ranges::sort(entries, std::greater{});
    for (const Path& entry : entries | std::views::drop(maxUnpackedCount) | std::views::values) {
        if (const Fd lock = lockDirectory(entry, LOCK_EX | LOCK_NB)) {
            // Renamed first, so that an interrupted removal leaves no partial entry.
            const Path evicted = entry.native() + ".evicted";
            std::filesystem::rename(entry, evicted, ignored);
            std::filesystem::remove_all(evicted, ignored);
        }
    }
}

/// Creates `directory` atomically. If another process does so first, its copy stays.
void unpackAtomically(const Package& package, const Path& directory) {
    std::string staging = directory.native() + ".XXXXXX";
    checkSyscall(mkdtemp(staging.data()) == nullptr ? -1 : 0, directory.parent_path().native());
    const Fd lock = lockDirectory(staging, LOCK_SH);
    const Expected<void> result = catchError([&] { package.extractTo(staging); });
    std::error_code ignored;
    if (result) {
        std::filesystem::rename(staging, directory, ignored);
    }
    std::filesystem::remove_all(staging, ignored);
    if (!result) {
        throw Error(result.error());
    }
}

} // namespace

UnpackedPackage::UnpackedPackage(const Package& package) {
    createDirectories(getCacheDirectory() / "packages");
    const Path cache = std::filesystem::canonical(getCacheDirectory() / "packages");
    const Path directory = cache / package.getFingerprint();
    libraryPath_ = directory / package.getLibraryFileName();
    lock_ = lockDirectory(directory, LOCK_SH);
    if (lock_ && !fileExists(libraryPath_)) {
        std::error_code ignored;
        std::filesystem::remove_all(directory, ignored);
        lock_ = {};
    }
    if (!lock_) {
        unpackAtomically(package, directory);
        lock_ = lockDirectory(directory, LOCK_SH);
        evictUnpackedPackages(cache);
    }
    // The modification time orders evictions.
    futimens(lock_.get(), nullptr);
}

} // namespace arcade
