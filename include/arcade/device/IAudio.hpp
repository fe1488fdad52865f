#pragma once

#include <arcade/abi/Frame.hpp>
#include <arcade/device/Device.hpp>

namespace arcade {

/// Sound under any display. It outlives display swaps. With no device it is silent.
class IAudio {
public:
    virtual ~IAudio() = default;

    /// Mixes the tone with those still sounding. Never blocks or throws, whatever the values.
    /// `volume` is the player's setting, 0 to 100.
    virtual void play(const Tone& tone, int volume) = 0;
};

} // namespace arcade

#define ARCADE_AUDIO(Class, title) ARCADE_DEVICE(Audio, Class, title, arcade::Surface::None)
