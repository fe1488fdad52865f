#pragma once

#include "core/app/devices/DeviceLoader.hpp"
#include "core/engine/modules/ModuleRegistry.hpp"
#include "core/os/Poller.hpp"

#include <arcade/device/Extensions.hpp>
#include <arcade/device/IGamepads.hpp>

#include <optional>
#include <string>

namespace arcade {

/// Owns the optional gamepad module. Without one there are no pad events.
class GamepadManager {
public:
    GamepadManager(const ModuleRegistry& registry, DeviceLoader& loader)
        : registry_(registry), loader_(loader) {}

    /// Loading takes milliseconds, so the main loop calls this after the first frame.
    void loadBundledModule();
    /// Throws an Error if `module` cannot be used.
    void loadModule(const ModuleInfo& module, TrustPolicy trust);

    bool pollEvent(DeviceEvent& event, const Poller& poller);
    [[nodiscard]] std::string getPadName(int pad) const { return gamepads_->nameOf(pad); }
    void registerPollSources(Poller& poller) const;

    /// Inhibits the screen saver from the first call with both flags until `isGameRunning` is
    /// false.
    void updateScreenSaver(bool isGameRunning, bool isPadInUse);

private:
    const ModuleRegistry& registry_;
    DeviceLoader& loader_;
    Device<IGamepads> gamepads_{nullptr, nullptr};
    const ScreenSaverExtension* screenSaver_ = nullptr;
    bool isScreenSaverInhibited_ = false;
    Wait wait_;
    std::optional<TimePoint> pollDeadline_;
};

} // namespace arcade
