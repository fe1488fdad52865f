#pragma once

#include "core/app/ui/DeviceController.hpp"
#include "core/app/ui/Navigator.hpp"
#include "core/app/ui/PlayerProfile.hpp"
#include "core/app/ui/Screen.hpp"
#include "core/engine/recording/Playback.hpp"
#include "core/engine/session/TickClock.hpp"
#include "core/render/GameView.hpp"

namespace arcade {

/// Shows a recording's frames. It runs no game.
class ReplayScreen final : public Screen {
public:
    /// Throws an Error if the file cannot be read.
    ReplayScreen(Navigator& navigator, PlayerProfile& profile, DeviceController& devices,
                 WarningCallback warn, const Path& file);

    void draw(ICanvas& canvas) override;
    void handleEvent(const InputEvent& event) override;
    [[nodiscard]] Activity getActivity() const override {
        return playing_                          ? Activity::Running
               : tick_ == recording_.getLength() ? Activity::Stopped
                                                 : Activity::Idle;
    }
    InputMode getInputMode() override { return profile_.getMenuInputMode(); }
    [[nodiscard]] std::optional<Rect> getSidebarArea() const override {
        return view_.getSidebarArea();
    }
    bool update() override;
    void registerPollSources(Poller& poller) const override;

private:
    void seekToTick(std::int64_t tick);
    void setPlaying(bool playing);

    Navigator& navigator_;
    PlayerProfile& profile_;
    DeviceController& devices_;
    WarningCallback warn_;
    Recording recording_;
    Playback playback_{recording_};
    TickClock clock_;
    Tick tick_ = 0;
    double speed_ = 1;
    bool playing_ = true;
    DecodedFrame decoded_;
    GameView view_;
};

} // namespace arcade
