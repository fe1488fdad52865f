#pragma once

#include <arcade/device/Extensions.hpp>

#include <cstddef>
#include <optional>
#include <vector>

namespace arcade {

/// Plays AudioClips, resampled. The functions are those of ClipExtension.
class ClipPlayer {
public:
    /// An effect beyond this limit replaces the oldest.
    static constexpr std::size_t maxEffects = 16;

    explicit ClipPlayer(int outputRate) : outputRate_(outputRate) {}

    void playEffect(AudioClip clip, float gain);
    void stopEffects(AudioClip clip);
    void syncMusic(AudioClip clip, double seconds, float gain, bool loops);
    void stopMusic();
    void releaseClips();

    /// The sum of all clips. One at full gain is from -1 to 1.
    float computeNextSample();
    void removeFinishedVoices();
    [[nodiscard]] bool isIdle() const { return effects_.empty() && !music_; }

private:
    struct Voice {
        AudioClip clip;
        /// In samples of the clip.
        double position, step;
        float gain;
        bool loops;
        /// Output samples until it has faded out.
        int remaining;

        float computeNextSample();
        void fadeOut();
    };

    [[nodiscard]] Voice makeVoice(AudioClip clip, float gain) const;

    int outputRate_;
    /// Also music that is fading out.
    std::vector<Voice> effects_;
    std::optional<Voice> music_;
};

} // namespace arcade
