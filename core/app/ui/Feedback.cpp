#include "core/app/ui/Feedback.hpp"

namespace arcade {

std::span<const Tone> getTones(Feedback feedback) {
    using enum Wave;
    static constexpr Tone move[] = {{660, 660, 35, Triangle}};
    static constexpr Tone confirm[] = {{660, 660, 45, Square, 0, 30},
                                       {990, 990, 70, Square, 45, 30}};
    static constexpr Tone countdown[] = {{440, 440, 90, Square, 0, 40}};
    static constexpr Tone start[] = {{880, 880, 180, Square, 0, 40}};
    static constexpr Tone scoreRise[] = {{700, 1100, 60, Square, 0, 40}};
    static constexpr Tone gameOver[] = {
        {392, 392, 130, Triangle}, {311, 311, 130, Triangle, 130}, {262, 130, 230, Triangle, 260}};
    // Delayed, so that it follows the game's own ending.
    static constexpr Tone newBest[] = {{523, 523, 110, Square, 500},
                                       {659, 659, 110, Square, 620},
                                       {784, 784, 110, Square, 740},
                                       {1047, 1047, 320, Square, 860}};
    switch (feedback) {
    case Feedback::Move: return move;
    case Feedback::Confirm: return confirm;
    case Feedback::Countdown: return countdown;
    case Feedback::Start: return start;
    case Feedback::ScoreRise: return scoreRise;
    case Feedback::GameOver: return gameOver;
    case Feedback::NewBest: return newBest;
    }
    return {};
}

} // namespace arcade
