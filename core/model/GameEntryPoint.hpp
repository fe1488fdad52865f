#pragma once

#include "core/model/TimedInput.hpp"

#include <atomic>
#include <cstdint>

namespace arcade {

/// A call from the host into a game's code.
enum class GameEntryPoint : std::uint32_t {
    Load,
    Create,
    Init,
    /// init() of an arcade::Game, whose author writes start().
    Start,
    GetName,
    ProcessEvent,
    Update,
    ExtensionTick,
    IsGameOver,
    GetScore,
    IsPaused,
    GetGrid,
    GetEntities,
    Draw,
    Save,
    Reset,
    Destroy,
    Unload,
};

/// The name in error messages. `entryPoint` may have any value.
constexpr const char* getName(GameEntryPoint entryPoint) {
    constexpr const char* names[] = {"its loading",   "createGame()",  "init()",
                                     "start()",       "getName()",     "processEvent()",
                                     "update()",      "tick()",        "isGameOver()",
                                     "getScore()",    "isPaused()",    "getGrid()",
                                     "getEntities()", "draw()",        "its save",
                                     "reset()",       "destroyGame()", "its static destructors"};
    return entryPoint <= GameEntryPoint::Unload ? names[static_cast<int>(entryPoint)]
                                                : "an unknown call";
}

/// True for the const methods. The host may call them any number of times.
constexpr bool isConst(GameEntryPoint entryPoint) {
    using enum GameEntryPoint;
    return entryPoint == GetName || (entryPoint >= IsGameOver && entryPoint <= Save);
}

inline constexpr std::size_t maxGameMemory = 512 * mebibyte;
inline constexpr int callTimeoutSeconds = 2;
inline constexpr int loadTimeoutSeconds = 10;

constexpr int getTimeoutSeconds(GameEntryPoint entryPoint) {
    return entryPoint <= GameEntryPoint::Create ? loadTimeoutSeconds : callTimeoutSeconds;
}

/// The progress of a GameInstance, for a watchdog in another process.
struct CallProgress {
    std::atomic<std::uint64_t> callCount;
    /// The call in progress, or the last one.
    std::atomic<GameEntryPoint> entryPoint;
    std::atomic<Tick> tick;
};

} // namespace arcade
