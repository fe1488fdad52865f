#pragma once

#include "core/app/devices/AudioManager.hpp"
#include "core/app/devices/DisplayManager.hpp"
#include "core/app/devices/GamepadManager.hpp"
#include "core/app/storage/SettingsStore.hpp"
#include "core/app/ui/Feedback.hpp"
#include "core/app/ui/NotificationQueue.hpp"
#include "core/model/GameInfo.hpp"

#include <span>

namespace arcade {

/// What a screen can do with the devices. Errors become notifications.
class DeviceController {
public:
    DeviceController(DisplayManager& displays, GamepadManager& gamepads, AudioManager& audio,
                     const SettingsStore& settings, NotificationQueue& notifications)
        : displays_(displays), gamepads_(gamepads), audio_(audio), settings_(settings),
          notifications_(notifications) {}

    /// At the player's volume.
    void playTone(const Tone& tone);
    /// Applies `events` and the music of `state`, at the player's volume. Call it on every tick.
    void playSounds(const GameInfo& game, const abi::AudioState& state,
                    std::span<const abi::SoundEvent> events);
    void playFeedback(Feedback feedback);
    /// `step` is 1 or -1.
    void cycleDisplay(int step);
    /// Switches to a display, gamepad or audio module. Returns false if `trust` does not allow it.
    bool useDevice(const ModuleInfo& device, TrustPolicy trust);
    [[nodiscard]] const Path& getDisplayPath() const { return displays_.getModule().path; }
    [[nodiscard]] bool isWindow() const { return displays_.getModule().surface == Surface::Window; }
    bool isFullScreen() { return displays_.isFullScreen(); }
    void toggleFullScreen() { displays_.toggleFullScreen(); }

private:
    DisplayManager& displays_;
    GamepadManager& gamepads_;
    AudioManager& audio_;
    const SettingsStore& settings_;
    NotificationQueue& notifications_;
};

} // namespace arcade
