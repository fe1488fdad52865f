#include "core/tools/check/GameCheck.hpp"

#include "core/app/input/Keymap.hpp"
#include "core/base/Text.hpp"
#include "core/engine/modules/RuntimeCheck.hpp"
#include "core/tools/check/FrameValidation.hpp"

#include <algorithm>
#include <set>

namespace arcade {
namespace {

constexpr Tick caseTicks = 60 * abi::ticksPerSecond;
constexpr double tickMilliseconds = 1000.0 / abi::ticksPerSecond;

GameStatus runTo(Simulation& simulation, const FuzzCase& fuzzCase, Tick target,
                 FramePolicy policy = FramePolicy::DrawAllSendLast) {
    simulation.runTo(target, fuzzCase.inputs, policy);
    return simulation.getStatus();
}

class GameCheck {
public:
    explicit GameCheck(GameFile game) : game_(std::move(game)) {}

    Diagnostics run() {
        constexpr std::pair<const char*, void (GameCheck::*)()> checks[] = {
            {"runtime", &GameCheck::checkRuntime},    {"create", &GameCheck::checkCreation},
            {"bindings", &GameCheck::checkBindings},  {"inputs", &GameCheck::checkInputs},
            {"over", &GameCheck::checkGameOver},      {"speed", &GameCheck::checkSpeed},
            {"sandbox", &GameCheck::checkSandbox},    {"files", &GameCheck::checkFiles},
            {"repeat", &GameCheck::checkDeterminism}, {"snapshots", &GameCheck::checkSnapshots},
            {"frames", &GameCheck::checkFrames},      {"cells", &GameCheck::checkCells},
            {"tiles", &GameCheck::checkTiles},        {"tones", &GameCheck::checkTones},
            {"entities", &GameCheck::checkEntities},  {"pause", &GameCheck::checkPause},
            {"reset", &GameCheck::checkReset}};
        try {
            for (const auto& [name, check] : checks) {
                checkName_ = name;
                (this->*check)();
                if ((check == &GameCheck::checkRuntime || check == &GameCheck::checkSpeed) &&
                    diagnostics_.back().severity == Severity::Fail) {
                    break;
                }
            }
        } catch (const GameFault& fault) {
            addDiagnostic(Severity::Fail, fault.getSummary(),
                          fmt::format("Fix {}. Its output and any backtrace are in {}.",
                                      getName(fault.entryPoint), fault.writeLog()));
            if (failingCase_) {
                addReproductionSteps(diagnostics_.back(), *game_, info_,
                                     minimizeCase(game_, *failingCase_, fault.entryPoint));
            }
        }
        return std::move(diagnostics_);
    }

private:
    void addDiagnostic(Severity severity, std::string message, std::string advice = {}) {
        diagnostics_.push_back({checkName_, severity, std::move(message), std::move(advice)});
    }

    /// Runs `fuzzCase`. On a GameFault, stores the case in failingCase_ and throws the fault.
    FuzzResult runCaseChecked(FuzzCase fuzzCase, Duration timeout = 24h) {
        FuzzResult result = runCase(game_, fuzzCase, timeout);
        if (result.fault) {
            fuzzCase.truncateAt(std::min(fuzzCase.ticks, static_cast<Tick>(result.frames.size())));
            failingCase_ = std::move(fuzzCase);
            throw GameFault(*result.fault);
        }
        deniedSyscalls_.insert(result.deniedSyscalls.begin(), result.deniedSyscalls.end());
        fileFailures_.insert_range(result.fileFailures);
        maxToneCount_ = std::max(maxToneCount_, result.maxToneCount);
        return result;
    }

    void checkRuntime() {
        if (const std::optional<RuntimeDefect> defect = findRuntimeDefect(*game_)) {
            return addDiagnostic(defect->preventsLoading ? Severity::Fail : Severity::Warning,
                                 defect->message, defect->advice + ".");
        }
        addDiagnostic(Severity::Pass, "it needs no sanitizer, and uses the shared C++ library");
    }

    void checkCreation() {
        isOverAtStart_ = runCaseChecked({}).over;
        info_ = startCase(game_, {}).getInfo();
        addDiagnostic(Severity::Pass,
                      fmt::format("\"{}\" loads, starts and is destroyed", info_.title));
    }

    void checkBindings() {
        const Keymap keys = Keymap::forGame({}, {}, info_, info_.players);
        for (const GameInfo::OwnAction& action : info_.actions) {
            for (const std::string& text : action.bindings) {
                const std::string name = text.substr(text.size() > 2 && text[1] == ':' ? 2 : 0);
                if (!parsePhysicalInput(name)) {
                    return addDiagnostic(
                        Severity::Warning,
                        fmt::format("{} is bound to \"{}\", which is no key or button", action.name,
                                    text),
                        fmt::format("Did you mean \"{}\"?", findClosestInputName(name)));
                }
                const std::vector<BindingTarget> targets =
                    keys.getTargets(*parsePhysicalInput(name));
                if (!targets.empty() && !isForGame(targets[0].command)) {
                    return addDiagnostic(
                        Severity::Warning,
                        fmt::format("{} is bound to {}, which stays the host's {}", action.name,
                                    name, getName(targets[0], info_)),
                        "Choose another. Of the host's keys, a game can take only the letters.");
                }
            }
        }
        addDiagnostic(Severity::Pass, "its own actions, if any, name real keys and buttons");
    }

    void checkInputs() {
        constexpr std::size_t targetInputCount = 10'000;
        constexpr std::uint64_t maxCaseCount = 50;
        double milliseconds = 0;
        std::size_t inputCount = 0;
        std::size_t ticks = 0;
        for (const TimePoint deadline = Clock::now() + 15s;
             inputCount < targetInputCount && caseCount_ < maxCaseCount &&
             Clock::now() < deadline && (ticks < 30 || millisecondsPerTick_ < tickMilliseconds);) {
            FuzzCase fuzzCase = makeEmptyCase(info_, caseCount_++);
            const FuzzResult start = runCaseChecked(fuzzCase);
            addRandomInputs(fuzzCase, info_, start.board, caseTicks);
            FuzzResult result = runCaseChecked(fuzzCase, 2s);
            fuzzCase.truncateAt(static_cast<Tick>(result.frames.size() - 1));
            inputCount += fuzzCase.inputs.size();
            ticks += fuzzCase.ticks;
            gameOverCount_ += result.over ? 1 : 0;
            milliseconds += result.milliseconds - start.milliseconds;
            millisecondsPerTick_ = std::max(0.0, milliseconds) / static_cast<double>(ticks + 1);
            if (caseCount_ == 1 || fuzzCase.ticks > longestCase_.ticks) {
                longestCase_ = std::move(fuzzCase);
                longestFrames_ = std::move(result.frames);
            }
        }
        addDiagnostic(Severity::Pass, fmt::format("{} random inputs over {} ticks in {} plays",
                                                  inputCount, ticks, caseCount_));
    }

    void checkGameOver() {
        if (isOverAtStart_) {
            return addDiagnostic(Severity::Fail, "the game is over before its first tick",
                                 "Make isGameOver() false after init().");
        }
        addDiagnostic(Severity::Pass,
                      fmt::format("{} of {} plays came to an end", gameOverCount_, caseCount_));
    }

    void checkSpeed() {
        const double tickFraction = millisecondsPerTick_ / tickMilliseconds;
        addDiagnostic(
            tickFraction >= 1      ? Severity::Fail
            : tickFraction >= 0.25 ? Severity::Warning
                                   : Severity::Pass,
            fmt::format("{:.3f} ms of processor time to run and draw a tick", millisecondsPerTick_),
            tickFraction >= 0.25
                ? "A tick lasts 16.7 ms. Build with -O2, or spread the work over ticks."
                : "");
    }

    void checkSandbox() {
        // Allocators and sanitizers call madvise, and tolerate its failure.
        deniedSyscalls_.erase("madvise");
        if (deniedSyscalls_.empty()) {
            return addDiagnostic(Severity::Pass, "no system call was refused");
        }
        addDiagnostic(Severity::Warning,
                      "these system calls were refused: " +
                          joinStrings({deniedSyscalls_.begin(), deniedSyscalls_.end()}, ", "),
                      "A game cannot write files, use sockets or start programs. Keep data with "
                      "Game::save().");
    }

    void checkFiles() {
        for (const std::string& failure : fileFailures_) {
            addDiagnostic(
                Severity::Warning, failure,
                "Put the files that the game reads in that directory, and open them by relative "
                "paths. Keep progress with Game::save().");
        }
        if (fileFailures_.empty()) {
            addDiagnostic(Severity::Pass, "every file that it asked for was opened");
        }
    }

    /// Runs each tick, restores the state before it, and runs it again.
    void checkSnapshots() {
        Simulation simulation = startCase(game_, longestCase_);
        for (const TimePoint deadline = Clock::now() + 5s;
             isDeterministic_ && simulation.getTick() < longestCase_.ticks &&
             Clock::now() < deadline;) {
            const Tick next = simulation.getTick() + 1;
            const SnapshotHandle snapshot = simulation.save();
            simulation.waitUntilIdle();
            if (snapshot->getStatus() != SnapshotStatus::Saved) {
                return addDiagnostic(
                    Severity::Warning,
                    fmt::format("it cannot be snapshotted at tick {}", snapshot->getTick()),
                    "A game with threads, or that changes over 32 MiB of memory, rewinds by "
                    "replaying from its start.");
            }
            runTo(simulation, longestCase_, next);
            simulation.restore(snapshot);
            simulation.waitUntilIdle();
            runTo(simulation, longestCase_, next);
            if (std::hash<std::string>()(simulation.getFrame()) != longestFrames_[next]) {
                return addDiagnostic(
                    Severity::Fail, fmt::format("frame {} differs after a restore", next),
                    "Keep all state in the game's objects: look for uninitialised locals, "
                    "and for timers and handlers that live in the kernel.");
            }
        }
        if (isDeterministic_) {
            addDiagnostic(Severity::Pass,
                          fmt::format("each of {} ticks gave the same frame again after a restore",
                                      simulation.getTick()));
        }
    }

    void checkDeterminism() {
        const std::vector<std::size_t> rerunFrames = runCaseChecked(longestCase_).frames;
        isDeterministic_ = rerunFrames == longestFrames_;
        if (isDeterministic_) {
            return addDiagnostic(Severity::Pass,
                                 fmt::format("the same seed and inputs gave the same {} frames",
                                             rerunFrames.size()));
        }
        addDiagnostic(
            Severity::Fail,
            fmt::format("the same seed and inputs gave another picture at frame {}",
                        std::ranges::mismatch(rerunFrames, longestFrames_).in1 -
                            rerunFrames.begin()),
            "Rewind, resume and replay need the same play again. Look for uninitialised values, "
            "threads, and decisions made from the addresses of functions, statics or locals.");
    }

    void checkFrames() {
        if (!isDeterministic_) {
            return;
        }
        Simulation simulation = startCase(game_, longestCase_);
        runTo(simulation, longestCase_, longestCase_.ticks, FramePolicy::SendLast);
        if (std::hash<std::string>()(simulation.getFrame()) == longestFrames_.back()) {
            return addDiagnostic(Severity::Pass,
                                 "well formed, and the same however often they are drawn");
        }
        addDiagnostic(
            Severity::Warning, "the picture depends on how often it is drawn",
            "Change nothing in draw(), getGrid() or the other const methods: it makes rewinding "
            "slow.");
    }

    void validateSamples(void (*validate)(Simulation&, Diagnostics&), const char* passMessage) {
        constexpr Tick samples = 20;
        Diagnostics warnings;
        Simulation simulation = startCase(game_, longestCase_);
        for (Tick sample = 0; sample <= samples; ++sample) {
            runTo(simulation, longestCase_, longestCase_.ticks * sample / samples);
            validate(simulation, warnings);
        }
        for (const Diagnostic& warning : warnings) {
            addDiagnostic(warning.severity, warning.message, warning.advice);
        }
        if (warnings.empty()) {
            addDiagnostic(Severity::Pass, passMessage);
        }
    }

    void checkCells() {
        validateSamples(validateCells, "every tile, character and colour is valid");
    }
    void checkEntities() { validateSamples(validateEntities, "none is unknown or off the grid"); }

    void checkTiles() {
        for (const std::string& warning : info_.tileWarnings) {
            addDiagnostic(
                Severity::Warning, warning,
                "Give every row the same length, with no spaces inside, and use only . # 1 to 9, a "
                "to f and k.");
        }
        if (info_.tileWarnings.empty()) {
            addDiagnostic(Severity::Pass,
                          "its pixel art, if any, is rectangular and uses the palette");
        }
    }

    void checkTones() {
        if (maxToneCount_ <= abi::maxTones) {
            return addDiagnostic(Severity::Pass, "no tone was reported as dropped");
        }
        addDiagnostic(
            Severity::Warning,
            fmt::format("a tune or a tick has {} tones, and those past the limit of {} are dropped",
                        maxToneCount_, abi::maxTones),
            "Shorten the tune, or play its parts in different ticks.");
    }

    void checkPause() {
        constexpr Tick resumed = 2 * abi::ticksPerSecond;
        const FuzzCase pauses{.inputs = {{0, TimedInput::Kind::Pause, 0, 1},
                                         {resumed, TimedInput::Kind::Pause, 0, 0}}};
        Simulation simulation = startCase(game_, pauses);
        const bool hasPaused = runTo(simulation, pauses, 1).paused != 0;
        const std::string paused = simulation.getFrame();
        runTo(simulation, pauses, resumed);
        const bool frameChanged = simulation.getFrame() != paused;
        if (runTo(simulation, pauses, resumed + 1).paused != 0) {
            addDiagnostic(Severity::Fail, "a second PAUSE does not end the pause",
                          "Toggle on GameEvent::PAUSE, and handle it while paused too.");
        } else if (!hasPaused) {
            addDiagnostic(
                Severity::Warning, "isPaused() is false after PAUSE",
                "Toggle it on GameEvent::PAUSE: other hosts rely on the game to pause itself.");
        } else if (frameChanged) {
            addDiagnostic(Severity::Warning, "the picture changes during a pause",
                          "Return from update() at once while paused.");
        } else {
            addDiagnostic(Severity::Pass, "PAUSE stops the game, and PAUSE starts it again");
        }
    }

    void checkReset() {
        Simulation simulation = startCase(game_, longestCase_);
        const GameStatus initialStatus = validateFrame(simulation.getFrame());
        runTo(simulation, longestCase_, longestCase_.ticks);
        simulation.runProbe(Probe::Reset);
        simulation.step(simulation.getTick(), {}, FramePolicy::SendLast);
        simulation.waitUntilIdle();
        const GameStatus resetStatus = simulation.getStatus();
        if (resetStatus.over != 0) {
            addDiagnostic(Severity::Fail, "the game is still over after reset()",
                          "Put back in reset() whatever isGameOver() looks at.");
        } else if (resetStatus.score != initialStatus.score) {
            addDiagnostic(Severity::Warning,
                          fmt::format("the score is {} after reset(), and {} in a new game",
                                      resetStatus.score, initialStatus.score),
                          "Put the score back in reset().");
        } else {
            runTo(simulation, longestCase_, simulation.getTick() + abi::ticksPerSecond / 2);
            addDiagnostic(Severity::Pass, "reset() starts a new game");
        }
    }

    GameFile game_;
    GameInfo info_;
    const char* checkName_ = "";
    Diagnostics diagnostics_;
    /// The case that caused a GameFault.
    std::optional<FuzzCase> failingCase_;

    FuzzCase longestCase_;
    std::vector<std::size_t> longestFrames_;
    std::set<std::string> deniedSyscalls_, fileFailures_;
    std::uint64_t caseCount_ = 0, gameOverCount_ = 0;
    std::uint64_t maxToneCount_ = 0;
    double millisecondsPerTick_ = 0;
    bool isOverAtStart_ = false, isDeterministic_ = false;
};

} // namespace

Diagnostics checkGame(const GameFile& game) {
    return GameCheck(game).run();
}

} // namespace arcade
