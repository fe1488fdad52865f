#pragma once

#include "core/engine/media/DecodeJob.hpp"
#include "core/model/Media.hpp"

#include <arcade/abi/Media.hpp>
#include <arcade/device/Extensions.hpp>

#include <memory>
#include <span>
#include <vector>

namespace arcade {

/// Plays a game's sounds through an audio module. It decodes them in the background when it is
/// first given the game's media. Until then effects are dropped, and music joins in at its
/// position.
class SoundPlayer {
public:
    /// Both must outlive the player.
    SoundPlayer(IAudio& audio, const ClipExtension& clips) : audio_(audio), clips_(clips) {}
    SoundPlayer(const SoundPlayer&) = delete;
    SoundPlayer& operator=(const SoundPlayer&) = delete;
    ~SoundPlayer() { clips_.releaseClips(&audio_); }

    /// Applies `events` and the music of `state`. `volume` is the player's setting, 0 to 100.
    /// Throws an Error, once, if a sound cannot be decoded.
    void play(const std::shared_ptr<const LoadedMedia>& media, const abi::AudioState& state,
              std::span<const abi::SoundEvent> events, int volume);
    /// Stops the music and every effect.
    void stopAll();

private:
    void updateSounds(const std::shared_ptr<const LoadedMedia>& media);

    IAudio& audio_;
    const ClipExtension& clips_;
    std::shared_ptr<const LoadedMedia> media_;
    std::unique_ptr<DecodeJob> job_;
    std::vector<DecodeResult> sounds_;
    /// They point into `sounds_`.
    std::vector<AudioClip> soundClips_;
};

} // namespace arcade
