#pragma once

#include "core/app/devices/DeviceLoader.hpp"
#include "core/app/devices/SoundPlayer.hpp"
#include "core/engine/modules/ModuleRegistry.hpp"

#include <arcade/device/Extensions.hpp>
#include <arcade/device/IAudio.hpp>

#include <optional>

namespace arcade {

/// Owns the optional audio module. Without one, tones are discarded.
class AudioManager {
public:
    AudioManager(const ModuleRegistry& registry, DeviceLoader& loader)
        : registry_(registry), loader_(loader) {}

    /// Throws an Error if `module` cannot be used.
    void loadModule(const ModuleInfo& module, TrustPolicy trust);
    /// The first call loads the bundled module.
    void playTone(const Tone& tone, int volume);
    /// Loads the bundled module as playTone() does. Null if there is no module that plays clips.
    SoundPlayer* findSoundPlayer();
    /// Ends the playing tones and sounds, and discards the delayed tones.
    void stopTones();

private:
    void loadDefaultModule();

    const ModuleRegistry& registry_;
    DeviceLoader& loader_;
    Device<IAudio> audio_{nullptr, nullptr};
    const StopTonesExtension* stopExtension_ = nullptr;
    std::optional<SoundPlayer> soundPlayer_;
    bool isLoadAttempted_ = false;
};

} // namespace arcade
