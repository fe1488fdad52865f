#pragma once

#include "core/os/Files.hpp"

namespace arcade {

Path getExecutablePath();

// ARCADE's directories under the XDG base directories. Each is created on its first write.
Path getDataDirectory();
Path getStateDirectory();
Path getConfigDirectory();
Path getCacheDirectory();

/// True if `path` is in one of the four directories above.
bool isInAppDirectory(const Path& path);

/// Empty if the variable is not set.
std::string getEnvironment(const char* name);
bool isOverSsh();

/// Converts `text` to a safe file name. A hash suffix keeps the names of different texts distinct.
std::string makeFileName(std::string_view text);
/// `format` is strftime's.
std::string formatLocalTime(std::time_t time, const char* format);
/// The time in UTC to the microsecond, as `20270102-153000-000250`.
std::string makeTimestamp();

} // namespace arcade
