#include "core/app/storage/RecordingStore.hpp"
#include "core/app/storage/ScoreDatabase.hpp"
#include "core/app/storage/ScoreSync.hpp"
#include "core/app/storage/Settings.hpp"
#include "core/app/storage/StorageId.hpp"
#include "core/app/ui/NotificationQueue.hpp"
#include "core/base/Text.hpp"
#include "core/cli/Commands.hpp"
#include "core/cli/Output.hpp"
#include "core/engine/modules/ModuleRegistry.hpp"
#include "core/engine/simulation/PreviewCache.hpp"
#include "core/model/Scoring.hpp"
#include "core/os/Paths.hpp"

namespace arcade {
namespace {

/// Scores persist after their game is removed, so `game` is first tried as a storage id.
std::vector<Score> readScores(const std::string& game, bool includesAll) {
    const auto read = [&](const std::string& storageId) {
        std::vector<Score> scores;
        readScoreDatabase(100ms, [&](ScoreTables& tables) {
            scores = includesAll ? tables.selectAll(storageId) : tables.selectAllTops(storageId);
        });
        return scores;
    };
    if (std::vector<Score> scores = read(game); game.empty() || !scores.empty()) {
        return scores;
    }
    const ModuleInfo file = ModuleRegistry().find(game, ModuleKind::Game);
    PreviewCache previews;
    previews.load({file});
    const Preview& preview = *previews.find(file.path);
    if (!preview.info) {
        throw Error(preview.error);
    }
    return read(resolveStorageId(preview.info->id, file.path));
}

/// Calls `visit` with each score and its 1-based rank in its table.
template <class Visitor> void forEachRankedScore(const std::vector<Score>& scores, Visitor visit) {
    const Score* previous = nullptr;
    int rank = 0;
    for (const Score& score : scores) {
        const bool sameTable = previous != nullptr && previous->game == score.game &&
                               previous->options == score.options &&
                               previous->assisted == score.assisted;
        rank = sameTable ? rank + 1 : 1;
        previous = &score;
        visit(score, rank);
    }
}

Json describeScores(const std::vector<Score>& scores) {
    Json rows = Json::array();
    forEachRankedScore(scores, [&](const Score& score, int rank) {
        const Path recording = rank <= ScoreTables::topCount
                                   ? RecordingStore(score.game).getPath(score.recording)
                                   : Path();
        rows.push_back(
            {{"game", score.game},
             {"options", score.options},
             {"assisted", score.assisted},
             {"rank", rank},
             {"player", score.player},
             {"score", score.value},
             {"time", score.time},
             {"recording",
              !recording.empty() && fileExists(recording) ? Json(recording.native()) : Json()}});
    });
    return {{"scores", std::move(rows)}};
}

std::string formatScoreTables(const std::vector<Score>& scores) {
    std::string text;
    forEachRankedScore(scores, [&](const Score& score, int rank) {
        if (rank == 1) {
            text += fmt::format(
                "\n{}{}{}\n", score.title, score.options.empty() ? "" : " (" + score.options + ")",
                score.assisted ? ", assisted (rewind, save state, reload or slow motion)" : "");
        }
        text += fmt::format(
            "{:>4}  {} {:>10}  {}\n", rank, padText(score.player, maxPlayerNameWidth),
            formatScore(score.value, score.unit), formatLocalTime(score.time, "%Y-%m-%d %H:%M"));
    });
    return text.empty() ? "No scores yet.\n" : text.substr(1);
}

} // namespace

void scoresCommand(const std::string& game, bool json) {
    // If the database cannot be written, it may still be read.
    std::ignore = catchError([] { synchronizeScores({}, {}, printError); });
    const std::vector<Score> all = readScores(game, json);
    json ? printJson(describeScores(all)) : print(formatScoreTables(all));
}

} // namespace arcade
