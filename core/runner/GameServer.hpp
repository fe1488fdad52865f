#pragma once

#include "core/model/GameInstance.hpp"
#include "core/os/SharedLibrary.hpp"
#include "core/runner/Heap.hpp"
#include "core/runner/Protocol.hpp"
#include "core/runner/SnapshotStore.hpp"

#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace arcade {

/// Serves the host's requests with one game, in a runner or in the host's own process.
class GameServer {
public:
    /// Everything that is referred to must outlive the server.
    struct Config {
        std::string libraryPath;
        RunnerSharedState& sharedState;
        /// Initially zero. It is no part of a snapshot, since most of it is never used.
        abi::FrameData& frameBuffer;
        /// Null if snapshots are not supported.
        SnapshotStore* snapshots;
        /// Is given whole messages.
        std::function<void(std::string_view)> send;
    };

    explicit GameServer(Config config) : config_(std::move(config)) {}

    /// Returns false once the game has been unloaded or has failed.
    bool handleRequest(const Message& request);

private:
    void dispatch(const Message& request);
    void load(const LoadRequest& request);
    void start(ByteReader& request);
    void step(ByteReader& request);
    void saveSnapshot(ByteReader& request);
    void restoreSnapshot(SnapshotId id);
    bool canDrawInChild();
    void sendFrame(MessageType type, std::string_view frame);
    void drawAndSendFrame(MessageType type);
    void flush();

    Config config_;
    GameHeaps heaps_ = createGameHeaps();
    std::optional<GameInstance> game_;
    /// Not destroyed with the server: after a fault no more of the game's code may run.
    SharedLibrary* library_ = nullptr;
    EntityPolicy entityPolicy_ = EntityPolicy::Enabled;
    /// The host's copies.
    std::string sentFrame_, sentSave_;
    std::string body_, output_;
};

} // namespace arcade
