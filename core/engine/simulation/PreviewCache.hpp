#pragma once

#include "core/engine/simulation/Simulation.hpp"

#include <list>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace arcade {

/// The result of a short, sandboxed run of a game.
struct Preview {
    /// Absent if the game failed before it described itself.
    std::optional<GameInfo> info;
    DecodedFrame frame;
    /// Empty unless the game failed.
    std::string error;
};

/// Throws an Error if `frame`, which is packed, is malformed.
Preview makePreview(GameInfo info, std::string_view frame);
/// Previews and demos have seed 1 and no save.
SimulationConfig makePreviewConfig(const GameFile& game, const OptionValues& options);
/// The simulation is idle when it has reached the frame of the preview.
Simulation startPreview(const GameFile& game, const OptionValues& options = {});
/// Blocks until `game` has reached the frame of its preview. Throws a GameFault.
Simulation runPreview(const GameFile& game);
/// The GameInfo and the current frame, as the cache and a package store them.
std::string encodePreview(const Simulation& simulation);

/// Makes previews on demand, a few at a time, and caches them on disk. A package is never run: it
/// has its own preview.
class PreviewCache {
public:
    /// Null until the preview is ready. The call starts the job if a slot is free.
    const Preview* find(const Path& game);
    /// Blocks until the previews of all `games` are ready.
    void load(const std::vector<ModuleInfo>& games);
    /// A message if another game with a ready preview has the same id as `game`, else empty.
    [[nodiscard]] std::string describeIdConflict(const Path& game) const;

    /// Never blocks. Returns true if a preview has become ready.
    bool update();
    void registerPollSources(Poller& poller) const;
    /// Stops all jobs, so that a session has the processor to itself.
    void cancelJobs() { jobs_.clear(); }
    void invalidate(const Path& game);
    /// Until resumeSubprocesses(), find() gives null for a preview that needs a runner or a
    /// decoder.
    void deferSubprocesses() { isDeferring_ = true; }
    /// Returns true if a call of find() was deferred, and should be repeated.
    bool resumeSubprocesses();

private:
    struct Job {
        Path game;
        std::string cacheKey;
        Simulation simulation;
    };

    bool updateJob(Job& job);

    std::map<Path, Preview> previews_;
    std::list<Job> jobs_;
    std::set<Path> deferredGames_;
    bool isDeferring_ = false;
};

} // namespace arcade
