#pragma once

#include <arcade/abi/Media.hpp>

#include <cstdint>
#include <stdexcept>
#include <string>

namespace arcade::detail {

/// Plays the sounds of About::sounds, by index. Volumes are clamped to 0 to 100. An index that is
/// out of range stops the game with an error.
class AudioControl {
public:
    /// Starts `sound` as the music, from its beginning. Does nothing if it already is the music.
    void playMusic(int sound, bool loops = true) {
        if (const int number = toIndex(sound) + 1; state_.music != number) {
            state_.music = static_cast<std::uint8_t>(number);
            state_.musicTicks = 0;
        }
        state_.musicLoops = loops ? 1 : 0;
    }
    void stopMusic() {
        state_.music = 0;
        state_.musicTicks = 0;
    }
    void setMusicVolume(int volume) { state_.musicVolume = toVolume(volume); }

    /// Plays `sound` once. Calls after the eighth in a tick, with stopSound(), are dropped.
    void playSound(int sound, int volume = 100) {
        if (volume > 0) {
            addEvent({toIndex(sound), toVolume(volume)});
        }
    }
    /// Stops every effect that plays `sound`.
    void stopSound(int sound) { addEvent({toIndex(sound), 0}); }

    [[nodiscard]] const abi::AudioState& getState() const { return state_; }

    /// Called by the adapter before each tick.
    void beginTick(bool isRunning) {
        state_ = {state_.musicTicks + (isRunning && state_.music != 0 ? 1 : 0), state_.music,
                  state_.musicVolume, state_.musicLoops};
    }

private:
    static std::uint8_t toIndex(int sound) {
        if (static_cast<std::uint32_t>(sound) >= abi::maxSounds) {
            throw std::out_of_range("sound " + std::to_string(sound) + " is not in About::sounds");
        }
        return static_cast<std::uint8_t>(sound);
    }
    static std::uint8_t toVolume(int volume) {
        return static_cast<std::uint8_t>(volume < 0 ? 0 : volume > 100 ? 100 : volume);
    }
    void addEvent(abi::SoundEvent event) {
        if (state_.eventCount < abi::maxSoundEvents) {
            state_.events[state_.eventCount++] = event;
        }
    }

    abi::AudioState state_;
};

} // namespace arcade::detail
