#pragma once

#include "core/app/storage/Score.hpp"
#include "core/os/BackgroundJob.hpp"

#include <optional>
#include <string>
#include <vector>

namespace arcade {

/// The main loop's access to the scores. Only flush() waits for the disk or a lock, and nothing
/// throws: an error goes to `warn`, and what was not written is tried again with the next write.
class ScoreStore {
public:
    explicit ScoreStore(WarningCallback warn) : warn_(std::move(warn)) {}

    /// The best of one table, best first, as last written.
    std::vector<Score> getTopScores(const std::string& game, const std::string& options,
                                    bool assisted);
    /// Grows each time that the tables may have changed.
    [[nodiscard]] int getRevision() const { return revision_; }

    /// Stores the `score`, if any, on which a session of `game` has ended.
    void submitResult(const std::string& game, std::optional<Score> score);
    /// Changes the player of a score that has been submitted.
    void renamePlayer(PlayerRename rename);
    /// Starts synchronizeScores() in the background.
    void requestSync();

    /// Returns true if the revision has changed.
    bool update();
    void registerPollSources(Poller& poller) const { job_.registerPollSources(poller); }
    /// Blocks until all is written, or has failed once more.
    void flush();

private:
    struct Batch {
        std::vector<Score> scores;
        std::vector<std::string> endedGames;
        std::vector<PlayerRename> renames;
    };
    struct SyncResult {
        /// Empty after a success.
        Batch unwritten;
        std::vector<std::string> warnings;
    };

    bool acceptResult(std::optional<SyncResult> result);
    void warnOnce(const std::string& text);

    WarningCallback warn_;
    std::string lastWarning_;
    Batch pending_;
    bool isSyncRequested_ = false;
    int revision_ = 0;
    BackgroundJob<SyncResult> job_;
};

} // namespace arcade
