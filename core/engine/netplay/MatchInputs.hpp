#pragma once

#include "core/engine/netplay/Messages.hpp"

#include <span>
#include <utility>
#include <vector>

namespace arcade {

/// Every player's inputs in one match. A player's *frontier* is the tick before which all of their
/// inputs are known. They are predicted to give none after it, so held actions stay held.
class MatchInputs {
public:
    static constexpr std::size_t maxInputsPerTick = 512;
    static constexpr std::size_t maxInputsPerPlayer = 2'000'000;

    explicit MatchInputs(std::size_t playerCount) : logs_(playerCount) {}

    /// True if `player` may give inputs of `kind`. A game has one pointer and one text field, which
    /// are the first player's.
    static bool isAllowed(TimedInput::Kind kind, std::size_t player);

    /// `inputs` are in order, from the old frontier up to `frontier`. Throws an Error, past a limit
    /// or for a kind that is not allowed.
    void append(std::size_t player, std::span<const TimedInput> inputs, Tick frontier);
    /// Appends the part of an untrusted range that is new. A range after a gap is ignored.
    void addRange(const net::InputRange& range);
    /// From `begin` up to the frontier, or less if that would not fit in a datagram.
    [[nodiscard]] net::InputRange makeRange(std::size_t player, Tick begin) const;
    /// A release, at the frontier, of each action that `player` holds.
    [[nodiscard]] std::vector<TimedInput> makeReleases(std::size_t player) const;

    /// All known inputs of the ticks from `begin` up to `end`, by tick and then by player.
    [[nodiscard]] std::vector<TimedInput> merge(Tick begin, Tick end) const;
    /// The earliest tick of an input that was added since the last call, or maxTicks.
    Tick takeEarliestChange() { return std::exchange(earliestChange_, maxTicks); }

    [[nodiscard]] std::size_t getPlayerCount() const { return logs_.size(); }
    [[nodiscard]] Tick getFrontier(std::size_t player) const { return logs_[player].frontier; }
    /// The least frontier of the other players.
    [[nodiscard]] Tick getFrontierWithout(std::size_t player) const;
    [[nodiscard]] std::size_t getInputCount(std::size_t player) const {
        return logs_[player].inputs.size();
    }

private:
    struct Log {
        std::vector<TimedInput> inputs;
        Tick frontier = 0;
    };

    std::vector<Log> logs_;
    Tick earliestChange_ = maxTicks;
};

} // namespace arcade
