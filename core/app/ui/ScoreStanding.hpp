#pragma once

#include "core/app/storage/ScoreStore.hpp"
#include "core/model/DecodedFrame.hpp"

#include <optional>
#include <string>
#include <vector>

namespace arcade {

/// Compares a session's score with the stored ones for the same game and options.
class ScoreStanding {
public:
    /// Reads the tables again if `scores` has changed, and returns true if it did.
    bool update(ScoreStore& scores, const RecordingHeader& header, const std::string& sessionId);

    /// The best unassisted score of the other sessions.
    [[nodiscard]] std::optional<int> getBest() const;
    [[nodiscard]] bool isNewBest(const RecordingHeader& header, const DecodedFrame& frame) const;
    /// The rank, from 1, of the score of `frame` in its top ten. Empty if it is not listed there.
    [[nodiscard]] std::optional<int> getRank(const RecordingHeader& header,
                                             const DecodedFrame& frame) const;

private:
    std::vector<Score> unassistedScores_, assistedScores_;
    std::string sessionId_;
    std::optional<int> revision_;
};

} // namespace arcade
