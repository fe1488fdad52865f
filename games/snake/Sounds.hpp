#pragma once

#include <arcade/abi/Frame.hpp>

namespace snake::sounds {

using arcade::Tone;
using arcade::Wave;

inline constexpr Tone foodEaten{440, 880, 60, Wave::Square, 0, 40};
inline constexpr Tone boost{180, 520, 140, Wave::Triangle};
inline constexpr Tone bonusAppears[] = {{988, 988, 50, Wave::Triangle, 80},
                                        {1319, 1319, 90, Wave::Triangle, 140}};
inline constexpr Tone bonusEaten[] = {{659, 659, 60, Wave::Square, 0, 40},
                                      {831, 831, 60, Wave::Square, 60, 40},
                                      {988, 988, 60, Wave::Square, 120, 40},
                                      {1319, 1319, 140, Wave::Square, 180, 40}};
inline constexpr Tone crash[] = {{900, 100, 220, Wave::Noise}, {220, 55, 420, Wave::Triangle, 60}};
inline constexpr Tone victory[] = {{523, 523, 120, Wave::Square, 0},
                                   {659, 659, 120, Wave::Square, 130},
                                   {784, 784, 120, Wave::Square, 260},
                                   {1047, 1047, 400, Wave::Square, 390}};

} // namespace snake::sounds
