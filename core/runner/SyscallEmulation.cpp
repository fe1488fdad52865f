#include "core/runner/SyscallEmulation.hpp"

#include "core/model/DeterministicEnvironment.hpp"
#include "core/runner/Descriptors.hpp"
#include "core/runner/Interposition.hpp"

#include <sys/auxv.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/uio.h>

#include <algorithm>
#include <bit>
#include <climits>
#include <csignal>
#include <mutex>

// Everything here runs in a signal handler, so it allocates nothing. Results are as the kernel's: a
// negative errno value for a failure.
namespace arcade {
namespace {

enum class Operation { Open, Stat, Access, ReadLink, ChangeDirectory, Modify, GetDirectory, Read };

struct EmulatedSyscall {
    int number;
    Operation operation;
    /// True if the first argument is a directory's descriptor, and the path comes second.
    bool isRelative = false;
};

constexpr EmulatedSyscall emulatedSyscalls[] = {
#ifdef SYS_open
    {SYS_open, Operation::Open},
    {SYS_stat, Operation::Stat},
    {SYS_lstat, Operation::Stat},
    {SYS_access, Operation::Access},
    {SYS_readlink, Operation::ReadLink},
    {SYS_creat, Operation::Modify},
    {SYS_mkdir, Operation::Modify},
    {SYS_rename, Operation::Modify},
    {SYS_unlink, Operation::Modify},
#endif
    {SYS_openat, Operation::Open, true},
    {SYS_newfstatat, Operation::Stat, true},
    {SYS_faccessat, Operation::Access, true},
    {SYS_faccessat2, Operation::Access, true},
    {SYS_readlinkat, Operation::ReadLink, true},
    {SYS_mkdirat, Operation::Modify, true},
    {SYS_renameat2, Operation::Modify, true},
    {SYS_unlinkat, Operation::Modify, true},
    {SYS_truncate, Operation::Modify},
    {SYS_chdir, Operation::ChangeDirectory},
    {SYS_getcwd, Operation::GetDirectory},
    {SYS_read, Operation::Read}};

RunnerSharedState* emulationState = nullptr;
LibraryRange dynamicLoader;
char workingDirectory[PATH_MAX];
std::mutex brokerMutex;

struct FileName {
    int directory;
    const char* path;
    bool isSpeculative;
};

long toKernelResult(long result) {
    return result < 0 ? -errno : result;
}

/// Returns a descriptor.
long requestFile(const FileName& name, FileAccess access) {
    if (name.path == nullptr || strnlen(name.path, PATH_MAX) == PATH_MAX) {
        return name.path == nullptr ? -EFAULT : -ENAMETOOLONG;
    }
    FileRequest request{name.directory, access, name.isSpeculative};
    const iovec parts[] = {{&request, sizeof request},
                           {workingDirectory, std::strlen(workingDirectory) + 1},
                           {const_cast<char*>(name.path), std::strlen(name.path)}};
    int error = 0;
    iovec response{&error, sizeof error};
    alignas(cmsghdr) char control[CMSG_SPACE(sizeof(int))];
    msghdr message{.msg_iov = &response,
                   .msg_iovlen = 1,
                   .msg_control = control,
                   .msg_controllen = sizeof control};
    const std::scoped_lock lock(brokerMutex);
    if (TEMP_FAILURE_RETRY(writev(brokerDescriptor, parts, std::size(parts))) < 0 ||
        TEMP_FAILURE_RETRY(recvmsg(brokerDescriptor, &message, 0)) <= 0) {
        return -EIO;
    }
    if (const cmsghdr* header = CMSG_FIRSTHDR(&message)) {
        int descriptor = 0;
        std::memcpy(&descriptor, CMSG_DATA(header), sizeof descriptor);
        return descriptor;
    }
    return error != 0 ? -error : -EMFILE;
}

long requireBelow(long descriptor, int limit) {
    if (descriptor >= limit) {
        close(static_cast<int>(descriptor));
        return -EMFILE;
    }
    return descriptor;
}

long emulateOpen(const FileName& name, long flags) {
    constexpr long writeFlags = O_ACCMODE | O_CREAT | O_TRUNC | (O_TMPFILE & ~O_DIRECTORY);
    const std::string_view path = name.path != nullptr ? name.path : "";
    if ((flags & writeFlags) == 0 && (path == "/dev/urandom" || path == "/dev/random")) {
        return requireBelow(toKernelResult(fcntl(STDIN_FILENO, F_DUPFD, firstRandomDescriptor)),
                            firstPrivateDescriptor);
    }
    const long descriptor =
        requestFile(name, (flags & writeFlags) != 0 ? FileAccess::Write : FileAccess::Read);
    if (struct stat status{}; descriptor >= 0 && (flags & O_DIRECTORY) != 0 &&
                              syscall(SYS_fstat, descriptor, &status) == 0 &&
                              !S_ISDIR(status.st_mode)) {
        close(static_cast<int>(descriptor));
        return -ENOTDIR;
    }
    return requireBelow(descriptor, firstRandomDescriptor);
}

long emulateStat(const FileName& name, struct stat* status) {
    if (name.directory != AT_FDCWD && (name.path == nullptr || *name.path == '\0')) {
        return toKernelResult(syscall(SYS_fstat, name.directory, status));
    }
    const long descriptor = requestFile(name, FileAccess::ReadMetadata);
    if (descriptor < 0) {
        return descriptor;
    }
    const Fd file(static_cast<int>(descriptor));
    return toKernelResult(syscall(SYS_fstat, file.get(), status));
}

long emulateChangeDirectory(const FileName& name) {
    struct stat status{};
    if (const long error = emulateStat(name, &status); error != 0 || !S_ISDIR(status.st_mode)) {
        return error != 0 ? error : -ENOTDIR;
    }
    const std::size_t length = *name.path == '/' ? 0 : std::strlen(workingDirectory) + 1;
    if (length + std::strlen(name.path) >= PATH_MAX) {
        return -ENAMETOOLONG;
    }
    workingDirectory[std::max<std::size_t>(length, 1) - 1] = '/';
    std::memcpy(workingDirectory + length, name.path, std::strlen(name.path) + 1);
    return 0;
}

long emulate(const EmulatedSyscall& call, const long* arguments, bool isSpeculative) {
    const int directory = call.isRelative ? static_cast<int>(*arguments++) : AT_FDCWD;
    const FileName name{directory, std::bit_cast<const char*>(arguments[0]), isSpeculative};
    struct stat status{};
    switch (call.operation) {
    case Operation::Open: return emulateOpen(name, arguments[1]);
    case Operation::Stat: return emulateStat(name, std::bit_cast<struct stat*>(arguments[1]));
    case Operation::Access:
        return (arguments[1] & W_OK) != 0 ? -EACCES : emulateStat(name, &status);
    case Operation::ReadLink: {
        // The broker resolves links, so no file appears to be one.
        const long error = emulateStat(name, &status);
        return error != 0 ? error : -EINVAL;
    }
    case Operation::ChangeDirectory: return emulateChangeDirectory(name);
    case Operation::Modify: return requestFile(name, FileAccess::Write);
    case Operation::GetDirectory: {
        const std::size_t size = std::strlen(workingDirectory) + 1;
        if (size > static_cast<std::size_t>(arguments[1])) {
            return -ERANGE;
        }
        std::memcpy(std::bit_cast<char*>(arguments[0]), workingDirectory, size);
        return static_cast<long>(size);
    }
    case Operation::Read:
        if (arguments[0] < firstRandomDescriptor || arguments[0] >= firstPrivateDescriptor) {
            return -EBADF;
        }
        DeterministicEnvironment::getCurrent()->fillWithEntropy(
            std::bit_cast<void*>(arguments[1]), static_cast<std::size_t>(arguments[2]));
        return arguments[2];
    }
    return -ENOSYS;
}

long noteDeniedSyscall(int number) {
    const auto entry = static_cast<std::uint32_t>(number) + 1;
    for (std::atomic<std::uint32_t>& slot : emulationState->deniedSyscalls) {
        if (slot == 0 || slot == entry) {
            slot = entry;
            break;
        }
    }
    return -EPERM;
}

void handleTrap(int /*signal*/, siginfo_t* details, void* context) {
    const int savedErrno = errno;
    mcontext_t& registers = static_cast<ucontext_t*>(context)->uc_mcontext;
#ifdef __x86_64__
    const long arguments[] = {registers.gregs[REG_RDI], registers.gregs[REG_RSI],
                              registers.gregs[REG_RDX]};
    auto& result = registers.gregs[REG_RAX];
#else
    const auto* arguments = reinterpret_cast<const long*>(registers.regs);
    auto& result = registers.regs[0];
#endif
    const auto* call =
        std::ranges::find(emulatedSyscalls, details->si_syscall, &EmulatedSyscall::number);
    result = call != std::end(emulatedSyscalls)
                 ? emulate(*call, arguments, dynamicLoader.contains(details->si_call_addr))
                 : noteDeniedSyscall(details->si_syscall);
    errno = savedErrno;
}

} // namespace

std::vector<int> listEmulatedSyscalls() {
    std::vector<int> numbers;
    for (const EmulatedSyscall& call : emulatedSyscalls) {
        if (call.operation != Operation::Read) {
            numbers.push_back(call.number);
        }
    }
    return numbers;
}

void installSyscallEmulation(RunnerSharedState& sharedState, const std::string& directory) {
    emulationState = &sharedState;
    dynamicLoader = LibraryRange(std::bit_cast<void*>(getauxval(AT_BASE)));
    directory.copy(workingDirectory, sizeof workingDirectory - 1);
    struct sigaction action{};
    action.sa_flags = SA_SIGINFO | SA_NODEFER;
    action.sa_sigaction = handleTrap;
    NEXT_DEFINITION(sigaction)(SIGSYS, &action, nullptr);
}

} // namespace arcade
