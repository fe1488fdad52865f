#pragma once

#include "core/base/Bytes.hpp"
#include "core/os/Fd.hpp"

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

// Every function here throws an Error that names the file.
namespace arcade {

using Path = std::filesystem::path;

/// Opens a regular file, and never blocks on a pipe or a device. O_CREAT also creates the parent
/// directories.
Fd openFile(const Path& path, int flags);
/// An anonymous file in memory.
Fd createMemfd(const std::string& name);
std::size_t getFileSize(const Fd& file);

/// Reads a file or a pipe to its end. Throws if it exceeds `limit` bytes, which must be a whole
/// number of MiB.
std::string readFile(const Path& path, std::size_t limit);
/// Returns fewer than `count` bytes only at the end of the file.
std::string readAt(const Fd& file, std::size_t offset, std::size_t count);

void writeAll(int descriptor, std::string_view bytes, std::string_view name);
/// Throws ErrorCode::Truncated if `from` has fewer than `count` bytes.
void copyAll(const Fd& from, std::size_t count, const Fd& to, std::string_view name);

enum class SyncMode { NoSync, Fsync };

/// Readers see the old content or the new, never a part. The file keeps its mode, a link to it
/// stays a link, and missing directories are created.
void replaceFile(const Path& path, std::string_view bytes, SyncMode syncMode = SyncMode::NoSync);
/// Also creates the parents. All get mode 0700 if isInAppDirectory(directory).
void createDirectories(const Path& directory);
/// Returns the files sorted by name, or none if `directory` cannot be read.
std::vector<Path> listFiles(const Path& directory, std::string_view extension);
/// True if both paths lead to one regular file, or would once it is created.
bool isSameFile(const Path& first, const Path& second);
/// Returns the `result` of mmap(), or throws.
void* checkMapping(void* result);
/// Also returns false on any error, such as EACCES.
bool fileExists(const Path& path);

} // namespace arcade
