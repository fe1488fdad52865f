#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace arcade {

/// Identifies one connection, and is never reused.
using PeerId = std::uint32_t;
using Secret = std::array<unsigned char, 16>;

enum class Delivery : std::uint8_t {
    /// Once and in order.
    Reliable,
    /// At most once, and never after a later unreliable message.
    Unreliable,
};

/// Encrypted connections to peers that know the secret. No function blocks.
class Network {
public:
    static constexpr std::size_t maxGuestMessageSize = 4096;
    static constexpr std::size_t maxHostMessageSize = std::size_t{4} * 1024 * 1024;

    struct Event {
        /// A guest that cannot connect gets Disconnected alone.
        enum class Kind : std::uint8_t { Connected, Received, Disconnected };

        Kind kind;
        PeerId peer;
        std::string bytes;
    };

    /// Waits up to a second for reliable messages to be delivered.
    virtual ~Network() = default;

    virtual std::optional<Event> pollEvent() = 0;
    /// Queues a message until flush(). An unknown `peer` is ignored.
    virtual void send(PeerId peer, std::string_view bytes, Delivery delivery) = 0;
    virtual void flush() = 0;
    /// No event of `peer` follows. With `isGraceful` its reliable messages are delivered first.
    virtual void disconnect(PeerId peer, bool isGraceful) = 0;

    /// The size of the reliable messages that `peer` has not acknowledged.
    [[nodiscard]] virtual std::size_t getPendingSize(PeerId peer) const = 0;
    [[nodiscard]] virtual std::chrono::milliseconds getRoundTripTime(PeerId peer) const = 0;
    /// pollEvent() must be called when this is readable, and after the interval, if there is one.
    [[nodiscard]] virtual int getDescriptor() const = 0;
    [[nodiscard]] virtual std::optional<std::chrono::milliseconds> getPollInterval() const = 0;
    [[nodiscard]] virtual std::uint16_t getPort() const = 0;
};

struct Endpoint {
    /// A host name or an IPv4 address.
    std::string address;
    std::uint16_t port = 0;
    Secret secret{};
};

enum class NetworkRole : std::uint8_t { Host, Guest };

/// Exported by lib/arcade-network as `createNetwork`. Throws an Error.
using NetworkFactory = Network*(const Endpoint& endpoint, NetworkRole role);

/// Loads lib/arcade-network, so that offline play never maps ENet or libsodium. A host listens on
/// `endpoint` and a guest connects to it. Throws an Error.
std::unique_ptr<Network> openNetwork(const Endpoint& endpoint, NetworkRole role);

} // namespace arcade
