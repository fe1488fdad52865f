#pragma once

// The headers in this directory define the ABI of the extensions. A released table never changes:
// new functionality gets a table with a new name. Game authors include <arcade/Game.hpp> instead.

#define ARCADE_EXPORT extern "C" __attribute__((visibility("default")))

namespace arcade::abi {

/// The type of `queryGameExtension`, an optional export. It returns the table called `name`, or
/// null if the game does not implement it, and may be called before createGame(). The game owns the
/// tables and everything that they point to, which must stay valid while it is loaded. Strings are
/// null-terminated UTF-8. If a table's function throws, crashes or times out, the host stops the
/// game and reports the call.
using Query = const void* (*)(const char* name);

inline constexpr const char* querySymbol = "queryGameExtension";
inline constexpr int ticksPerSecond = 60;

} // namespace arcade::abi
