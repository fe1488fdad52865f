#include "core/app/ui/ScoreStanding.hpp"

#include "core/app/storage/ScoreDatabase.hpp"
#include "core/model/Scoring.hpp"

#include <algorithm>
#include <utility>

namespace arcade {

bool ScoreStanding::update(ScoreStore& scores, const RecordingHeader& header,
                           const std::string& sessionId) {
    sessionId_ = sessionId;
    if (std::exchange(revision_, scores.getRevision()) == scores.getRevision()) {
        return false;
    }
    const std::string options = formatOptions(header.choices);
    unassistedScores_ = scores.getTopScores(header.getStorageId(), options, false);
    assistedScores_ = scores.getTopScores(header.getStorageId(), options, true);
    return true;
}

std::optional<int> ScoreStanding::getBest() const {
    const auto best = std::ranges::find_if(
        unassistedScores_, [this](const Score& score) { return score.session != sessionId_; });
    return best != unassistedScores_.end() ? std::optional(best->value) : std::nullopt;
}

bool ScoreStanding::isNewBest(const RecordingHeader& header, const DecodedFrame& frame) const {
    if (!revision_ || header.assisted || !hasScore(header.game, frame.head)) {
        return false;
    }
    const std::optional<int> best = getBest();
    return best ? isBetterScore(frame.status.score, *best, header.game.ranking)
                : frame.status.over != 0 && frame.status.score > 0;
}

std::optional<int> ScoreStanding::getRank(const RecordingHeader& header,
                                          const DecodedFrame& frame) const {
    const int value = frame.status.score;
    const Ranking ranking = header.game.ranking;
    if (!hasScore(header.game, frame.head) || (value == 0 && ranking == Ranking::HighestFirst)) {
        return std::nullopt;
    }
    int rank = 1;
    for (const Score& score : header.assisted ? assistedScores_ : unassistedScores_) {
        if (score.session != sessionId_) {
            // Of equal scores the earlier ranks first.
            rank += isBetterScore(value, score.value, ranking) ? 0 : 1;
        } else if (isBetterScore(score.value, value, ranking)) {
            // A session has one row, which keeps its best ending.
            return std::nullopt;
        }
    }
    return rank <= ScoreTables::topCount ? std::optional(rank) : std::nullopt;
}

} // namespace arcade
