#pragma once

#include "core/engine/session/Demo.hpp"
#include "core/engine/session/TickClock.hpp"
#include "core/engine/simulation/PreviewCache.hpp"

#include <arcade/device/IDisplay.hpp>

#include <memory>
#include <optional>
#include <variant>

namespace arcade {

/// The menu's view of the selected game: a still frame for the chosen options, and a demo. If
/// either fails, the default preview is shown.
class PreviewPlayer {
public:
    static constexpr Tick maxDemoTicks = 20 * abi::ticksPerSecond;
    /// So that scrolling through the games starts no demo.
    static constexpr Duration demoDelay = 400ms;

    struct Subject {
        Path game;
        OptionValues options;

        bool operator==(const Subject&) const = default;
    };

    /// Does nothing if `subject` is already selected. `info` describes its game.
    void select(const Subject& subject, const GameInfo& info);
    void clear();
    /// Plays `recording` after demoDelay, or the game's own demo if that is empty or unreadable.
    /// Each selection plays once.
    void scheduleDemo(Path recording, TimePoint now);
    void stopDemo() { state_ = Finished{}; }
    [[nodiscard]] bool isPlaying() const { return std::holds_alternative<Playing>(state_); }

    /// Never blocks on the game. Returns true if a redraw is needed.
    bool update(TimePoint now);
    void registerPollSources(Poller& poller) const;
    /// `defaultPreview` is the one for the game's default options.
    void draw(ICanvas& canvas, Rect area, const Preview& defaultPreview) const;

private:
    struct Unscheduled {};
    struct Scheduled {
        TimePoint startTime;
        Path recording;
    };
    struct Playing {
        std::unique_ptr<Demo> demo;
        TickClock clock;
        Tick requestedTick = 0;
        std::string packedFrame;
        DecodedFrame frame;
    };
    struct Finished {};

    bool updateStill();
    bool updateDemo(Playing& playing, TimePoint now);

    Subject subject_;
    /// Runs the game up to its preview frame, with options other than its defaults.
    std::unique_ptr<Simulation> stillJob_;
    std::optional<Preview> still_;
    std::variant<Unscheduled, Scheduled, Playing, Finished> state_;
};

} // namespace arcade
