#pragma once

#include <arcade/abi/Frame.hpp>

#include <cstdint>

namespace pacman::sounds {

using arcade::Tone;
using arcade::Wave;

inline constexpr Tone opening[] = {
    {392, 392, 130, Wave::Square, 0, 40},    {523, 523, 130, Wave::Square, 160, 40},
    {622, 622, 130, Wave::Square, 320, 40},  {587, 587, 130, Wave::Square, 480, 40},
    {466, 466, 130, Wave::Square, 640, 40},  {587, 587, 130, Wave::Square, 800, 40},
    {698, 698, 130, Wave::Square, 960, 40},  {740, 740, 130, Wave::Square, 1120, 40},
    {784, 784, 380, Wave::Square, 1280, 40}, {131, 131, 440, Wave::Triangle, 0},
    {117, 117, 740, Wave::Triangle, 480},    {98, 98, 380, Wave::Triangle, 1280}};

/// Played alternately, one for each dot.
inline constexpr Tone chomps[] = {{480, 200, 80, Wave::Triangle}, {200, 480, 80, Wave::Triangle}};
inline constexpr Tone energizer{110, 880, 260, Wave::Square, 0, 40};
inline constexpr Tone ghostEaten{200, 1600, 450, Wave::Square, 0, 40};
inline constexpr Tone fruit[] = {{900, 400, 110, Wave::Triangle},
                                 {400, 1200, 180, Wave::Triangle, 110}};
inline constexpr Tone extraLife[] = {{1568, 1568, 90, Wave::Square, 0, 35},
                                     {1568, 1568, 90, Wave::Square, 160, 35},
                                     {2093, 2093, 260, Wave::Square, 320, 35}};
inline constexpr Tone death[] = {{880, 620, 240, Wave::Square, 0, 40},
                                 {740, 480, 240, Wave::Square, 250, 40},
                                 {600, 340, 240, Wave::Square, 500, 40},
                                 {460, 90, 380, Wave::Square, 750, 40},
                                 {1200, 300, 140, Wave::Noise, 1200}};
inline constexpr Tone cleared[] = {{523, 523, 110, Wave::Square, 0, 40},
                                   {698, 698, 110, Wave::Square, 120, 40},
                                   {880, 880, 110, Wave::Square, 240, 40},
                                   {784, 784, 110, Wave::Square, 420, 40},
                                   {1047, 1047, 420, Wave::Square, 540, 40}};

/// The period of the looping background sound, in ticks.
inline constexpr int backgroundLoopTicks = 24;
inline constexpr Tone frightLoop[] = {{140, 420, 200, Wave::Triangle, 0, 25},
                                      {140, 420, 200, Wave::Triangle, 200, 25}};

/// One half-cycle of the siren, whose pitch rises with `dotsEaten`.
constexpr Tone makeSirenTone(int dotsEaten, bool rising) {
    const auto low = static_cast<std::uint16_t>(260 + dotsEaten);
    const auto high = static_cast<std::uint16_t>(low + 140);
    return {rising ? low : high, rising ? high : low, 400, Wave::Triangle, 0, 12};
}

} // namespace pacman::sounds
