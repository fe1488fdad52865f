#pragma once

#include <arcade/abi/Frame.hpp>

namespace centipede::sounds {

using arcade::Tone;
using arcade::Wave;

inline constexpr Tone shot{1500, 500, 60, Wave::Square, 0, 14};
inline constexpr Tone mushroomHit{900, 500, 30, Wave::Noise, 0, 20};
inline constexpr Tone enemyHit{2400, 300, 130, Wave::Noise, 0, 50};
inline constexpr Tone enemyKilled[] = {{784, 784, 60, Wave::Square, 0, 35},
                                       {1175, 1175, 60, Wave::Square, 60, 35},
                                       {1568, 1568, 120, Wave::Square, 120, 35}};
inline constexpr Tone centipedeSteps[] = {{98, 82, 70, Wave::Triangle, 0, 45},
                                          {82, 69, 70, Wave::Triangle, 0, 45}};
inline constexpr Tone fleaFalls{1400, 200, 1300, Wave::Triangle, 0, 25};
inline constexpr Tone mushroomRestored{520, 780, 40, Wave::Triangle};
inline constexpr Tone autoFireToggled{660, 660, 50, Wave::Triangle};
inline constexpr Tone death[] = {{1600, 60, 800, Wave::Noise, 0, 75},
                                 {330, 40, 700, Wave::Triangle}};
inline constexpr Tone fanfare[] = {{440, 440, 90, Wave::Square, 0, 35},
                                   {587, 587, 90, Wave::Square, 100, 35},
                                   {659, 659, 90, Wave::Square, 200, 35},
                                   {880, 880, 280, Wave::Square, 300, 35}};

} // namespace centipede::sounds
