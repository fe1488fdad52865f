#include "core/app/storage/SaveStore.hpp"

#include "core/app/storage/ScoreDatabase.hpp"
#include "core/os/FileLock.hpp"
#include "core/os/Paths.hpp"

#include <algorithm>
#include <ranges>

namespace arcade {
namespace {

struct StoredSave {
    std::string session, stem, bytes;
};

Path getSaveFile(const std::string& game, const std::string& session = {}) {
    return getDataDirectory() / "saves" /
           (makeFileName(game) + (session.empty() ? "" : "." + session) + ".save");
}

StoredSave readStoredSave(const std::string& game, Duration busyTimeout) {
    StoredSave save;
    if (const Path file = getSaveFile(game); fileExists(file)) {
        const std::string content = readFile(file, mebibyte);
        ByteReader reader(content);
        return withErrorContext(file.native(), [&] {
            return StoredSave{std::string(reader.readString()), std::string(reader.readString()),
                              std::string(reader.readString())};
        });
    }
    readScoreDatabase(busyTimeout,
                      [&](ScoreTables& tables) { save.bytes = tables.selectSave(game); });
    return save;
}

void writeStoredSave(const Path& file, const StoredSave& save) {
    std::string content;
    for (const std::string* field : {&save.session, &save.stem, &save.bytes}) {
        writeString(content, *field);
    }
    replaceFile(file, content, SyncMode::Fsync);
}

void applyUpdate(const SaveUpdate& update, const WarningCallback& warn) {
    constexpr Duration timeout = 2s;
    const Fd lock = acquireLockFile(getDataDirectory() / "saves/.lock", timeout);
    const StoredSave save{update.session, update.stem, update.bytes};
    const Expected<StoredSave> stored =
        catchError([&] { return readStoredSave(update.game, timeout); });
    if (!stored || (stored->session != update.session && stored->bytes != update.base)) {
        const Path file = getSaveFile(update.game, update.session);
        writeStoredSave(file, save);
        return warn(fmt::format("{}, so this one's progress is in {}",
                                stored ? "Another session has changed the game's save"
                                       : stored.error().what(),
                                file.native()));
    }
    // The game's file has been renamed, or another game has taken its place.
    if (!stored->stem.empty() && stored->stem != update.stem) {
        writeStoredSave(getSaveFile(update.game, makeFileName(stored->stem)), *stored);
    }
    writeStoredSave(getSaveFile(update.game), save);
}

} // namespace

std::string SaveStore::readSave(const std::string& game) {
    for (const SaveUpdate& update : pending_ | std::views::reverse) {
        if (update.game == game) {
            return update.bytes;
        }
    }
    return catchError([&] { return readStoredSave(game, {}).bytes; }).value_or("");
}

void SaveStore::writeSave(SaveUpdate update) {
    if (pending_.size() > submittedCount_ && pending_.back().session == update.session &&
        pending_.back().game == update.game) {
        pending_.back().bytes = std::move(update.bytes);
    } else {
        pending_.push_back(std::move(update));
    }
    startJob();
}

void SaveStore::startJob() {
    if (job_.isRunning() || pending_.empty()) {
        return;
    }
    submittedCount_ = pending_.size();
    job_.start([updates = pending_] {
        WriteResult result;
        const auto addWarning = [&](const std::string& text) { result.warnings.push_back(text); };
        try {
            for (; result.writtenCount < updates.size(); ++result.writtenCount) {
                applyUpdate(updates[result.writtenCount], addWarning);
            }
        } catch (const Error& error) {
            addWarning(fmt::format("The game's progress is not saved yet: {}", error.what()));
        }
        return result;
    });
}

bool SaveStore::acceptResult(std::optional<WriteResult> result) {
    if (!result) {
        return false;
    }
    const bool hasNewUpdates = pending_.size() > std::exchange(submittedCount_, 0);
    pending_.erase(pending_.begin(),
                   pending_.begin() + static_cast<std::ptrdiff_t>(result->writtenCount));
    for (const std::string& text : result->warnings) {
        if (shownWarnings_.insert(text).second) {
            warn_(text);
        }
    }
    if (hasNewUpdates) {
        startJob();
    }
    return true;
}

void SaveStore::flush() {
    startJob();
    while (acceptResult(job_.waitForResult())) {
    }
}

} // namespace arcade
