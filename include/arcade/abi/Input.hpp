#pragma once

#include <arcade/IGameModule.hpp>

#include <cstdint>

namespace arcade {

/// The first four match Direction.
enum class Action : std::uint8_t { Up, Down, Left, Right, Primary, Second, Accept, Retry };

inline constexpr int firstOwnAction = 8;

/// The game's own action at `index` in About::actions.
constexpr Action ownAction(int index) {
    return static_cast<Action>(firstOwnAction + index);
}

struct OwnAction {
    /// Its name in config.toml and in scripts: lower-case letters, digits and underscores.
    const char* name;
    /// Default bindings, separated by commas, such as "C,Mouse:Right,Pad:Y".
    const char* bindings;
};

/// Makes a held action press again after `delay` ticks, then every `interval` ticks.
struct Repeat {
    Action action;
    std::uint16_t delay;
    std::uint16_t interval;
};

struct ActionEvent {
    Action action;
    /// From 0.
    std::uint8_t player;
    /// False for a release.
    bool pressed;
    /// True for a press made by a Repeat.
    bool repeated;
};

namespace abi {

inline constexpr std::uint32_t maxPlayers = 4;
inline constexpr std::uint32_t maxActions = 32;
inline constexpr std::uint32_t maxEvents = 64;
inline constexpr std::uint32_t maxTextBytes = 256;

/// One tick's input. The masks have a bit for each Action.
struct InputState {
    std::uint32_t held[maxPlayers];
    std::uint32_t pressed[maxPlayers];
    std::uint32_t released[maxPlayers];
    /// In cells. Both are -1 while the pointer is off the board.
    std::int32_t pointerX, pointerY;
    std::uint32_t pointerMoved;
    /// Notches this tick, positive away from the player.
    std::int32_t wheel;
    std::uint32_t eventCount;
    std::uint32_t textBytes;
    ActionEvent events[maxEvents];
    char text[maxTextBytes];
};

struct InputTable {
    static constexpr const char* name = "arcade.input/1";

    const OwnAction* actions;
    const Repeat* repeats;
    std::uint32_t actionCount;
    std::uint32_t repeatCount;
    /// Called once a tick in place of update(). processEvent() then gets only PAUSE and QUIT.
    /// `input` is valid during the call.
    void (*tick)(IGameModule* game, const InputState* input);
};

} // namespace abi
} // namespace arcade
