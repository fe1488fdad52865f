#include "core/app/storage/ScoreStore.hpp"

#include "core/app/storage/ScoreDatabase.hpp"
#include "core/app/storage/ScoreSync.hpp"

namespace arcade {

std::vector<Score> ScoreStore::getTopScores(const std::string& game, const std::string& options,
                                            bool assisted) {
    std::vector<Score> scores;
    const Expected<void> result = catchError([&] {
        readScoreDatabase(
            {}, [&](ScoreTables& tables) { scores = tables.selectTop(game, options, assisted); });
    });
    // A lock passes, and the next write repairs and reports corruption.
    if (!result && result.error().code != ErrorCode::InUse &&
        result.error().code != ErrorCode::CorruptDatabase) {
        warnOnce(fmt::format("Scores are not read: {}", result.error().what()));
    }
    return scores;
}

void ScoreStore::submitResult(const std::string& game, std::optional<Score> score) {
    if (score) {
        pending_.scores.push_back(std::move(*score));
    }
    pending_.endedGames.push_back(game);
    requestSync();
}

void ScoreStore::renamePlayer(PlayerRename rename) {
    pending_.renames.push_back(std::move(rename));
    requestSync();
}

void ScoreStore::requestSync() {
    isSyncRequested_ = job_.isRunning();
    if (isSyncRequested_) {
        return;
    }
    job_.start([batch = std::exchange(pending_, {})] {
        SyncResult result;
        const auto addWarning = [&](const std::string& text) { result.warnings.push_back(text); };
        const auto outcome = catchError(
            [&] { synchronizeScores(batch.scores, batch.endedGames, addWarning, batch.renames); });
        if (!outcome && (!batch.scores.empty() || !batch.renames.empty())) {
            result.unwritten = batch;
            addWarning(fmt::format("Scores are not saved yet: {}", outcome.error().what()));
        }
        return result;
    });
}

bool ScoreStore::update() {
    return acceptResult(job_.takeResult());
}

void ScoreStore::flush() {
    if (!pending_.scores.empty() || !pending_.renames.empty()) {
        requestSync();
    }
    while (acceptResult(job_.waitForResult())) {
    }
}

bool ScoreStore::acceptResult(std::optional<SyncResult> result) {
    if (!result) {
        return false;
    }
    pending_.scores.append_range(result->unwritten.scores);
    pending_.endedGames.append_range(result->unwritten.endedGames);
    pending_.renames.insert_range(pending_.renames.begin(), result->unwritten.renames);
    for (const std::string& text : result->warnings) {
        warnOnce(text);
    }
    ++revision_;
    if (isSyncRequested_) {
        requestSync();
    }
    return true;
}

void ScoreStore::warnOnce(const std::string& text) {
    if (std::exchange(lastWarning_, text) != text) {
        warn_(text);
    }
}

} // namespace arcade
