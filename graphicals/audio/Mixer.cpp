#include "graphicals/audio/Mixer.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <span>

namespace arcade {
namespace {

constexpr int samplesPerMillisecond = Mixer::samplesPerSecond / 1000;
constexpr int fadeInSamples = 2 * samplesPerMillisecond;
constexpr int fadeOutSamples = 8 * samplesPerMillisecond;

} // namespace

void Mixer::addTone(const Tone& tone, int volume) {
    // One tone takes a quarter of the range at most, which leaves headroom for chords.
    const float gain = std::min<int>(tone.volume, 100) * std::clamp(volume, 0, 100) / 40000.0F;
    if (gain == 0 || tone.milliseconds == 0 || (tone.fromHz == 0 && tone.toHz == 0)) {
        return;
    }
    if (voices_.size() == maxVoices) {
        voices_.erase(voices_.begin());
    }
    voices_.push_back({tone, gain, -tone.delayMilliseconds * samplesPerMillisecond,
                       tone.milliseconds * samplesPerMillisecond});
}

void Mixer::stopVoices() {
    std::erase_if(voices_, [](const Voice& voice) { return voice.age <= 0; });
    for (Voice& voice : voices_) {
        voice.end = std::min(voice.end, voice.age + fadeOutSamples);
    }
}

void Mixer::renderSamples(std::span<std::int16_t> samples) {
    for (std::int16_t& sample : samples) {
        // Half of the range is where soft clipping is still inaudible.
        float sum = clipPlayer_.computeNextSample() / 2;
        for (Voice& voice : voices_) {
            sum += voice.computeNextSample();
        }
        // Soft clipping: hard clipping would crackle.
        sample = static_cast<std::int16_t>(32767 * sum / std::sqrt(1 + sum * sum));
    }
    std::erase_if(voices_, [](const Voice& voice) { return voice.age >= voice.end; });
    clipPlayer_.removeFinishedVoices();
}

float Mixer::Voice::computeNextSample() {
    const int now = age++;
    if (now < 0 || now >= end) {
        return 0;
    }
    const int length = tone.milliseconds * samplesPerMillisecond;
    const float hertz = tone.fromHz + 1.0F * (tone.toHz - tone.fromHz) * now / length;
    // Noise takes a new level several times a cycle, so that its pitch is that of a tone.
    phase += hertz * (tone.wave == Wave::Noise ? 8 : 1) / samplesPerSecond;
    if (phase >= 1) {
        phase -= std::floor(phase);
        noise = noise * 1664525 + 1013904223;
    }
    float level = phase < 0.5F ? 1 : -1;
    if (tone.wave == Wave::Triangle) {
        level = 4 * std::abs(phase - 0.5F) - 1;
    } else if (tone.wave == Wave::Noise) {
        level = (noise >> 16) / 32768.0F - 1;
    }
    // Fades at both ends keep it from clicking.
    const float envelope =
        std::min({1.0F, 1.0F * now / fadeInSamples, 1.0F * (end - now) / fadeOutSamples});
    return level * gain * envelope;
}

} // namespace arcade
