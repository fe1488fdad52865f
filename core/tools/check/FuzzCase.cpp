#include "core/tools/check/FuzzCase.hpp"

#include "core/base/Text.hpp"
#include "core/model/Script.hpp"
#include "core/os/Paths.hpp"

#include <arcade/Random.hpp>

#include <sys/resource.h>

#include <algorithm>

namespace arcade {
namespace {

using FuzzInputKind = TimedInput::Kind;

void addRandomInput(FuzzCase& fuzzCase, Tick tick, const GameInfo& game, Point board,
                    Random& random) {
    const auto add = [&](Tick inputTick, FuzzInputKind kind, int value, int player = 0) {
        fuzzCase.inputs.push_back({inputTick, kind, static_cast<std::uint8_t>(player), value});
    };
    const int roll = random.below(game.classic ? 800 : 1000);
    if (roll < 2) {
        add(tick, FuzzInputKind::Pause, 1);
        add(tick + 1, FuzzInputKind::Pause, 0);
    } else if (roll < 800) {
        const int customIndex = random.below(3 + static_cast<int>(game.actions.size())) - 3;
        const int action = roll < 4          ? static_cast<int>(Action::Retry)
                           : roll < 550      ? random.below(4)
                           : customIndex < 0 ? static_cast<int>(Action::Retry) + customIndex
                                             : firstOwnAction + customIndex;
        const int player = random.below(game.players);
        add(tick, FuzzInputKind::Press, action, player);
        add(tick + random.below(2) * random.below(30), FuzzInputKind::Release, action, player);
    } else if (roll < 950) {
        const Point cell{random.below(board.x), random.below(board.y)};
        add(tick, FuzzInputKind::Pointer, encodePointerCell(roll < 940 ? cell : Point{-1, -1}));
    } else if (roll < 970) {
        add(tick, FuzzInputKind::Wheel, random.below(2) * 2 - 1);
    } else {
        constexpr std::u32string_view letters = U"aeqzAZ09.é";
        add(tick, FuzzInputKind::Text, static_cast<int>(letters[random.next() % letters.size()]));
    }
}

/// The total CPU time of the child processes that have been reaped.
double getChildCpuMilliseconds() {
    rusage usage{};
    getrusage(RUSAGE_CHILDREN, &usage);
    return static_cast<double>(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * 1e3 +
           static_cast<double>(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e3;
}

/// A script can only toggle the pause, so each request must be the opposite of the one before.
void alternatePauses(FuzzCase& fuzzCase) {
    int paused = 0;
    for (TimedInput& input : fuzzCase.inputs) {
        input.value = input.kind == FuzzInputKind::Pause ? paused ^= 1 : input.value;
    }
}

} // namespace

void FuzzCase::truncateAt(Tick frame) {
    ticks = frame;
    std::erase_if(inputs, [&](const TimedInput& input) { return input.tick >= frame; });
}

FuzzCase makeEmptyCase(const GameInfo& game, std::uint64_t seed) {
    Random random(seed);
    FuzzCase fuzzCase{seed};
    for (const GameInfo::Option& option : game.options) {
        fuzzCase.choices[option.key] =
            option.choices[seed == 0 ? 0 : random.next() % option.choices.size()];
    }
    return fuzzCase;
}

void addRandomInputs(FuzzCase& fuzzCase, const GameInfo& game, Point board, Tick ticks) {
    Random random(~fuzzCase.seed);
    // Even seeds produce dense input, and odd seeds sparse input.
    const int maxGap = fuzzCase.seed % 2 == 0 ? 6 : 24;
    for (Tick tick = 0; tick < ticks; tick += random.below(maxGap)) {
        addRandomInput(fuzzCase, tick, game, board, random);
    }
    std::ranges::stable_sort(fuzzCase.inputs, {}, &TimedInput::tick);
    alternatePauses(fuzzCase);
    fuzzCase.truncateAt(ticks);
}

Simulation startCase(const GameFile& game, const FuzzCase& fuzzCase) {
    Simulation simulation(
        {game, fuzzCase.seed,
         [options = fuzzCase.choices](const GameInfo&) { return StartParameters{options}; },
         useRunner({.isAudit = true})});
    simulation.waitUntilIdle();
    return simulation;
}

FuzzResult runCase(const GameFile& game, const FuzzCase& fuzzCase, Duration timeout) {
    constexpr Tick batchSize = 30;
    FuzzResult result;
    const double startMilliseconds = getChildCpuMilliseconds();
    try {
        Simulation simulation = startCase(game, fuzzCase);
        const auto addFrame = [&] {
            result.frames.push_back(std::hash<std::string>()(simulation.getFrame()));
            result.over = simulation.isOver();
        };
        addFrame();
        DecodedFrame first;
        first.unpack(simulation.getFrame(), simulation.getInfo());
        result.board = {first.head.width, first.head.height};
        for (const TimePoint deadline = Clock::now() + timeout;
             simulation.getTick() < fuzzCase.ticks && !result.over && Clock::now() < deadline;) {
            simulation.runTo(std::min(fuzzCase.ticks, simulation.getTick() + batchSize),
                             fuzzCase.inputs, FramePolicy::SendAll, addFrame);
        }
        const std::string toneCount = simulation.runProbe(Probe::ToneCount);
        result.maxToneCount =
            catchError([&] { return ByteReader(toneCount).readVarint(); }).value_or(0);
        simulation.close();
        result.deniedSyscalls = simulation.getDeniedSyscalls();
        result.fileFailures = simulation.getFileFailures();
    } catch (const GameFault& fault) {
        result.fault = fault;
    }
    result.milliseconds = getChildCpuMilliseconds() - startMilliseconds;
    return result;
}

FuzzCase minimizeCase(const GameFile& game, FuzzCase fuzzCase, GameEntryPoint entryPoint) {
    const TimePoint deadline = Clock::now() + 10s;
    const auto tryRemoveInputs = [&](std::size_t from, std::size_t count) {
        FuzzCase candidate = fuzzCase;
        const auto first = candidate.inputs.begin() + static_cast<std::ptrdiff_t>(from);
        candidate.inputs.erase(first,
                               first + std::min<std::ptrdiff_t>(static_cast<int>(count),
                                                                candidate.inputs.end() - first));
        alternatePauses(candidate);
        const FuzzResult result = runCase(game, candidate);
        const bool stillFails = result.fault && result.fault->entryPoint == entryPoint;
        if (stillFails) {
            candidate.truncateAt(std::min(fuzzCase.ticks, static_cast<Tick>(result.frames.size())));
            fuzzCase = std::move(candidate);
        }
        return stillFails;
    };
    for (std::size_t span = fuzzCase.inputs.size(); span > 0; span /= 2) {
        for (std::size_t from = 0; from < fuzzCase.inputs.size() && Clock::now() < deadline;) {
            from += tryRemoveInputs(from, span) ? 0 : span;
        }
    }
    return fuzzCase;
}

void addReproductionSteps(Diagnostic& diagnostic, const ModuleFile& game, const GameInfo& info,
                          const FuzzCase& fuzzCase) {
    diagnostic.script = formatScript(fuzzCase.inputs, info);
    diagnostic.command =
        fmt::format("arcade run {} --seed {} --ticks {}", quoteForShell(game.getPath().native()),
                    fuzzCase.seed, fuzzCase.ticks);
    for (const auto& [key, choice] : fuzzCase.choices) {
        diagnostic.command += " --option " + quoteForShell(fmt::format("{}={}", key, choice));
    }
    if (!diagnostic.script.empty()) {
        const Path file = getStateDirectory() / (makeFileName(game.getInfo().name) + "-fault.txt");
        diagnostic.command += " --script " + quoteForShell(file.native());
        try {
            replaceFile(file, diagnostic.script);
        } catch (const Error& error) {
            diagnostic.advice += fmt::format(" The script was not saved: {}.", error.what());
        }
    }
}

} // namespace arcade
