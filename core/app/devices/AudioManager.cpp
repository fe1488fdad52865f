#include "core/app/devices/AudioManager.hpp"

#include "core/os/Paths.hpp"

#include <utility>

namespace arcade {

void AudioManager::loadModule(const ModuleInfo& module, TrustPolicy trust) {
    Device<IAudio> next = loader_.create<IAudio>(module, trust);
    soundPlayer_.reset();
    audio_ = std::move(next);
    if (const auto* clips = loader_.findExtension<ClipExtension>(module)) {
        soundPlayer_.emplace(*audio_, *clips);
    }
    stopExtension_ = loader_.findExtension<StopTonesExtension>(module);
    isLoadAttempted_ = true;
}

void AudioManager::loadDefaultModule() {
    if (!std::exchange(isLoadAttempted_, true) && !isOverSsh()) {
        loadFirstBundledModule(*this, registry_.getModules(ModuleKind::Audio));
    }
}

SoundPlayer* AudioManager::findSoundPlayer() {
    loadDefaultModule();
    return soundPlayer_ ? &*soundPlayer_ : nullptr;
}

void AudioManager::playTone(const Tone& tone, int volume) {
    loadDefaultModule();
    if (audio_) {
        audio_->play(tone, volume);
    }
}

void AudioManager::stopTones() {
    if (soundPlayer_) {
        soundPlayer_->stopAll();
    }
    if (stopExtension_ != nullptr) {
        stopExtension_->stopTones(audio_.get());
    }
}

} // namespace arcade
