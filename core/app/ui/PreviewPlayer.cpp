#include "core/app/ui/PreviewPlayer.hpp"

#include "core/app/ui/Thumbnail.hpp"
#include "core/engine/modules/Package.hpp"

namespace arcade {
namespace {

/// A demo is drawn 20 times a second, for a third of the processor time.
constexpr Tick ticksPerDemoFrame = 3;

} // namespace

void PreviewPlayer::clear() {
    subject_ = {};
    stillJob_.reset();
    still_.reset();
    state_ = Unscheduled{};
}

void PreviewPlayer::select(const Subject& subject, const GameInfo& info) {
    if (subject == subject_) {
        return;
    }
    clear();
    subject_ = subject;
    // A package's code runs only when the player starts it.
    if (subject.options != info.applyDefaults({}) && !isPackagePath(subject.game)) {
        std::ignore = catchError([&] {
            stillJob_ = std::make_unique<Simulation>(
                startPreview(openGameFile(subject.game), subject.options));
        });
    }
}

void PreviewPlayer::scheduleDemo(Path recording, TimePoint now) {
    if (std::holds_alternative<Unscheduled>(state_)) {
        state_ = Scheduled{now + demoDelay, std::move(recording)};
    }
}

bool PreviewPlayer::updateStill() {
    const Expected<void> result = catchError([this] {
        while (stillJob_->pollFrame()) {
        }
        if (stillJob_->isIdle()) {
            still_ = makePreview(stillJob_->getInfo(), stillJob_->getFrame());
        }
    });
    if (!result || still_) {
        stillJob_.reset();
    }
    return !stillJob_;
}

bool PreviewPlayer::updateDemo(Playing& playing, TimePoint now) {
    Demo& demo = *playing.demo;
    const Tick dueTick = playing.clock.getDueTick(now);
    if (dueTick > maxDemoTicks || demo.hasEnded()) {
        stopDemo();
        return true;
    }
    if (dueTick >= playing.requestedTick + ticksPerDemoFrame) {
        playing.requestedTick = dueTick;
        demo.requestFrame(dueTick);
    }
    const std::string& frame = demo.pollFrame();
    if (frame == playing.packedFrame) {
        return false;
    }
    playing.packedFrame = frame;
    playing.frame.unpack(frame, demo.getInfo());
    return true;
}

bool PreviewPlayer::update(TimePoint now) {
    bool changed = stillJob_ && updateStill();
    try {
        if (const auto* scheduled = std::get_if<Scheduled>(&state_);
            scheduled != nullptr && scheduled->startTime <= now) {
            if (auto demo = openDemo(subject_.game, subject_.options, scheduled->recording)) {
                state_.emplace<Playing>(std::move(demo)).clock.start(0, now);
            } else {
                stopDemo();
            }
        }
        if (auto* playing = std::get_if<Playing>(&state_)) {
            changed = updateDemo(*playing, now) || changed;
        }
    } catch (const Error&) {
        stopDemo();
        changed = true;
    }
    return changed;
}

void PreviewPlayer::registerPollSources(Poller& poller) const {
    if (stillJob_) {
        stillJob_->registerPollSources(poller);
    }
    if (const auto* scheduled = std::get_if<Scheduled>(&state_)) {
        poller.addDeadline(scheduled->startTime);
    } else if (const auto* playing = std::get_if<Playing>(&state_)) {
        poller.addDeadline(playing->clock.getDueTime(playing->requestedTick + ticksPerDemoFrame));
        playing->demo->registerPollSources(poller);
    }
}

void PreviewPlayer::draw(ICanvas& canvas, Rect area, const Preview& defaultPreview) const {
    if (const auto* playing = std::get_if<Playing>(&state_);
        playing != nullptr && !playing->packedFrame.empty()) {
        return drawThumbnail(canvas, area, playing->frame, playing->demo->getInfo());
    }
    // While the job runs, the frame for other options would flash.
    if (const Preview& preview = still_ ? *still_ : defaultPreview; !stillJob_) {
        drawThumbnail(canvas, area, preview.frame, *preview.info);
    }
}

} // namespace arcade
