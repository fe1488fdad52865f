#pragma once

#include "core/os/BackgroundJob.hpp"

#include <set>
#include <string>
#include <vector>

namespace arcade {

struct SaveUpdate {
    /// The game's storage id.
    std::string game;
    /// The writer: the session's id and the stem of the game's file.
    std::string session, stem;
    /// The save that `bytes` was derived from.
    std::string base;
    std::string bytes;
};

/// Each game's save, a file each. A save is replaced only by one that was derived from it; any
/// other goes to a file beside it. Only flush() blocks, and nothing throws: errors go to `warn`.
class SaveStore {
public:
    explicit SaveStore(WarningCallback warn) : warn_(std::move(warn)) {}

    /// Empty if there is none or it cannot be read.
    std::string readSave(const std::string& game);
    void writeSave(SaveUpdate update);

    void update() { acceptResult(job_.takeResult()); }
    void registerPollSources(Poller& poller) const { job_.registerPollSources(poller); }
    /// Blocks until all is written, or has failed once more.
    void flush();

private:
    struct WriteResult {
        std::size_t writtenCount = 0;
        std::vector<std::string> warnings;
    };

    void startJob();
    bool acceptResult(std::optional<WriteResult> result);

    WarningCallback warn_;
    std::set<std::string> shownWarnings_;
    /// In order. The job is writing the first `submittedCount_`.
    std::vector<SaveUpdate> pending_;
    std::size_t submittedCount_ = 0;
    BackgroundJob<WriteResult> job_;
};

} // namespace arcade
