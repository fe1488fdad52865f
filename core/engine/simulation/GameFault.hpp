#pragma once

#include "core/base/Error.hpp"
#include "core/model/GameEntryPoint.hpp"
#include "core/os/Files.hpp"

#include <string>
#include <string_view>

namespace arcade {

/// A game crashed, hung or exceeded a limit. what() names the file, the call and the cause.
class GameFault : public Error {
public:
    GameFault(const Path& game, GameEntryPoint call, const std::string& why, std::string details);

    /// As what(), with the file's name in place of its path.
    [[nodiscard]] std::string getSummary() const;
    /// As writeGameLog(). `advice` is the log's last line.
    [[nodiscard]] std::string writeLog(std::string_view advice = {}) const;

    Path file;
    GameEntryPoint entryPoint;
    /// The end of the game's output and, for a crash, a backtrace.
    std::string log;
};

/// Replaces the log of `game` with `text`, sanitized. Returns the log's path, or why it could not
/// be written.
std::string writeGameLog(const Path& game, std::string_view text);

} // namespace arcade
