#pragma once

#include <arcade/abi/Frame.hpp>

#include <span>

namespace arcade {

/// The sounds of the host itself.
enum class Feedback { Move, Confirm, Countdown, Start, ScoreRise, GameOver, NewBest };

std::span<const Tone> getTones(Feedback feedback);

} // namespace arcade
