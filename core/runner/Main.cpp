// arcade-runner GAME ASSET_DIRECTORY [--audit]: enters the sandbox, then serves one game to its
// host.

#include "core/os/Files.hpp"
#include "core/runner/CrashHandler.hpp"
#include "core/runner/GameServer.hpp"
#include "core/runner/ProcessSnapshotStore.hpp"
#include "core/runner/Sandbox.hpp"
#include "core/runner/SyscallEmulation.hpp"

#include <malloc.h>
#include <poll.h>
#include <sys/mman.h>
#include <sys/prctl.h>

#include <csignal>
#include <cstdio>
#include <cstdlib>

namespace arcade {
namespace {

/// The data that a restore leaves alone, besides the snapshots themselves.
struct PersistentMemory {
    abi::FrameData frameBuffer;
    char signalStack[256 * 1024];
};

template <class Value> Value& mapShared(int descriptor) {
    return *static_cast<Value*>(
        checkMapping(mmap(nullptr, sizeof(Value), PROT_READ | PROT_WRITE,
                          MAP_SHARED | (descriptor < 0 ? MAP_ANONYMOUS : 0), descriptor, 0)));
}

void setParentDeathSignal() {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    // The host may have died before that call.
    if (pollfd channel{channelDescriptor, 0, 0}; poll(&channel, 1, 0) != 0) {
        _exit(1);
    }
}

void configureLibc(const char* assetDirectory) {
    clearenv();
    setenv("HOME", assetDirectory, 1);
    // Each further arena would take 64 MiB of the address space.
    mallopt(M_ARENA_MAX, 1);
    // MemoryMap sees every change of the program break, but not every mapping of the C library's.
    mallopt(M_MMAP_MAX, 0);
    // Spare memory would be compared in every snapshot.
    mallopt(M_TOP_PAD, 0);
    malloc_trim(0);
    setvbuf(stdout, nullptr, _IOLBF, 0);
}

void serveRequests(GameServer::Config config) {
    // Not on the stack, since a snapshot must hold them, and never destroyed, since the game's
    // threads and static destructors use the server's environment.
    auto& server = *new GameServer(std::move(config));
    auto& decoder = *new MessageDecoder(UINT32_MAX);
    char block[16384];
    for (ssize_t size = 0;
         (size = TEMP_FAILURE_RETRY(read(channelDescriptor, block, sizeof block))) > 0;) {
        decoder.append({block, static_cast<std::size_t>(size)});
        if (const std::optional<Message> request = decoder.decodeNext();
            request && !server.handleRequest(*request)) {
            return;
        }
    }
}

void runGame(const char* gamePath, const char* assetDirectory, DenyAction denyAction) {
    auto& sharedState = mapShared<RunnerSharedState>(sharedStateDescriptor);
    // The number stays taken, so that the game's files get the numbers that snapshots cover.
    dup2(STDIN_FILENO, sharedStateDescriptor);
    auto& persistent = mapShared<PersistentMemory>(-1);
    SnapshotStore* snapshots = createProcessSnapshotStore(sharedState, {&sharedState, &persistent});
    configureLibc(assetDirectory);
    installCrashHandlers(sharedState, gamePath, persistent.signalStack);
    installSyscallEmulation(sharedState, assetDirectory);
    DeterministicEnvironment::enableForAllThreads();
    enterSandbox(denyAction);
    serveRequests(
        {gamePath, sharedState, persistent.frameBuffer, snapshots, [](std::string_view bytes) {
             writeAll(channelDescriptor, bytes, "the runner's channel");
         }});
}

} // namespace
} // namespace arcade

int main(int argc, char** argv) {
    using namespace arcade;
    if (argc < 3 || fcntl(brokerDescriptor, F_GETFD) < 0) {
        std::fputs("arcade-runner: only arcade starts this program\n", stderr);
        return 84;
    }
    setParentDeathSignal();
    prctl(PR_SET_NAME, "arcade-runner");
    try {
        runGame(argv[1], argv[2],
                argc > 3 && argv[3] == auditFlag ? DenyAction::Trap : DenyAction::ReturnErrno);
    } catch (const std::exception&) {
        exitWithException();
    }
    std::fflush(stdout);
    _exit(0);
}
