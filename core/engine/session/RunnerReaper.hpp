#pragma once

#include "core/engine/session/GameSession.hpp"

#include <deque>
#include <memory>

namespace arcade {

/// Owns the runners of closed sessions, so that nobody waits while their games are destroyed. The
/// last one is kept, so that its session can be continued at once.
class RunnerReaper {
public:
    /// `recording` is the file that continues the session, or empty.
    void add(SuspendedGame game, const Path& recording);
    /// The kept game if it belongs to `recording`. Otherwise that game is unloaded.
    SuspendedGame takeSuspended(const Path& recording);

    /// Never blocks. Throws the GameFault of a game that failed while it was being destroyed.
    void update();
    void registerPollSources(Poller& poller) const;
    [[nodiscard]] bool isEmpty() const { return exiting_.empty() && !kept_.simulation; }

private:
    void unloadKept();

    SuspendedGame kept_;
    Path keptRecording_;
    std::deque<std::unique_ptr<SeekableSimulation>> exiting_;
};

} // namespace arcade
