#pragma once

#include "core/os/Files.hpp"
#include "core/os/Poller.hpp"

// Advisory locks that belong to an open file, and so end with its process.
namespace arcade {

/// `file` must be open for writing. Throws ErrorCode::InUse if the lock is still held elsewhere
/// after `timeout`. `path` is for the message.
void lockFile(const Fd& file, const Path& path, Duration timeout = {});
void unlockFile(const Fd& file);
/// True if some open file holds the lock. The test takes none.
bool isFileLocked(const Path& path);

/// Creates and locks the file at `path`, for as long as the result is open.
Fd acquireLockFile(const Path& path, Duration timeout);

/// Removes the file unless a process has it open or locked. Returns true if it did.
bool removeIfUnused(const Path& path);

} // namespace arcade
