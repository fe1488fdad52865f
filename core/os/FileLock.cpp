#include "core/os/FileLock.hpp"

#include <csignal>
#include <thread>

namespace arcade {

void lockFile(const Fd& file, const Path& path, Duration timeout) {
    const struct flock lock{.l_type = F_WRLCK};
    // Any other error means that the file system has no locks.
    for (const TimePoint deadline = Clock::now() + timeout;
         fcntl(file.get(), F_OFD_SETLK, &lock) != 0 && (errno == EAGAIN || errno == EACCES);
         std::this_thread::sleep_for(2ms)) {
        if (Clock::now() >= deadline) {
            throw Error("another ARCADE is using it", ErrorCode::InUse, {}, path);
        }
    }
}

void unlockFile(const Fd& file) {
    const struct flock lock{.l_type = F_UNLCK};
    fcntl(file.get(), F_OFD_SETLK, &lock);
}

bool isFileLocked(const Path& path) {
    const Fd file(open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK));
    struct flock lock{.l_type = F_WRLCK};
    return fcntl(file.get(), F_OFD_GETLK, &lock) == 0 && lock.l_type != F_UNLCK;
}

Fd acquireLockFile(const Path& path, Duration timeout) {
    Fd file = openFile(path, O_RDWR | O_CREAT);
    lockFile(file, path, timeout);
    return file;
}

bool removeIfUnused(const Path& path) {
    if (isFileLocked(path)) {
        return false;
    }
    // A write lease is granted only on a file that nobody else has open. If someone then opens it,
    // the kernel sends a signal, so that signal is changed to one that is ignored by default.
    const Fd file(open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK));
    fcntl(file.get(), F_SETSIG, SIGURG);
    return file && (fcntl(file.get(), F_SETLEASE, F_WRLCK) == 0 || errno != EAGAIN) &&
           unlink(path.c_str()) == 0;
}

} // namespace arcade
