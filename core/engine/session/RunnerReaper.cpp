#include "core/engine/session/RunnerReaper.hpp"

namespace arcade {
namespace {

/// Returns true if the simulation became idle in this call. After a fault it is null.
bool finishRequests(std::unique_ptr<SeekableSimulation>& simulation) {
    const bool wasIdle = simulation->isIdle();
    try {
        while (simulation->pollFrame()) {
        }
    } catch (const GameFault&) {
        simulation.reset();
        throw;
    }
    if (!wasIdle && simulation->isIdle()) {
        simulation->writeOutputLog();
    }
    return !wasIdle && simulation->isIdle();
}

} // namespace

void RunnerReaper::add(SuspendedGame game, const Path& recording) {
    unloadKept();
    kept_ = std::move(game);
    keptRecording_ = recording;
    if (!kept_.snapshot || recording.empty()) {
        unloadKept();
    }
}

SuspendedGame RunnerReaper::takeSuspended(const Path& recording) {
    if (recording != keptRecording_) {
        unloadKept();
    }
    return std::exchange(kept_, {});
}

void RunnerReaper::unloadKept() {
    constexpr std::size_t maxExitingCount = 8;
    if (kept_.simulation) {
        kept_.simulation->unload();
        exiting_.push_back(std::exchange(kept_, {}).simulation);
    }
    if (exiting_.size() > maxExitingCount) {
        exiting_.pop_front();
    }
}

void RunnerReaper::update() {
    if (kept_.simulation && finishRequests(kept_.simulation) &&
        !kept_.simulation->isInMemory(*kept_.snapshot)) {
        unloadKept();
    }
    for (std::size_t count = exiting_.size(); count > 0; --count) {
        std::unique_ptr<SeekableSimulation> simulation = std::move(exiting_.front());
        exiting_.pop_front();
        if (!finishRequests(simulation)) {
            exiting_.push_back(std::move(simulation));
        }
    }
}

void RunnerReaper::registerPollSources(Poller& poller) const {
    if (kept_.simulation) {
        kept_.simulation->registerPollSources(poller);
    }
    for (const std::unique_ptr<SeekableSimulation>& simulation : exiting_) {
        simulation->registerPollSources(poller);
    }
}

} // namespace arcade
