#include "core/app/storage/ScoreSync.hpp"

#include "core/app/storage/RecordingStore.hpp"
#include "core/app/storage/ScoreDatabase.hpp"
#include "core/engine/recording/Playback.hpp"
#include "core/os/FileLock.hpp"

#include <sys/stat.h>

#include <map>

namespace arcade {
namespace {

/// Also flushes the file to the disk, so that no row outlasts its recording in a power cut.
std::optional<Score> readFinalScore(const RecordingStore& store, const std::string& name) {
    const Path path = store.getPath(name);
    Fd file = openFile(path, O_RDONLY);
    struct stat status{};
    checkSyscall(fstat(file.get(), &status), path.native());
    fdatasync(file.get());
    const Recording recording(ChunkFile(std::move(file), path));
    if (RecordingStore(recording.getHeader().getStorageId()).getDirectory() !=
        store.getDirectory()) {
        throwError("{}: a recording of another game", path.native());
    }
    return makeScore(name, recording.getHeader(), recording.getLength(),
                     Playback(recording).getFrame(recording.getLength()), status.st_mtime);
}

/// Returns the names of the recordings that are counted. One that cannot be read never is.
std::set<std::string> countRecordings(ScoreTables& tables, const RecordingStore& store) {
    const std::string directory = store.getDirectory().filename();
    std::set<std::string> missing = tables.selectCounted(directory);
    std::set<std::string> counted;
    for (const std::string& name : store.listRecordings()) {
        if (missing.erase(name) > 0) {
            counted.insert(name);
        } else if (isFileLocked(store.getPath(name))) {
            continue;
        } else if (const auto score = catchError([&] { return readFinalScore(store, name); })) {
            if (*score) {
                tables.addScore(**score);
            }
            tables.setCounted(directory, name, true);
            counted.insert(name);
        }
    }
    for (const std::string& name : missing) {
        tables.setCounted(directory, name, false);
    }
    return counted;
}

} // namespace

void synchronizeScores(const std::vector<Score>& scores, const std::vector<std::string>& endedGames,
                       const WarningCallback& warn, const std::vector<PlayerRename>& renames) {
    const std::vector<RecordingStore> stores = RecordingStore::listAll();
    if (scores.empty() && stores.empty() && !scoreDatabaseExists()) {
        return;
    }
    // By directory: the recordings that the database knows to be in no top ten.
    std::map<Path, std::set<std::string>> expendable;
    const auto write = [&](ScoreTables& tables) {
        for (const Score& score : scores) {
            tables.addScore(score);
        }
        for (const RecordingStore& store : stores) {
            expendable[store.getDirectory()] = countRecordings(tables, store);
        }
        for (const PlayerRename& rename : renames) {
            tables.renamePlayer(rename);
        }
        for (const std::string& game : endedGames) {
            for (const Score& score : tables.selectAllTops(game)) {
                expendable[RecordingStore(game).getDirectory()].erase(score.recording);
            }
        }
    };
    writeScoreDatabase(write, warn);
    for (const std::string& game : endedGames) {
        const RecordingStore store(game);
        store.prune(expendable[store.getDirectory()]);
    }
}

} // namespace arcade
