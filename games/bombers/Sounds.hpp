#pragma once

#include <arcade/abi/Frame.hpp>

namespace bombers::sounds {

using arcade::Tone;
using arcade::Wave;

inline constexpr Tone countdown{440, 440, 90, Wave::Square, 0, 35};
inline constexpr Tone roundStarted{880, 880, 260, Wave::Square, 0, 35};
inline constexpr Tone bombPlaced{200, 120, 60, Wave::Triangle};
inline constexpr Tone bombKicked{160, 420, 80, Wave::Triangle};
inline constexpr Tone wallPlaced{130, 60, 70, Wave::Noise, 0, 35};
inline constexpr Tone shieldLost{1500, 500, 220, Wave::Square, 0, 35};
inline constexpr Tone knockout{760, 90, 520, Wave::Square, 0, 40};
inline constexpr Tone explosion[] = {{700, 60, 380, Wave::Noise, 0, 50},
                                     {110, 40, 300, Wave::Triangle}};
inline constexpr Tone powerUp[] = {{587, 587, 50, Wave::Square, 0, 35},
                                   {880, 1175, 110, Wave::Square, 55, 35}};
inline constexpr Tone alarm[] = {{620, 930, 330, Wave::Square, 0, 35},
                                 {620, 930, 330, Wave::Square, 400, 35}};
inline constexpr Tone roundWon[] = {{587, 587, 110, Wave::Square, 0, 40},
                                    {740, 740, 110, Wave::Square, 120, 40},
                                    {659, 659, 110, Wave::Square, 240, 40},
                                    {880, 880, 420, Wave::Square, 360, 40}};
inline constexpr Tone roundLost[] = {{349, 349, 170, Wave::Triangle, 0},
                                     {330, 330, 170, Wave::Triangle, 190},
                                     {294, 294, 170, Wave::Triangle, 380},
                                     {220, 208, 480, Wave::Triangle, 570}};

} // namespace bombers::sounds
