#pragma once

#include "core/engine/modules/ModuleFile.hpp"
#include "core/os/Poller.hpp"
#include "core/runner/Protocol.hpp"

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace arcade {

/// The host's end of a connection to a GameServer.
class Transport {
public:
    virtual ~Transport() = default;

    /// Sends a request, which may take up to `maxCallCount` calls into the game.
    virtual void send(MessageType type, std::string_view body, std::uint64_t maxCallCount) = 0;
    /// Never blocks. The message is valid until the next call. Throws an Error with the cause if
    /// the game has died, or has hung while `isAwaitingResponse`.
    virtual std::optional<Message> receive(bool isAwaitingResponse) = 0;
    virtual void registerPollSources(Poller& poller, bool isAwaitingResponse) const = 0;

    /// False if a crash of the game is a crash of the host.
    [[nodiscard]] virtual bool isIsolated() const = 0;
    [[nodiscard]] virtual const RunnerSharedState& getSharedState() const = 0;
    /// The end of the game's standard output and error.
    [[nodiscard]] virtual std::string_view getOutput() const { return {}; }
    /// As FileBroker::getFailures().
    [[nodiscard]] virtual std::vector<std::string> getFileFailures() const { return {}; }
    /// Kills the game, and returns its output and any backtrace.
    virtual std::string terminateAndCollectLog() { return {}; }
};

/// Starts a GameServer for a game, which must outlive the transport.
using TransportFactory = std::function<std::unique_ptr<Transport>(const ModuleFile&)>;

struct RunnerOptions {
    /// By default the arcade-runner that was installed with this executable.
    Path executable;
    /// Whether the names of denied system calls are recorded.
    bool isAudit = false;
};

/// Runs each game in a sandboxed arcade-runner.
TransportFactory useRunner(RunnerOptions options = {});

} // namespace arcade
