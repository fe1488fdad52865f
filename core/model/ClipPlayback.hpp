#pragma once

#include <arcade/abi/Media.hpp>
#include <arcade/abi/Query.hpp>
#include <arcade/device/Extensions.hpp>

#include <algorithm>
#include <span>

namespace arcade {

/// Applies `events` and the music of `state` to `output`, which has the functions of a
/// ClipExtension as methods. A sound that is not in `clips` is silent. `volume` is 0 to 100.
template <class Output>
void playClips(Output& output, std::span<const AudioClip> clips, const abi::AudioState& state,
               std::span<const abi::SoundEvent> events, int volume) {
    const auto toGain = [&](int gameVolume) {
        return static_cast<float>(std::min(gameVolume, 100) * volume) / 10000;
    };
    if (state.music == 0 || state.music > clips.size()) {
        output.stopMusic();
    } else {
        output.syncMusic(clips[state.music - 1U],
                         static_cast<double>(state.musicTicks) / abi::ticksPerSecond,
                         toGain(state.musicVolume), state.musicLoops != 0);
    }
    for (const abi::SoundEvent event : events) {
        if (event.sound >= clips.size()) {
            continue;
        }
        if (event.volume == 0) {
            output.stopEffects(clips[event.sound]);
        } else {
            output.playEffect(clips[event.sound], toGain(event.volume));
        }
    }
}

} // namespace arcade
