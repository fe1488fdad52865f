#pragma once

#include "core/model/GameInfo.hpp"
#include "core/model/TimedInput.hpp"

namespace arcade {

inline constexpr std::size_t maxScriptBytes = mebibyte;

/// Parses a script for `arcade run` into inputs sorted by tick. A syntax error throws an Error that
/// starts with `name` and the line number.
std::vector<TimedInput> parseScript(std::string_view text, std::string_view name,
                                    const GameInfo& game, bool startsPaused = false);

/// The tick at which a run of `inputs` stops if no other is given and the game has not ended.
Tick getDefaultEndTick(std::span<const TimedInput> inputs);

/// Returns a script that parseScript() parses to equivalent inputs. `inputs` must not contain
/// ReleaseAll.
std::string formatScript(std::span<const TimedInput> inputs, const GameInfo& game);

} // namespace arcade
