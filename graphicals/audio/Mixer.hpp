#pragma once

#include "graphicals/audio/ClipPlayer.hpp"

#include <arcade/abi/Frame.hpp>

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace arcade {

/// Turns tones and clips into mono samples.
class Mixer {
public:
    static constexpr int samplesPerSecond = 48000;
    /// A tone beyond this limit replaces the oldest.
    static constexpr std::size_t maxVoices = 64;

    /// `volume` is 0 to 100. An inaudible tone is ignored.
    void addTone(const Tone& tone, int volume);
    /// Fades out the playing tones within a few milliseconds, and discards the delayed ones.
    void stopVoices();
    void renderSamples(std::span<std::int16_t> samples);
    ClipPlayer& getClipPlayer() { return clipPlayer_; }
    /// Whether no tone or clip is playing or delayed.
    [[nodiscard]] bool isIdle() const { return voices_.empty() && clipPlayer_.isIdle(); }

private:
    struct Voice {
        Tone tone;
        float gain;
        /// In samples. The age is negative during the tone's delay.
        int age, end;
        float phase = 0;
        std::uint32_t noise = 1;

        float computeNextSample();
    };

    std::vector<Voice> voices_;
    ClipPlayer clipPlayer_{samplesPerSecond};
};

} // namespace arcade
