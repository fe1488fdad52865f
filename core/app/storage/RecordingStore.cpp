#include "core/app/storage/RecordingStore.hpp"

#include "core/os/FileLock.hpp"
#include "core/os/Paths.hpp"

#include <algorithm>
#include <cstdlib>
#include <ranges>

namespace arcade {
namespace {

constexpr std::string_view recordingExtension = ".arcrec";
/// `NAME.unfinished` holds a sequence number. Release 0.1.0 has one file `unfinished` with the
/// name.
constexpr std::string_view markerSuffix = "unfinished";
constexpr std::string_view nameShape = "00000000-000000-000000";

bool isStoreName(std::string name) {
    std::ranges::replace_if(name, [](char byte) { return byte >= '0' && byte <= '9'; }, '0');
    return name == nameShape;
}

/// Adds one to the digits of `name`.
std::string getNextName(std::string name) {
    for (char& digit : name | std::views::reverse) {
        if (digit == '9') {
            digit = '0';
        } else if (digit != '-') {
            ++digit;
            break;
        }
    }
    return name;
}

} // namespace

RecordingStore::RecordingStore(const std::string& storageId)
    : directory_(getDataDirectory() / "recordings" / makeFileName(storageId)) {}

std::vector<RecordingStore> RecordingStore::listAll() {
    std::vector<RecordingStore> stores;
    for (Path& directory : listFiles(getDataDirectory() / "recordings", "")) {
        stores.push_back({});
        stores.back().directory_ = std::move(directory);
    }
    return stores;
}

Path RecordingStore::getPath(const std::string& name) const {
    return directory_ / Path(name + std::string(recordingExtension)).filename();
}

std::vector<std::string> RecordingStore::listRecordings() const {
    std::vector<std::string> names;
    for (const Path& file : listFiles(directory_, recordingExtension)) {
        if (isStoreName(file.stem())) {
            names.push_back(file.stem());
        }
    }
    return names;
}

std::pair<std::string, Fd> RecordingStore::createRecording() const {
    const std::vector<std::string> names = listRecordings();
    for (std::string name =
             std::max(makeTimestamp(), names.empty() ? "" : getNextName(names.back()));
         ; name = getNextName(name)) {
        Expected<Fd> file =
            catchError([&] { return openFile(getPath(name), O_RDWR | O_CREAT | O_EXCL); });
        if (file) {
            lockFile(*file, getPath(name));
            return {name, std::move(*file)};
        }
        if (file.error().values.actual != EEXIST) {
            throw Error(file.error());
        }
    }
}

std::vector<RecordingStore::Marker> RecordingStore::readMarkers() const {
    std::vector<Marker> markers;
    for (const Path& file : listFiles(directory_, markerSuffix)) {
        const std::string content =
            catchError([&] { return readFile(file, mebibyte); }).value_or("");
        markers.push_back(
            file.filename() == markerSuffix
                ? Marker{0, content, file}
                : Marker{std::strtol(content.c_str(), nullptr, 10), file.stem(), file});
    }
    std::erase_if(markers,
                  [this](const Marker& marker) { return !fileExists(getPath(marker.name)); });
    std::ranges::stable_sort(markers, std::greater(), &Marker::sequence);
    return markers;
}

std::vector<std::string> RecordingStore::listUnfinished() const {
    std::vector<std::string> names;
    for (Marker& marker : readMarkers()) {
        names.push_back(std::move(marker.name));
    }
    std::ranges::stable_partition(
        names, [this](const std::string& name) { return !isFileLocked(getPath(name)); });
    return names;
}

void RecordingStore::markUnfinished(const std::string& name,
                                    const std::string& replacedName) const {
    const std::vector<Marker> earlier = readMarkers();
    const long sequence = earlier.empty() ? 1 : earlier.front().sequence + 1;
    replaceFile(directory_ / fmt::format("{}.{}", name, markerSuffix), std::to_string(sequence));
    markFinished(replacedName);
    // A session in progress is not counted, since it may yet finish. It stays the last played,
    // since it may be killed before it can mark itself again.
    for (std::size_t count = 0; const Marker& marker : readMarkers()) {
        const bool isInProgress = isFileLocked(getPath(marker.name));
        if (!isInProgress && ++count > unfinishedCount) {
            unlink(marker.file.c_str());
        } else if (isInProgress && marker.sequence > 0) {
            // Without O_CREAT, in case it has just finished.
            std::ignore = catchError([&] {
                writeAll(openFile(marker.file, O_WRONLY).get(), std::to_string(sequence + 1), name);
            });
        }
    }
}

void RecordingStore::markFinished(const std::string& name) const {
    for (const Marker& marker : readMarkers()) {
        if (marker.name == name) {
            unlink(marker.file.c_str());
        }
    }
}

void RecordingStore::prune(const std::set<std::string>& expendable) const {
    std::vector<std::string> names = listRecordings();
    names.resize(names.size() - std::min(names.size(), recentCount));
    const std::vector<std::string> unfinished = listUnfinished();
    for (const std::string& name : names) {
        if (expendable.contains(name) && !std::ranges::contains(unfinished, name)) {
            removeIfUnused(getPath(name));
        }
    }
}

Path RecordingStore::pinRecording(const std::string& name) const {
    const Path pinned = getPath(name + "-kept");
    return link(getPath(name).c_str(), pinned.c_str()) == 0 || errno == EEXIST ? pinned
                                                                               : getPath(name);
}

} // namespace arcade
