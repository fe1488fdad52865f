#include "core/engine/netplay/RollbackSession.hpp"

#include <algorithm>

namespace arcade {

void requireSaved(const Snapshot& snapshot, const ModuleFile& game) {
    if (snapshot.getStatus() != SnapshotStatus::Saved) {
        throwError("{}: it cannot be played online, because it cannot be snapshotted: {}",
                   game.getPath().native(),
                   snapshot.getStatus() == SnapshotStatus::OutOfMemory
                       ? "it changes too much memory"
                       : "it has started a thread, or /proc is not available");
    }
}

RollbackSession::RollbackSession(SessionConfig config, const net::MatchStart& start,
                                 std::size_t playerCount, std::size_t localPlayer,
                                 Presentation& presentation)
    : config_(std::move(config)), localPlayer_(localPlayer),
      endTick_(std::min(start.endTick, maxTicks - maxInputDelay)),
      inputDelay_(std::min<Tick>(start.inputDelay, maxInputDelay)), resumeTick_(start.resumeTick),
      presentation_(presentation),
      simulation_({config_.game, config_.seed,
                   [this](const GameInfo& info) {
                       header_ = {config_.game->getStem(), config_.game->getHash(), info,
                                  config_.seed};
                       config_.prepare(header_);
                       return StartParameters{header_.choices, header_.save};
                   },
                   config_.connect}),
      inputs_(playerCount) {}

void RollbackSession::update() {
    if (hasEnded_) {
        return;
    }
    try {
        while (simulation_.pollFrame()) {
            acceptFrame();
        }
        if (hasStarted()) {
            mispredictedTick_ = std::min(mispredictedTick_, inputs_.takeEarliestChange());
            confirmFrames();
        }
        if (hasStarted() && !hasEnded_) {
            advanceClock();
            requestWork();
        }
    } catch (const Error& error) {
        const auto* fault = dynamic_cast<const GameFault*>(&error);
        header_.fault = fault != nullptr ? fault->getSummary() : error.what();
        close(EndReason::Fault);
        throw;
    }
}

void RollbackSession::registerPollSources(Poller& poller) const {
    if (hasEnded_) {
        return;
    }
    simulation_.registerPollSources(poller);
    if (isClockRunning_ && targetTick_ < getTickLimit()) {
        poller.addDeadline(clock_.getDueTime(targetTick_ + 1));
    }
}

void RollbackSession::close(EndReason reason) {
    if (!std::exchange(hasEnded_, true) && hasStarted()) {
        presentation_.setFrame(confirmedTick_, confirmed_.frame);
        config_.notifyObservers(&SessionObserver::onEnd, getConfirmedState(), reason);
    }
}

void RollbackSession::queueInput(const TimedInput& input) {
    if (MatchInputs::isAllowed(input.kind, localPlayer_)) {
        inputQueue_.push(input);
        isTickUrgent_ = isTickUrgent_ || input.kind == TimedInput::Kind::Press;
    }
}

void RollbackSession::acceptFrame() {
    const Tick tick = simulation_.getTick();
    if (!hasStarted()) {
        confirmed_ = {simulation_.getFrame(), simulation_.getSave()};
        presentation_ = {header_};
        presentation_.setFrame(0, confirmed_.frame);
        config_.notifyObservers(&SessionObserver::onStart, getConfirmedState());
    } else if (tick > confirmedTick_) {
        discardFramesAfter(tick - 1);
        scratchFrame_.unpack(simulation_.getFrame(), header_.game);
        predicted_.push_back(
            {simulation_.getFrame(), simulation_.getSave(), listSoundCues(scratchFrame_)});
        needsPresenting_ = true;
    }
}

void RollbackSession::discardFramesAfter(Tick tick) {
    predicted_.resize(
        std::min<std::size_t>(predicted_.size(), tick - std::min(tick, confirmedTick_)));
}

void RollbackSession::confirmFrames() {
    const Tick limit =
        std::min({inputs_.getFrontierWithout(localPlayer_), acknowledgedTick_, mispredictedTick_});
    for (; !predicted_.empty() && confirmedTick_ < limit; predicted_.pop_front()) {
        config_.notifyObservers(&SessionObserver::onInputs,
                                inputs_.merge(confirmedTick_, confirmedTick_ + 1));
        confirmed_ = std::move(predicted_.front());
        ++confirmedTick_;
        config_.notifyObservers(&SessionObserver::onFrame, getConfirmedState());
        // A player who rejoins does not hear the ticks that are being caught up.
        if (confirmedTick_ > resumeTick_) {
            soundFilter_.addConfirmed(confirmed_.cues, confirmedTick_, presentation_.sounds);
        }
    }
    if (validateFrame(confirmed_.frame).over != 0) {
        close(EndReason::GameOver);
    } else if (confirmedTick_ >= endTick_) {
        close(EndReason::Left);
    }
}

Tick RollbackSession::getTickLimit() const {
    return isPaused_ ? targetTick_ : std::min(endTick_, confirmedTick_ + maxPredictedTicks);
}

void RollbackSession::advanceClock() {
    const TimePoint now = config_.clock();
    if (isResuming()) {
        return;
    }
    if (!std::exchange(isClockRunning_, true)) {
        targetTick_ = std::min(endTick_, resumeTick_ - std::min(resumeTick_, inputDelay_));
        clock_.start(targetTick_, now);
        // Whatever the player held when they dropped is no longer held.
        if (config_.inputSource == nullptr) {
            std::ranges::for_each(inputs_.makeReleases(localPlayer_),
                                  std::bind_front(&InputQueue::push, &inputQueue_));
        }
    }
    // A press runs the next tick at once, but never more than one ahead of the clock.
    const Tick dueTick = clock_.advance(now, getTickLimit()) + (isTickUrgent_ ? 1 : 0);
    if (const Tick target = std::min(dueTick, getTickLimit()); target > targetTick_) {
        targetTick_ = target;
        isTickUrgent_ = false;
    }
    takeLocalInputs(targetTick_ + inputDelay_);
}

void RollbackSession::takeLocalInputs(Tick frontier) {
    if (const Tick begin = inputs_.getFrontier(localPlayer_); frontier > begin) {
        InputSource& source = config_.inputSource != nullptr ? *config_.inputSource : inputQueue_;
        inputs_.append(localPlayer_, source.takeInputs(begin, frontier), frontier);
    }
}

void RollbackSession::presentFrame() {
    const auto tick = static_cast<Tick>(confirmedTick_ + predicted_.size());
    // The frames in the middle of a rollback are not shown.
    if (!needsPresenting_ || (tick < presentation_.tick && !simulation_.isOver())) {
        return;
    }
    needsPresenting_ = false;
    presentation_.setFrame(tick, predicted_.empty() ? confirmed_.frame : predicted_.back().frame);
    std::vector<SoundCue> cues;
    for (const TickResult& result : predicted_) {
        cues.append_range(result.cues);
    }
    soundFilter_.addPredicted(cues, tick, presentation_.sounds);
}

void RollbackSession::rollBack() {
    while (snapshots_.back()->getTick() > mispredictedTick_) {
        snapshots_.pop_back();
    }
    discardFramesAfter(snapshots_.back()->getTick());
    simulation_.restore(snapshots_.back());
    mispredictedTick_ = maxTicks;
    ++rollbackCount_;
}

void RollbackSession::requestWork() {
    constexpr Tick snapshotInterval = 4;
    constexpr Tick maxBatchSize = 32;
    if (!simulation_.isIdle()) {
        return;
    }
    if (!snapshots_.empty()) {
        requireSaved(*snapshots_.back(), *config_.game);
    }
    const Tick tick = simulation_.getTick();
    if (mispredictedTick_ < tick) {
        return rollBack();
    }
    // The step below has every input that is known.
    mispredictedTick_ = maxTicks;
    inputs_.takeEarliestChange();
    presentFrame();

    const Tick frontier = inputs_.getFrontierWithout(localPlayer_);
    Tick target = std::min({targetTick_, tick + maxBatchSize, confirmedTick_ + maxPredictedTicks});
    if (target <= tick || simulation_.isOver()) {
        return;
    }
    if (target <= frontier || tick + snapshotInterval <= frontier) {
        target = std::min(target, frontier);
    } else {
        while (snapshots_.size() > 1 && snapshots_[1]->getTick() <= confirmedTick_) {
            snapshots_.pop_front();
        }
        if (snapshots_.empty() || tick >= snapshots_.back()->getTick() + snapshotInterval) {
            snapshots_.push_back(simulation_.save());
        }
        target = std::min(target, snapshots_.back()->getTick() + snapshotInterval);
    }
    simulation_.step(target, inputs_.merge(tick, target), FramePolicy::SendAll);
}

ConfirmedState RollbackSession::getConfirmedState() const {
    return {header_, confirmedTick_, confirmed_.frame, confirmed_.save, true};
}

} // namespace arcade
