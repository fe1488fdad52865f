#include "graphicals/audio/ClipPlayer.hpp"

#include <algorithm>
#include <climits>
#include <cmath>
#include <cstdint>

namespace arcade {
namespace {

constexpr int clipFadeSamples = 256;
/// The audio device and the game have separate clocks. A smaller drift is left alone.
constexpr double maxDriftSeconds = 0.2;

} // namespace

ClipPlayer::Voice ClipPlayer::makeVoice(AudioClip clip, float gain) const {
    return {clip, 0, 1.0 * clip.sampleRate / outputRate_, gain, false, INT_MAX};
}

void ClipPlayer::playEffect(AudioClip clip, float gain) {
    if (gain <= 0) {
        return;
    }
    if (effects_.size() >= maxEffects) {
        effects_.erase(effects_.begin());
    }
    effects_.push_back(makeVoice(clip, gain));
}

void ClipPlayer::stopEffects(AudioClip clip) {
    for (Voice& voice : effects_) {
        if (voice.clip.samples == clip.samples) {
            voice.fadeOut();
        }
    }
}

void ClipPlayer::syncMusic(AudioClip clip, double seconds, float gain, bool loops) {
    const double length = clip.sampleCount, elapsed = seconds * clip.sampleRate;
    if (gain <= 0 || (!loops && elapsed >= length)) {
        return stopMusic();
    }
    const double position = std::fmod(elapsed, length);
    const double drift = music_ ? position - music_->position : 0;
    if (!music_ || music_->clip.samples != clip.samples ||
        std::abs(loops ? std::remainder(drift, length) : drift) >
            maxDriftSeconds * clip.sampleRate) {
        stopMusic();
        music_ = makeVoice(clip, gain);
        music_->position = position;
    }
    music_->gain = gain;
    music_->loops = loops;
    music_->remaining = outputRate_ / 2;
}

void ClipPlayer::stopMusic() {
    if (music_ && effects_.size() <= maxEffects) {
        effects_.push_back(*music_);
        effects_.back().fadeOut();
    }
    music_.reset();
}

void ClipPlayer::releaseClips() {
    effects_.clear();
    music_.reset();
}

float ClipPlayer::computeNextSample() {
    float sum = music_ ? music_->computeNextSample() : 0;
    for (Voice& voice : effects_) {
        sum += voice.computeNextSample();
    }
    return sum;
}

void ClipPlayer::removeFinishedVoices() {
    std::erase_if(effects_, [](const Voice& voice) {
        return voice.remaining == 0 || voice.position >= voice.clip.sampleCount;
    });
    if (music_ && music_->remaining == 0) {
        music_.reset();
    }
}

void ClipPlayer::Voice::fadeOut() {
    remaining = std::min(remaining, clipFadeSamples);
}

float ClipPlayer::Voice::computeNextSample() {
    if (remaining == 0) {
        return 0;
    }
    const float envelope = 1.0F * std::min(remaining--, clipFadeSamples) / clipFadeSamples;
    if (position >= clip.sampleCount) {
        return 0;
    }
    const auto index = static_cast<std::uint32_t>(position);
    const std::uint32_t next = index + 1 < clip.sampleCount ? index + 1 : loops ? 0 : index;
    const auto level =
        std::lerp(1.0 * clip.samples[index], 1.0 * clip.samples[next], position - index);
    position += step;
    if (loops && position >= clip.sampleCount) {
        position = std::fmod(position, clip.sampleCount);
    }
    return static_cast<float>(level) / 32768 * gain * envelope;
}

} // namespace arcade
