#include "core/engine/simulation/FileBroker.hpp"

#include "core/base/Text.hpp"

#include <sys/socket.h>
#include <sys/stat.h>

#include <algorithm>
#include <climits>
#include <span>

namespace arcade {
namespace {

constexpr std::string_view systemPaths[] = {"/lib",       "/lib64",         "/usr/lib",
                                            "/usr/lib64", "/usr/local/lib", "/etc/ld.so.cache"};
/// The C library looks here by itself, and does without.
constexpr std::string_view optionalPaths[] = {"/etc/localtime", "/proc", "/sys",
                                              "/usr/share/locale", "/usr/share/zoneinfo"};

/// Both must be absolute and normal.
bool isWithin(std::string_view path, std::string_view directory) {
    return path.starts_with(directory) &&
           (path.size() == directory.size() || path[directory.size()] == '/' || directory == "/");
}

bool isWithinAny(const Path& path, std::span<const std::string_view> directories) {
    return std::ranges::any_of(directories, [&](std::string_view directory) {
        return isWithin(path.native(), directory);
    });
}

Path readLink(const Path& link) {
    std::error_code ignored;
    return std::filesystem::read_symlink(link, ignored);
}

} // namespace

FileBroker::FileBroker(const ModuleFile& game, Fd socket)
    : game_(game), assetDirectory_(game.getAssetDirectory()), socket_(std::move(socket)) {}

void FileBroker::serveRequests(pid_t runner) {
    // Bounded, so that a flood of requests cannot stall the host.
    constexpr int maxRequestCount = 16;
    char datagram[sizeof(FileRequest) + 2 * PATH_MAX];
    for (int count = 0; socket_ && count < maxRequestCount; ++count) {
        const ssize_t size = recv(socket_.get(), datagram, sizeof datagram, MSG_DONTWAIT);
        if (size > 0) {
            serveRequest(runner, {datagram, static_cast<std::size_t>(size)});
        } else if (size < 0 && errno == EAGAIN) {
            return;
        } else {
            socket_ = {};
        }
    }
}

void FileBroker::serveRequest(pid_t runner, std::string_view datagram) {
    ByteReader reader(datagram);
    const auto request = reader.read<FileRequest>();
    const std::string strings(reader.getRemaining());
    const Path requested = strings.c_str() + (strings.find('\0') + 1);
    const Path base = request.directory == AT_FDCWD
                          ? Path(strings.c_str())
                          : readLink(fmt::format("/proc/{}/fd/{}", runner, request.directory));
    // Lexically, since resolving `outside/..` would reveal whether `outside` exists.
    const Path path = ("/" / base / requested / "").lexically_normal().parent_path();
    const bool isWrite = request.access == FileAccess::Write;
    const Fd file = isWrite || requested.empty() ? Fd() : openAllowed(path, request.access);
    if (!file && request.isSpeculative == 0) {
        addFailure(requested, path, request.access);
    }
    respond(file ? 0 : isWrite ? EACCES : ENOENT, file);
}

bool FileBroker::isAllowed(const Path& path, FileAccess access) const {
    // realpath() looks at each directory on the way to an asset.
    return isWithin(path.native(), assetDirectory_.native()) || isWithinAny(path, systemPaths) ||
           (access == FileAccess::ReadMetadata &&
            isWithin(assetDirectory_.native(), path.native()));
}

Fd FileBroker::openAllowed(const Path& path, FileAccess access) const {
    constexpr int readFlags = O_RDONLY | O_CLOEXEC | O_NONBLOCK;
    if (path == game_.getLibraryPath()) {
        return Fd(open(game_.getContent().getProcPath().c_str(), readFlags));
    }
    // From the game's own copy, so that a replay reads what the first run did.
    if (const auto asset =
            game_.getAssets().find(path.lexically_relative(assetDirectory_).native());
        asset != game_.getAssets().end()) {
        const Fd copy = createMemfd("arcade-asset");
        writeAll(copy.get(), asset->second->bytes, asset->first);
        return Fd(open(copy.getProcPath().c_str(), readFlags));
    }
    // Checked again after links are resolved, through the descriptor so that there is no race.
    Fd location(isAllowed(path, access) ? open(path.c_str(), O_PATH | O_CLOEXEC) : -1);
    struct stat status{};
    if (!location || !isAllowed(readLink(location.getProcPath()), access) ||
        fstat(location.get(), &status) != 0 ||
        !(S_ISREG(status.st_mode) || S_ISDIR(status.st_mode))) {
        return {};
    }
    return access == FileAccess::Read ? Fd(open(location.getProcPath().c_str(), readFlags))
                                      : std::move(location);
}

void FileBroker::addFailure(const Path& requested, const Path& absolute, FileAccess access) {
    constexpr std::size_t maxFailureCount = 32;
    const bool isAsset = isWithin(absolute.native(), assetDirectory_.native());
    if (failures_.size() == maxFailureCount ||
        (access != FileAccess::Write && !isAsset &&
         (isWithinAny(absolute, systemPaths) || isWithinAny(absolute, optionalPaths)))) {
        return;
    }
    const char* reason = access == FileAccess::Write ? "a game cannot write files, even in"
                         : isAsset                   ? "there is no such file in"
                                                     : "a game can read only files in";
    const std::string message = sanitizeText(fmt::format(
        "cannot {} {}: {} its asset directory, {}", access == FileAccess::Write ? "write" : "open",
        truncateText(requested.native(), 200), reason, assetDirectory_.native()));
    if (!std::ranges::contains(failures_, message)) {
        failures_.push_back(message);
    }
}

void FileBroker::respond(int error, const Fd& file) const {
    iovec body{&error, sizeof error};
    alignas(cmsghdr) char control[CMSG_SPACE(sizeof(int))] = {};
    msghdr message{.msg_iov = &body, .msg_iovlen = 1};
    if (const int descriptor = file.get(); file) {
        message.msg_control = control;
        message.msg_controllen = sizeof control;
        cmsghdr* header = CMSG_FIRSTHDR(&message);
        *header = {CMSG_LEN(sizeof descriptor), SOL_SOCKET, SCM_RIGHTS};
        std::memcpy(CMSG_DATA(header), &descriptor, sizeof descriptor);
    }
    sendmsg(socket_.get(), &message, MSG_DONTWAIT | MSG_NOSIGNAL);
}

} // namespace arcade
