#include "core/app/ui/DeviceController.hpp"

namespace arcade {

void DeviceController::playTone(const Tone& tone) {
    if (const Settings& settings = settings_.getSettings(); !settings.mute && settings.volume > 0) {
        audio_.playTone(tone, settings.volume);
    }
}

void DeviceController::playSounds(const GameInfo& game, const abi::AudioState& state,
                                  std::span<const abi::SoundEvent> events) {
    const Settings& settings = settings_.getSettings();
    if (!game.media || game.mediaInfo->getSounds().empty() || settings.mute ||
        settings.volume == 0) {
        return;
    }
    try {
        if (SoundPlayer* player = audio_.findSoundPlayer()) {
            player->play(game.media, state, events, settings.volume);
        }
    } catch (const Error& error) {
        notifications_.showWarning(error.what());
    }
}

void DeviceController::playFeedback(Feedback feedback) {
    for (const Tone& tone : getTones(feedback)) {
        playTone(tone);
    }
}

void DeviceController::cycleDisplay(int step) {
    if (const std::string reasons = displays_.cycle(step); !reasons.empty()) {
        notifications_.showWarning("Cannot open " + reasons);
    }
}

bool DeviceController::useDevice(const ModuleInfo& device, TrustPolicy trust) {
    try {
        if (device.kind != ModuleKind::Display) {
            device.kind == ModuleKind::Audio ? audio_.loadModule(device, trust)
                                             : gamepads_.loadModule(device, trust);
            notifications_.showInfo("Using " + device.title);
        } else if (device.path != getDisplayPath()) {
            displays_.open(device, trust);
        }
    } catch (const UntrustedModuleError&) {
        return false;
    } catch (const Error& error) {
        notifications_.showWarning(fmt::format("Cannot open {}", error.what()));
    }
    return true;
}

} // namespace arcade
