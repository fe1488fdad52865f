#pragma once

#include <cstdint>

namespace arcade {

/// A seeded generator (SplitMix64) that gives the same numbers with every standard library.
class Random {
public:
    constexpr explicit Random(std::uint64_t seed = 0) : state_(seed) {}

    /// Advances the state and returns 64 pseudo-random bits.
    constexpr std::uint64_t next() {
        std::uint64_t bits = state_ += 0x9e3779b97f4a7c15U;
        bits = (bits ^ bits >> 30U) * 0xbf58476d1ce4e5b9U;
        bits = (bits ^ bits >> 27U) * 0x94d049bb133111ebU;
        return bits ^ bits >> 31U;
    }

    /// A number from 0 to `bound` - 1. If `bound` < 1, returns 0 and does not advance the state.
    constexpr int below(int bound) {
        return bound < 1 ? 0 : static_cast<int>(next() % static_cast<std::uint64_t>(bound));
    }

private:
    std::uint64_t state_;
};

} // namespace arcade
