#include "core/os/Files.hpp"

#include "core/base/Error.hpp"
#include "core/os/Paths.hpp"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>

#include <algorithm>

namespace arcade {
namespace {

/// The absolute path that `path` leads to, even through a link whose target does not exist.
Path resolveLinks(Path path) {
    constexpr int maxLinkCount = 40;
    std::error_code error;
    for (int count = 0; count < maxLinkCount && std::filesystem::is_symlink(path, error); ++count) {
        path = path.parent_path() / std::filesystem::read_symlink(path, error);
    }
    const Path resolved =
        std::filesystem::weakly_canonical(std::filesystem::absolute(path, error), error);
    return error ? path : resolved;
}

} // namespace

Fd openFile(const Path& path, int flags) {
    if ((flags & O_CREAT) != 0) {
        createDirectories(path.parent_path());
    }
    Fd file(checkSyscall(open(path.c_str(), flags | O_CLOEXEC | O_NONBLOCK, 0666), path.native()));
    struct stat status{};
    checkSyscall(fstat(file.get(), &status), path.native());
    if (!S_ISREG(status.st_mode)) {
        throw Error("not a regular file", ErrorCode::InvalidInput, {}, path);
    }
    return file;
}

Fd createMemfd(const std::string& name) {
    return Fd(
        checkSyscall(memfd_create(name.substr(0, 200).c_str(), MFD_CLOEXEC | MFD_ALLOW_SEALING),
                     "cannot make a file in memory"));
}

std::size_t getFileSize(const Fd& file) {
    struct stat status{};
    checkSyscall(fstat(file.get(), &status), "cannot size a file");
    return static_cast<std::size_t>(status.st_size);
}

std::string readFile(const Path& path, std::size_t limit) {
    const Fd file(checkSyscall(open(path.c_str(), O_RDONLY | O_CLOEXEC), path.native()));
    std::string bytes;
    char block[16384];
    while (getFileSize(file) <= limit && bytes.size() <= limit) {
        const ssize_t count = checkSyscall(read(file.get(), block, sizeof block), path.native());
        if (count == 0) {
            return bytes;
        }
        bytes.append(block, static_cast<std::size_t>(count));
    }
    throwError("{}: larger than the limit of {} MiB", path.native(), limit / mebibyte);
}

std::string readAt(const Fd& file, std::size_t offset, std::size_t count) {
    std::string bytes(count, '\0');
    bytes.resize(static_cast<std::size_t>(checkSyscall(
        pread(file.get(), bytes.data(), count, static_cast<off_t>(offset)), "cannot read")));
    return bytes;
}

void writeAll(int descriptor, std::string_view bytes, std::string_view name) {
    while (!bytes.empty()) {
        const ssize_t count = TEMP_FAILURE_RETRY(write(descriptor, bytes.data(), bytes.size()));
        bytes.remove_prefix(static_cast<std::size_t>(checkSyscall(count, name)));
    }
}

void copyAll(const Fd& from, std::size_t count, const Fd& to, std::string_view name) {
    constexpr std::size_t blockSize = mebibyte / 16;
    for (std::size_t offset = 0; offset < count; offset += blockSize) {
        const std::size_t size = std::min(blockSize, count - offset);
        writeAll(to.get(), ByteReader(readAt(from, offset, size)).readBytes(size), name);
    }
}

void replaceFile(const Path& path, std::string_view bytes, SyncMode syncMode) {
    struct stat status{};
    const bool exists = stat(path.c_str(), &status) == 0;
    // Renaming would put a regular file in place of a pipe or a device.
    if (exists && !S_ISREG(status.st_mode)) {
        const Fd stream(checkSyscall(open(path.c_str(), O_WRONLY | O_CLOEXEC), path.native()));
        return writeAll(stream.get(), bytes, path.native());
    }
    const Path target = resolveLinks(path);
    createDirectories(path.parent_path());
    createDirectories(target.parent_path());
    const Path temporary = target.parent_path() / fmt::format(".arcade-{}.part", gettid());
    const Fd file(checkSyscall(
        open(temporary.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC | O_NOFOLLOW, 0666),
        path.native()));
    try {
        if (exists) {
            fchmod(file.get(), status.st_mode & 0777U);
        }
        writeAll(file.get(), bytes, path.native());
        if (syncMode == SyncMode::Fsync) {
            checkSyscall(fsync(file.get()), path.native());
        }
        checkSyscall(rename(temporary.c_str(), target.c_str()), path.native());
    } catch (const Error&) {
        unlink(temporary.c_str());
        throw;
    }
}

void createDirectories(const Path& directory) {
    const mode_t mode = isInAppDirectory(directory) ? 0700 : 0777;
    for (Path parent; const Path& part : fileExists(directory) ? Path() : directory) {
        parent /= part;
        if (!fileExists(parent) && mkdir(parent.c_str(), mode) != 0 && errno != EEXIST) {
            checkSyscall(-1, directory.native());
        }
    }
}

bool isSameFile(const Path& first, const Path& second) {
    std::error_code ignored;
    return fileExists(first) ? std::filesystem::is_regular_file(first, ignored) &&
                                   std::filesystem::equivalent(first, second, ignored)
                             : resolveLinks(first) == resolveLinks(second);
}

void* checkMapping(void* result) {
    checkSyscall(result == MAP_FAILED ? -1 : 0, "mmap");
    return result;
}

std::vector<Path> listFiles(const Path& directory, std::string_view extension) {
    std::vector<Path> files;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(directory, error), end; !error && entry != end;
         entry.increment(error)) {
        if (entry->path().native().ends_with(extension)) {
            files.push_back(entry->path());
        }
    }
    std::ranges::sort(files, {}, &Path::native);
    return files;
}

bool fileExists(const Path& path) {
    return access(path.c_str(), F_OK) == 0;
}

} // namespace arcade
