#include "core/engine/netplay/MatchInputs.hpp"

#include <algorithm>
#include <bitset>

namespace arcade {

bool MatchInputs::isAllowed(TimedInput::Kind kind, std::size_t player) {
    using enum TimedInput::Kind;
    // ReleaseAll would release the other players' actions too.
    return kind == Press || kind == Release || (player == 0 && kind != ReleaseAll);
}

void MatchInputs::append(std::size_t player, std::span<const TimedInput> inputs, Tick frontier) {
    Log& log = logs_[player];
    checkLimit(log.inputs.size() + inputs.size(), maxInputsPerPlayer, "inputs of one player");
    for (Tick previous = log.frontier; const TimedInput& input : inputs) {
        if (input.tick < std::exchange(previous, input.tick) || input.tick >= frontier) {
            throwError("an input of tick {} is out of order", input.tick);
        }
        if (!isAllowed(input.kind, player)) {
            throwError("player {} can only press and release actions", player + 1);
        }
    }
    for (std::size_t index = maxInputsPerTick; index < inputs.size(); ++index) {
        if (inputs[index].tick == inputs[index - maxInputsPerTick].tick) {
            throwError("tick {} has more than {} inputs", inputs[index].tick, maxInputsPerTick);
        }
    }
    for (const TimedInput& input : inputs) {
        log.inputs.emplace_back(input).player = static_cast<std::uint8_t>(player);
        earliestChange_ = std::min(earliestChange_, input.tick);
    }
    log.frontier = std::max(log.frontier, frontier);
}

void MatchInputs::addRange(const net::InputRange& range) {
    if (range.player >= logs_.size() || range.begin > maxTicks ||
        range.length > maxTicks - range.begin) {
        throwError("a range of inputs is not within the match");
    }
    const Tick frontier = getFrontier(range.player);
    if (range.begin > frontier) {
        return;
    }
    std::vector<TimedInput> inputs;
    for (const net::RangeInput& input : range.inputs) {
        if (const Tick tick = range.begin + std::min(input.offset, range.length);
            tick >= frontier) {
            inputs.push_back({tick, input.kind, 0, static_cast<std::int32_t>(input.value)});
        }
    }
    append(range.player, inputs, range.begin + range.length);
}

net::InputRange MatchInputs::makeRange(std::size_t player, Tick begin) const {
    // A tick is never split, so there can be up to maxInputsPerTick more.
    constexpr std::size_t targetInputCount = 48;
    const Log& log = logs_[player];
    begin = std::min(begin, log.frontier);
    net::InputRange range{static_cast<std::uint8_t>(player), begin, log.frontier - begin};
    for (const TimedInput& input : selectInputs(log.inputs, begin, log.frontier)) {
        const Tick offset = input.tick - begin;
        if (range.inputs.size() >= targetInputCount && offset > range.inputs.back().offset) {
            range.length = offset;
            break;
        }
        range.inputs.push_back({offset, input.kind, static_cast<std::uint32_t>(input.value)});
    }
    return range;
}

std::vector<TimedInput> MatchInputs::makeReleases(std::size_t player) const {
    std::bitset<abi::maxActions> held;
    for (const TimedInput& input : logs_[player].inputs) {
        if (const auto action = static_cast<std::uint8_t>(input.value);
            input.kind <= TimedInput::Kind::Release && action < held.size()) {
            held[action] = input.kind == TimedInput::Kind::Press;
        }
    }
    std::vector<TimedInput> releases;
    for (std::size_t action = 0; action < held.size(); ++action) {
        if (held[action]) {
            releases.push_back({getFrontier(player), TimedInput::Kind::Release, 0,
                                static_cast<std::int32_t>(action)});
        }
    }
    return releases;
}

std::vector<TimedInput> MatchInputs::merge(Tick begin, Tick end) const {
    std::vector<TimedInput> inputs;
    for (const Log& log : logs_) {
        inputs.append_range(selectInputs(log.inputs, begin, end));
    }
    std::ranges::stable_sort(inputs, {}, &TimedInput::tick);
    return inputs;
}

Tick MatchInputs::getFrontierWithout(std::size_t player) const {
    Tick frontier = maxTicks;
    for (std::size_t other = 0; other < logs_.size(); ++other) {
        frontier = other == player ? frontier : std::min(frontier, logs_[other].frontier);
    }
    return frontier;
}

} // namespace arcade
