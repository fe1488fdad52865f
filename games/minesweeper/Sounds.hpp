#pragma once

#include <arcade/abi/Frame.hpp>

namespace minesweeper::sounds {

using arcade::Tone;
using arcade::Wave;

inline constexpr Tone revealOne{700, 560, 35, Wave::Triangle};
inline constexpr Tone revealArea{400, 1100, 160, Wave::Triangle};
inline constexpr Tone flag{660, 990, 60, Wave::Square, 0, 30};
inline constexpr Tone unflag{990, 660, 60, Wave::Square, 0, 30};
inline constexpr Tone explosion[] = {{1400, 60, 700, Wave::Noise, 0, 80},
                                     {110, 35, 600, Wave::Triangle}};
inline constexpr Tone fanfare[] = {{587, 587, 100, Wave::Square, 0, 40},
                                   {740, 740, 100, Wave::Square, 110, 40},
                                   {880, 880, 200, Wave::Square, 220, 40},
                                   {740, 740, 100, Wave::Square, 440, 40},
                                   {1175, 1175, 420, Wave::Square, 550, 40}};

} // namespace minesweeper::sounds
