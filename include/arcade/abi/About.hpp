#pragma once

#include <arcade/IGameModule.hpp>

#include <cstdint>

namespace arcade {

enum class Ranking : std::uint32_t {
    HighestFirst,
    LowestFirst, ///< Only a session that was won has a score.
    None,
};

enum class ScoreUnit : std::uint32_t { Points, Ticks, Moves };

/// A setting that is selected before a session. Each combination of choices has a separate score
/// table.
struct Option {
    /// Must be unique within the game, ignoring case.
    const char* key;
    /// At least one, separated by commas. The first is the default.
    const char* choices;
};

namespace abi {

inline constexpr std::uint32_t maxOptions = 8;

/// The parameters of one session.
struct Setup {
    std::uint64_t seed;
    /// For each option, the index of the selected choice. Unused elements are 0.
    std::uint32_t choices[maxOptions];
};

/// The game's metadata. The host refuses to load a game that exceeds a limit below.
struct AboutTable {
    static constexpr const char* name = "arcade.about/1";

    /// The storage key for scores, bindings and the save. If null or empty, the host derives one
    /// from the file name and the title.
    const char* id;
    /// If null or empty, the host uses getName().
    const char* title;
    /// Text for the menu and the help screen. May be null.
    const char* help;
    /// An array of `optionCount` elements, at most maxOptions. May be null if the count is 0.
    const Option* options;
    std::uint32_t optionCount;
    /// The maximum player count for any combination of options, 1 to 4.
    std::uint32_t players;
    /// How scores are ordered and formatted. An out-of-range value of either is a load error.
    Ranking ranking;
    ScoreUnit unit;
    /// If not 0, the restart key is delivered as Action::Retry and the session continues.
    std::uint32_t handlesRestart;
    /// Must not be null. Called once, before init(), with the result of createGame(). The host owns
    /// `setup`, which is valid only during the call.
    void (*setUp)(IGameModule* game, const Setup* setup);
};

} // namespace abi
} // namespace arcade
