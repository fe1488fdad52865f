#pragma once

#include "core/model/DeterministicEnvironment.hpp"
#include "core/model/GameEntryPoint.hpp"
#include "core/model/Probe.hpp"

#include <arcade/abi/About.hpp>
#include <arcade/abi/Frame.hpp>
#include <arcade/abi/Media.hpp>
#include <arcade/abi/Save.hpp>
#include <arcade/detail/InputStateBuilder.hpp>

#include <string>
#include <string_view>

namespace arcade {

/// The functions that a game's library exports.
struct GameExports {
    IGameModule* (*create)();
    void (*destroy)(IGameModule*);
    /// Null for a game without extensions.
    abi::Query query;
};

/// Makes every call into one game. Whatever the game throws passes through. The destructor calls
/// nothing: after a fault no more of the game's code may run.
class GameInstance {
public:
    /// `frameBuffer`, initially zero, is what the game draws into. Both references must outlive
    /// this object.
    GameInstance(CallProgress& progress, abi::FrameData& frameBuffer, std::uint64_t seed)
        : progress_(progress), frameBuffer_(frameBuffer), environment_(seed) {}

    /// Runs `function`, which enters the game at `entryPoint`, in the game's environment.
    template <class Function> void call(GameEntryPoint entryPoint, Function&& function) {
        using enum DeterministicEnvironment::SideEffects;
        constexpr auto order = std::memory_order_relaxed;
        progress_.entryPoint.store(entryPoint, order);
        progress_.callCount.store(progress_.callCount.load(order) + 1, order);
        const DeterministicEnvironment::Scope scope(environment_,
                                                    isConst(entryPoint) ? Rollback : Commit);
        function();
        if (const int limit = getTimeoutSeconds(entryPoint);
            environment_.getSleepDuration() > limit * DeterministicEnvironment::second) {
            throwError("it slept for longer than the limit of {} s", limit);
        }
    }

    /// Creates the game, and returns its encoded GameInfo.
    std::string create(const GameExports& exports);
    void start(const abi::Setup& setup, std::string_view save);
    /// Applies `input` to the next tick.
    void applyInput(const TimedInput& input);
    void runTick();
    /// Sends GameEvent::QUIT and destroys the game.
    void destroy();

    [[nodiscard]] Tick getTick() const { return tick_; }
    [[nodiscard]] bool isOver() const { return isOver_; }
    /// True if frames come from getGrid() and getEntities().
    [[nodiscard]] bool drawsGrid() const { return frameTable_ == nullptr; }
    void setEntitiesEnabled(bool enabled) { entitiesEnabled_ = enabled; }

    /// Returns the packed frame, which is valid until the next call.
    const std::string& drawFrame();
    /// The result is valid until the next call.
    std::string_view readSave();
    std::string runProbe(Probe probe);

private:
    void sendEvent(GameEvent event);
    void applyPress(const TimedInput& input);
    void updateIsOver();
    void callGetEntities();

    CallProgress& progress_;
    abi::FrameData& frameBuffer_;
    DeterministicEnvironment environment_;
    GameExports exports_{};
    IGameModule* game_ = nullptr;
    const abi::AboutTable* aboutTable_ = nullptr;
    const abi::InputTable* inputTable_ = nullptr;
    const abi::FrameTable* frameTable_ = nullptr;
    const abi::MediaTable* mediaTable_ = nullptr;
    const abi::SaveTable* saveTable_ = nullptr;
    detail::InputStateBuilder inputBuilder_;
    std::string packedFrame_;
    Tick tick_ = 0;
    bool entitiesEnabled_ = true;
    bool isOver_ = false;
};

/// The exception that is being handled, as the cause of a fault.
std::string describeException();

} // namespace arcade
