#include "core/app/devices/SoundPlayer.hpp"

#include "core/base/Error.hpp"
#include "core/engine/media/MediaLoader.hpp"
#include "core/model/ClipPlayback.hpp"

#include <utility>

namespace arcade {
namespace {

/// An audio module's table, as the methods that playClips() calls.
struct ClipOutput {
    IAudio& audio;
    const ClipExtension& table;

    void playEffect(AudioClip clip, float gain) { table.playEffect(&audio, clip, gain); }
    void stopEffects(AudioClip clip) { table.stopEffects(&audio, clip); }
    void syncMusic(AudioClip clip, double seconds, float gain, bool loops) {
        table.syncMusic(&audio, clip, seconds, gain, loops);
    }
    void stopMusic() { table.stopMusic(&audio); }
};

} // namespace

void SoundPlayer::updateSounds(const std::shared_ptr<const LoadedMedia>& media) {
    if (media != media_) {
        clips_.releaseClips(&audio_);
        sounds_.clear();
        soundClips_.clear();
        media_ = media;
        job_ = std::make_unique<DecodeJob>(listSoundItems(*media));
    } else if (job_ && job_->isFinished()) {
        sounds_ = std::exchange(job_, nullptr)->waitForResults();
        for (const DecodeResult& sound : sounds_) {
            soundClips_.push_back({sound.samples.data(), sound.dimensions[0], sound.dimensions[1]});
        }
    }
}

void SoundPlayer::play(const std::shared_ptr<const LoadedMedia>& media,
                       const abi::AudioState& state, std::span<const abi::SoundEvent> events,
                       int volume) {
    updateSounds(media);
    ClipOutput output{audio_, clips_};
    playClips(output, soundClips_, state, events, volume);
}

void SoundPlayer::stopAll() {
    if (job_) {
        // Nothing would reap the process. The next play() starts it again.
        job_.reset();
        media_.reset();
    }
    clips_.stopMusic(&audio_);
    for (const AudioClip clip : soundClips_) {
        clips_.stopEffects(&audio_, clip);
    }
}

} // namespace arcade
