#include "core/app/ui/ReplayScreen.hpp"

#include "core/model/Scoring.hpp"

#include <algorithm>

namespace arcade {

ReplayScreen::ReplayScreen(Navigator& navigator, PlayerProfile& profile, DeviceController& devices,
                           WarningCallback warn, const Path& file)
    : navigator_(navigator), profile_(profile), devices_(devices), warn_(std::move(warn)),
      recording_(file) {
    seekToTick(0);
    setPlaying(true);
}

void ReplayScreen::seekToTick(std::int64_t tick) {
    tick_ = static_cast<Tick>(std::clamp<std::int64_t>(tick, 0, recording_.getLength()));
    try {
        decoded_.unpack(playback_.getFrame(tick_), recording_.getHeader().game);
    } catch (const Error& error) {
        if (tick_ == 0) {
            throw;
        }
        // A corrupt frame ends playback at the last valid frame, and is not fatal to the host.
        warn_(error.what());
        tick_ = recording_.getLength();
    }
}

void ReplayScreen::setPlaying(bool playing) {
    playing_ = playing && tick_ < recording_.getLength();
    clock_.start(tick_, Clock::now(), speed_);
    if (!playing_ || speed_ != 1) {
        devices_.playSounds(recording_.getHeader().game, {}, {});
    }
}

bool ReplayScreen::update() {
    if (!playing_ || clock_.getDueTick(Clock::now()) == tick_) {
        return false;
    }
    seekToTick(clock_.getDueTick(Clock::now()));
    playing_ = tick_ < recording_.getLength();
    for (const Tone& tone : speed_ == 1 ? decoded_.tones : std::vector<Tone>{}) {
        devices_.playTone(tone);
    }
    if (speed_ == 1) {
        devices_.playSounds(recording_.getHeader().game, decoded_.scene.audio,
                            decoded_.scene.getSoundEvents());
    }
    return true;
}

void ReplayScreen::registerPollSources(Poller& poller) const {
    if (playing_) {
        poller.addDeadline(clock_.getDueTime(tick_ + static_cast<Tick>(std::max(1.0, speed_))));
    }
}

void ReplayScreen::handleEvent(const InputEvent& event) {
    const std::int64_t currentTick = tick_;
    const std::int64_t stride = playing_ ? 5 * abi::ticksPerSecond : 1;
    const Point size = navigator_.getCanvasSize();
    bool shouldPlay = playing_;
    if (event.presses(Command::Menu)) {
        return navigator_.closeScreen();
    }
    if (event.presses(Command::Pause) || event.presses(Command::Primary) ||
        event.presses(Command::Accept)) {
        seekToTick(tick_ == recording_.getLength() ? 0 : currentTick);
        shouldPlay = !shouldPlay;
    } else if (event.presses(Command::Left) || event.presses(Command::Right)) {
        seekToTick(event.presses(Command::Left) ? currentTick - stride : currentTick + stride);
    } else if (event.presses(Command::Rewind) || event.presses(Command::Restart)) {
        seekToTick(event.presses(Command::Rewind) ? currentTick - 5 * abi::ticksPerSecond : 0);
    } else if (event.presses(Command::Step)) {
        seekToTick(currentTick + 1);
        shouldPlay = false;
    } else if (event.presses(Command::Up) || event.presses(Command::Down)) {
        speed_ = std::clamp(event.presses(Command::Up) ? speed_ * 2 : speed_ / 2, 0.125, 64.0);
    } else if (event.kind == InputEvent::Kind::Click && event.y >= static_cast<float>(size.y - 1)) {
        seekToTick(static_cast<std::int64_t>(static_cast<double>(event.x) / size.x *
                                             recording_.getLength()));
    } else {
        return;
    }
    setPlaying(shouldPlay);
}

void ReplayScreen::draw(ICanvas& canvas) {

    const auto key = [&](Command command) { return profile_.getMenuHint(command); };
    const bool ended = tick_ == recording_.getLength();
    const std::string time = formatScore(static_cast<int>(tick_), ScoreUnit::Ticks);
    view_.draw(canvas, decoded_, recording_.getHeader().game,
               {.state = playing_ ? fmt::format("▶ {} x{}", time, speed_)
                         : ended  ? "End " + time
                                  : fmt::format("Tick {}", tick_),
                .hints = {{key(Command::Primary), playing_ ? "Pause" : "Play"},
                          {"← →", playing_ ? "Seek" : "Step"},
                          {"↑ ↓", "Speed"},
                          {key(Command::Menu), "Back"}},
                .footerRows = std::max(1, getFooterRowCount())});
    drawProgressBar(canvas, canvas.size().y - 1,
                    static_cast<double>(tick_) / std::max<Tick>(1, recording_.getLength()));
}

} // namespace arcade
