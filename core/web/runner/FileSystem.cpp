// A game's files: its assets, read-only, in the working directory. Standard output and error go to
// the browser's console.

#include "core/base/Bytes.hpp"
#include "core/model/Media.hpp"
#include "core/web/runner/Wasi.hpp"
#include "core/web/support/Bridge.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace {

constexpr __wasi_fd_t rootDescriptor = 3;

struct OpenFile {
    /// Empty for the root.
    std::string path;
    __wasi_filetype_t type;
    std::size_t size = 0, offset = 0;
};

/// By descriptor.
std::vector<std::optional<OpenFile>>& getOpenFiles() {
    static std::vector<std::optional<OpenFile>> files = [] {
        const OpenFile terminal{"", __WASI_FILETYPE_CHARACTER_DEVICE};
        return std::vector<std::optional<OpenFile>>{terminal, terminal, terminal,
                                                    OpenFile{"", __WASI_FILETYPE_DIRECTORY}};
    }();
    return files;
}

OpenFile* findOpenFile(__wasi_fd_t descriptor) {
    auto& files = getOpenFiles();
    const auto index = static_cast<std::size_t>(descriptor);
    return index < files.size() && files[index] ? &*files[index] : nullptr;
}

/// The names in `directory`. There are none if it does not exist.
std::vector<std::string> listDirectory(const std::string& directory) {
    const std::string prefix = directory.empty() ? "" : directory + '/';
    const std::string paths = arcade::web::readResource("asset-paths");
    std::vector<std::string> names;
    for (arcade::ByteReader reader(paths); !reader.empty();) {
        if (std::string_view path = reader.readString(); path.starts_with(prefix)) {
            path.remove_prefix(prefix.size());
            if (path = path.substr(0, path.find('/')); names.empty() || names.back() != path) {
                names.emplace_back(path);
            }
        }
    }
    return names;
}

/// Resolves `relativePath` in the open directory `descriptor`.
std::optional<OpenFile> resolvePath(__wasi_fd_t descriptor, std::string_view relativePath) {
    const OpenFile* directory = findOpenFile(descriptor);
    std::string path = directory != nullptr ? directory->path : "";
    while (!relativePath.empty()) {
        const std::string_view name = relativePath.substr(0, relativePath.find('/'));
        relativePath.remove_prefix(std::min(relativePath.size(), name.size() + 1));
        if (name == "..") {
            path.resize(path.contains('/') ? path.rfind('/') : 0);
        } else if (!name.empty() && name != ".") {
            path.append(path.empty() ? "" : "/").append(name);
        }
    }
    if (const auto size = arcade::web::getResourceSize(path);
        size && path.starts_with(arcade::assetPrefix)) {
        return OpenFile{path, __WASI_FILETYPE_REGULAR_FILE, *size};
    }
    if (path.empty() || !listDirectory(path).empty()) {
        return OpenFile{path, __WASI_FILETYPE_DIRECTORY};
    }
    return std::nullopt;
}

__wasi_filestat_t makeFileStatus(const OpenFile& file) {
    return {.ino = 1, .filetype = file.type, .nlink = 1, .size = file.size};
}

/// Returns the result of `operation` on the open file `descriptor`, or EBADF.
template <class Operation> int withOpenFile(__wasi_fd_t descriptor, Operation operation) {
    OpenFile* file = findOpenFile(descriptor);
    return file != nullptr ? operation(*file) : __WASI_ERRNO_BADF;
}

} // namespace

WASI_CALL(fd_prestat_get)(__wasi_fd_t descriptor, __wasi_prestat_t* status) {
    *status = {__WASI_PREOPENTYPE_DIR, {{1}}};
    return descriptor == rootDescriptor ? 0 : __WASI_ERRNO_BADF;
}

WASI_CALL(fd_prestat_dir_name)(__wasi_fd_t /*descriptor*/, char* name, __wasi_size_t /*size*/) {
    name[0] = '/';
    return 0;
}

WASI_CALL(path_open)(__wasi_fd_t directory, __wasi_lookupflags_t /*lookupFlags*/, const char* path,
                     std::size_t pathSize, int openFlags, __wasi_rights_t rights,
                     __wasi_rights_t /*inheritedRights*/, int /*flags*/, __wasi_fd_t* descriptor) {
    if ((rights & __WASI_RIGHTS_FD_WRITE) != 0 || (openFlags & ~__WASI_OFLAGS_DIRECTORY) != 0) {
        return __WASI_ERRNO_ACCES;
    }
    const std::optional<OpenFile> file = resolvePath(directory, {path, pathSize});
    if (!file) {
        return __WASI_ERRNO_NOENT;
    }
    if (openFlags != 0 && file->type != __WASI_FILETYPE_DIRECTORY) {
        return __WASI_ERRNO_NOTDIR;
    }
    auto& files = getOpenFiles();
    *descriptor =
        std::ranges::find_if(files, [](const auto& slot) { return !slot; }) - files.begin();
    files.resize(std::max<std::size_t>(files.size(), *descriptor + 1));
    files[*descriptor] = file;
    return 0;
}

WASI_CALL(path_filestat_get)(__wasi_fd_t directory, __wasi_lookupflags_t /*lookupFlags*/,
                             const char* path, std::size_t pathSize, __wasi_filestat_t* status) {
    const std::optional<OpenFile> file = resolvePath(directory, {path, pathSize});
    if (!file) {
        return __WASI_ERRNO_NOENT;
    }
    *status = makeFileStatus(*file);
    return 0;
}

WASI_CALL(fd_close)(__wasi_fd_t descriptor) {
    return withOpenFile(descriptor, [&](const OpenFile&) {
        getOpenFiles()[descriptor].reset();
        return 0;
    });
}

WASI_CALL(fd_filestat_get)(__wasi_fd_t descriptor, __wasi_filestat_t* status) {
    return withOpenFile(descriptor, [&](const OpenFile& file) {
        *status = makeFileStatus(file);
        return 0;
    });
}

WASI_CALL(fd_fdstat_get)(__wasi_fd_t descriptor, __wasi_fdstat_t* status) {
    return withOpenFile(descriptor, [&](const OpenFile& file) {
        // isatty() is true for a device that cannot seek, which makes stdout line-buffered.
        constexpr __wasi_rights_t seekRights = __WASI_RIGHTS_FD_SEEK | __WASI_RIGHTS_FD_TELL;
        *status = {file.type, 0, ~seekRights, ~__wasi_rights_t{0}};
        return 0;
    });
}

WASI_CALL(fd_seek)(__wasi_fd_t descriptor, __wasi_filedelta_t distance, int origin,
                   __wasi_filesize_t* position) {
    return withOpenFile(descriptor, [&](OpenFile& file) -> int {
        distance += origin == __WASI_WHENCE_CUR   ? file.offset
                    : origin == __WASI_WHENCE_END ? file.size
                                                  : 0;
        if (distance < 0 || distance > INT32_MAX) {
            return __WASI_ERRNO_INVAL;
        }
        *position = file.offset = distance;
        return 0;
    });
}

WASI_CALL(fd_tell)(__wasi_fd_t descriptor, __wasi_filesize_t* position) {
    return __imported_wasi_snapshot_preview1_fd_seek(descriptor, 0, __WASI_WHENCE_CUR, position);
}

WASI_CALL(fd_read)(__wasi_fd_t descriptor, const __wasi_iovec_t* buffers, std::size_t bufferCount,
                   __wasi_size_t* byteCount) {
    return withOpenFile(descriptor, [&](OpenFile& file) -> int {
        const std::size_t start = file.offset;
        for (const __wasi_iovec_t& buffer : std::span(buffers, bufferCount)) {
            if (file.offset < file.size) {
                file.offset += arcade::web::copyResource(
                    file.path, file.offset, {reinterpret_cast<char*>(buffer.buf), buffer.buf_len});
            }
        }
        *byteCount = file.offset - start;
        return file.type == __WASI_FILETYPE_DIRECTORY ? __WASI_ERRNO_ISDIR : 0;
    });
}

WASI_CALL(fd_write)(__wasi_fd_t descriptor, const __wasi_ciovec_t* buffers, std::size_t bufferCount,
                    __wasi_size_t* byteCount) {
    return withOpenFile(descriptor, [&](const OpenFile& file) -> int {
        if (file.type != __WASI_FILETYPE_CHARACTER_DEVICE) {
            return __WASI_ERRNO_BADF;
        }
        *byteCount = 0;
        for (const __wasi_ciovec_t& buffer : std::span(buffers, bufferCount)) {
            arcade::web::writeLog({reinterpret_cast<const char*>(buffer.buf), buffer.buf_len});
            *byteCount += buffer.buf_len;
        }
        return 0;
    });
}

WASI_CALL(fd_readdir)(__wasi_fd_t descriptor, char* buffer, __wasi_size_t capacity,
                      __wasi_dircookie_t firstIndex, __wasi_size_t* byteCount) {
    return withOpenFile(descriptor, [&](const OpenFile& directory) {
        const std::vector<std::string> names = listDirectory(directory.path);
        std::string entries;
        for (auto index = firstIndex; index < names.size() && entries.size() < capacity; ++index) {
            const std::string& name = names[index];
            const __wasi_dirent_t entry{index + 1, 1, static_cast<std::uint32_t>(name.size()),
                                        resolvePath(descriptor, name)->type};
            arcade::writeBytes(entries, &entry);
            entries += name;
        }
        *byteCount = entries.copy(buffer, capacity);
        return 0;
    });
}
