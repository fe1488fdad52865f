#pragma once

#include "core/engine/modules/ModuleFile.hpp"
#include "core/os/Poller.hpp"
#include "core/runner/Protocol.hpp"

#include <sys/types.h>

#include <string>
#include <vector>

namespace arcade {

/// Opens files on behalf of one runner, which can open none itself. A game can read its library,
/// its asset directory and the system's library directories. To the game, nothing else exists.
class FileBroker {
public:
    /// `game` must outlive the broker. `socket` is a SOCK_SEQPACKET connection to the runner.
    FileBroker(const ModuleFile& game, Fd socket);

    /// Serves some of the pending requests of `runner`, without blocking.
    void serveRequests(pid_t runner);
    void registerPollSources(Poller& poller) const { poller.addReadable(socket_.get()); }

    /// A message for each of the first paths that the game failed to read or tried to write.
    [[nodiscard]] const std::vector<std::string>& getFailures() const { return failures_; }

private:
    void serveRequest(pid_t runner, std::string_view datagram);
    [[nodiscard]] Fd openAllowed(const Path& path, FileAccess access) const;
    [[nodiscard]] bool isAllowed(const Path& path, FileAccess access) const;
    void addFailure(const Path& requested, const Path& absolute, FileAccess access);
    void respond(int error, const Fd& file) const;

    const ModuleFile& game_;
    Path assetDirectory_;
    Fd socket_;
    std::vector<std::string> failures_;
};

} // namespace arcade
