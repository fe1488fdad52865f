#include "core/os/FileWatcher.hpp"

#include <sys/inotify.h>
#include <sys/stat.h>
#include <unistd.h>

#include <filesystem>
#include <system_error>
#include <utility>

namespace arcade {
namespace {

constexpr Duration scanInterval = 250ms;

} // namespace

FileWatcher::FileWatcher() : inotify_(inotify_init1(IN_NONBLOCK | IN_CLOEXEC)) {}

void FileWatcher::add(const Path& directory) {
    std::error_code error;
    const Path canonical = std::filesystem::canonical(directory, error);
    if (!std::filesystem::is_directory(canonical, error) ||
        scannedDirectories_.contains(canonical)) {
        return;
    }
    const int watch = inotify_add_watch(inotify_.get(), canonical.c_str(),
                                        IN_CLOSE_WRITE | IN_MOVE | IN_DELETE | IN_ONLYDIR);
    if (watch >= 0) {
        watchedDirectories_[watch] = canonical;
    } else {
        const Listing listing = scanDirectory(canonical);
        scannedDirectories_[canonical] = {listing, listing};
        nextScanTime_ = nextScanTime_.value_or(Clock::now() + scanInterval);
    }
}

std::vector<Path> FileWatcher::readChanges(const Poller& poller) {
    std::vector<Path> files;
    alignas(inotify_event) char buffer[4096];
    const ssize_t count =
        poller.isReady(inotify_.get()) ? read(inotify_.get(), buffer, sizeof buffer) : 0;
    for (ssize_t offset = 0; offset < count;) {
        const auto* event = reinterpret_cast<const inotify_event*>(buffer + offset);
        if (event->len > 0) {
            files.push_back(watchedDirectories_[event->wd] / event->name);
        }
        offset += static_cast<ssize_t>(sizeof *event + event->len);
    }
    if (nextScanTime_ && *nextScanTime_ <= Clock::now()) {
        appendScannedChanges(files);
        nextScanTime_ = Clock::now() + scanInterval;
    }
    return files;
}

void FileWatcher::registerPollSources(Poller& poller) const {
    poller.addReadable(inotify_.get());
    poller.addDeadline(nextScanTime_);
}

FileWatcher::Listing FileWatcher::scanDirectory(const Path& directory) {
    Listing listing;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(directory, error), end; entry != end;
         entry.increment(error)) {
        if (struct stat status{};
            stat(entry->path().c_str(), &status) == 0 && S_ISREG(status.st_mode)) {
            listing[entry->path()] = {static_cast<std::int64_t>(status.st_ino), status.st_size,
                                      status.st_mtim.tv_sec, status.st_mtim.tv_nsec};
        }
    }
    return listing;
}

/// A change is reported once two scans agree on it, so that a half-written file is not loaded.
void FileWatcher::appendScannedChanges(std::vector<Path>& files) {
    for (auto& [directory, listings] : scannedDirectories_) {
        const Listing previous = std::exchange(listings.lastScan, scanDirectory(directory));
        for (const auto& [file, status] : listings.lastScan) {
            if (previous.contains(file) && previous.at(file) == status &&
                std::exchange(listings.reported[file], status) != status) {
                files.push_back(file);
            }
        }
        std::erase_if(listings.reported, [&](const auto& entry) {
            const bool isRemoved =
                !listings.lastScan.contains(entry.first) && !previous.contains(entry.first);
            if (isRemoved) {
                files.push_back(entry.first);
            }
            return isRemoved;
        });
    }
}

} // namespace arcade
