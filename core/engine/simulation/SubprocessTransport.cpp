#include "core/engine/modules/ElfFile.hpp"
#include "core/engine/modules/ModuleRegistry.hpp"
#include "core/engine/simulation/FileBroker.hpp"
#include "core/engine/simulation/Transport.hpp"
#include "core/engine/simulation/Watchdog.hpp"
#include "core/os/Subprocess.hpp"

#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/wait.h>

namespace arcade {
namespace {

struct SharedStateDeleter {
    void operator()(RunnerSharedState* state) const { munmap(state, sizeof *state); }
};

std::pair<Fd, Fd> createSocketPair(int type) {
    int ends[2];
    checkSyscall(socketpair(AF_UNIX, type | SOCK_CLOEXEC, 0, ends), "socketpair");
    return {Fd(ends[0]), Fd(ends[1])};
}

std::string describeExitStatus(int status, const RunnerSharedState& state) {
    if (WIFEXITED(status)) {
        return fmt::format("it called exit({})", WEXITSTATUS(status));
    }
    const char* name = sigabbrev_np(WTERMSIG(status));
    const std::string signal =
        fmt::format("SIG{} ({})", name != nullptr ? name : "RT", strsignal(WTERMSIG(status)));
    if (state.outOfMemory != 0) {
        return fmt::format("it ran out of memory, at the limit of {} MiB, and crashed with {}",
                           maxGameMemory / mebibyte, signal);
    }
    return fmt::format("it crashed with {}{}", signal,
                       state.stackOverflow != 0 ? ", a stack overflow" : "");
}

class SubprocessTransport final : public Transport {
public:
    SubprocessTransport(const ModuleFile& game, const RunnerOptions& options) : game_(game) {
        auto [channel, runnerChannel] = createSocketPair(SOCK_STREAM);
        auto [brokerSocket, runnerBrokerSocket] = createSocketPair(SOCK_SEQPACKET);
        channel_ = std::move(channel);
        broker_.emplace(game, std::move(brokerSocket));
        const Fd sharedFile = createMemfd("arcade-shared-state");
        checkSyscall(ftruncate(sharedFile.get(), sizeof(RunnerSharedState)), "ftruncate");
        sharedState_.reset(static_cast<RunnerSharedState*>(checkMapping(
            mmap(nullptr, sizeof(RunnerSharedState), PROT_READ, MAP_SHARED, sharedFile.get(), 0))));
        // A snapshot must not hold the rseq area, which the kernel writes to.
        process_.emplace(Subprocess::Command{
            .program = options.executable.empty() ? findRunnerExecutable() : options.executable,
            .arguments = {game.getLibraryPath(), game.getAssetDirectory(),
                          std::string(options.isAudit ? auditFlag : "")},
            .descriptors = {runnerChannel.get(), sharedFile.get(), runnerBrokerSocket.get()},
            .environment = {{"GLIBC_TUNABLES=glibc.pthread.rseq=0"}}});
    }

    void send(MessageType type, std::string_view body, std::uint64_t maxCallCount) override {
        watchdog_.arm(maxCallCount, sharedState_->progress);
        writeMessage(unsent_, type, body);
        flush();
    }

    std::optional<Message> receive(bool isAwaitingResponse) override {
        if (std::optional<Message> message = decoder_.decodeNext()) {
            return message;
        }
        flush();
        char block[65536];
        const ssize_t size = channel_ ? recv(channel_.get(), block, sizeof block, MSG_DONTWAIT) : 0;
        if (size > 0) {
            decoder_.append({block, static_cast<std::size_t>(size)});
            if (std::optional<Message> message = decoder_.decodeNext()) {
                return message;
            }
        } else if (size == 0 || errno != EAGAIN) {
            channel_ = {};
            if (const std::optional<int> status = process_->pollStatus()) {
                throwError("{}", describeExitStatus(*status, *sharedState_));
            }
        }
        broker_->serveRequests(process_->getId());
        readOutput();
        if (isAwaitingResponse || !channel_) {
            watchdog_.checkProgress(sharedState_->progress);
        }
        return std::nullopt;
    }

    void registerPollSources(Poller& poller, bool isAwaitingResponse) const override {
        poller.addReadable(channel_.get());
        poller.addReadable(process_->getOutputDescriptor());
        broker_->registerPollSources(poller);
        if (!unsent_.empty()) {
            poller.addWritable(channel_.get());
        }
        if (!channel_) {
            // The channel closes a moment before the process can be reaped.
            poller.addDeadline(Clock::now() + 1ms);
        } else if (isAwaitingResponse) {
            poller.addDeadline(watchdog_.getNextCheck());
        }
    }

    [[nodiscard]] bool isIsolated() const override { return true; }
    [[nodiscard]] const RunnerSharedState& getSharedState() const override { return *sharedState_; }
    [[nodiscard]] std::string_view getOutput() const override { return output_; }
    [[nodiscard]] std::vector<std::string> getFileFailures() const override {
        return broker_->getFailures();
    }

    std::string terminateAndCollectLog() override {
        process_->kill();
        readOutput();
        std::string log = output_;
        const ElfFile elf(game_.getContent());
        for (const std::uint64_t address : sharedState_->backtrace) {
            if (address != 0) {
                // All but the innermost are return addresses, which may lie just past a function.
                const bool isFirst = log.size() == output_.size();
                std::string name = elf.findFunctionName(isFirst ? address : address - 1);
                name = name.empty() ? elf.findFunctionName(address - 1) : name;
                log +=
                    fmt::format("{}  {:#x} {}\n", isFirst ? "\nBacktrace:\n" : "", address, name);
            }
        }
        return log;
    }

private:
    void flush() {
        if (!unsent_.empty()) {
            const ssize_t size =
                ::send(channel_.get(), unsent_.data(), unsent_.size(), MSG_DONTWAIT | MSG_NOSIGNAL);
            unsent_.erase(0, static_cast<std::size_t>(std::max<ssize_t>(size, 0)));
        }
    }

    void readOutput() {
        process_->readOutput(output_);
        if (output_.size() > 2 * mebibyte) {
            output_.erase(0, output_.size() - mebibyte);
        }
    }

    const ModuleFile& game_;
    Fd channel_;
    std::optional<FileBroker> broker_;
    std::unique_ptr<RunnerSharedState, SharedStateDeleter> sharedState_;
    std::optional<Subprocess> process_;
    MessageDecoder decoder_{2 * mebibyte};
    std::string unsent_, output_;
    Watchdog watchdog_;
};

} // namespace

TransportFactory useRunner(RunnerOptions options) {
    return [options = std::move(options)](const ModuleFile& game) {
        return std::make_unique<SubprocessTransport>(game, options);
    };
}

} // namespace arcade
