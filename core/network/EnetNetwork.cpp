// The Network of lib/arcade-network: ENet over one UDP socket, with a SecureChannel for each peer.

#include "core/base/Error.hpp"
#include "core/network/SecureChannel.hpp"

#include <enet/enet.h>
#include <fcntl.h>

#include <algorithm>
#include <span>
#include <utility>
#include <vector>

namespace arcade {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t maxConnectionCount = 48;
/// Of the connections that have not shown that they know the secret.
constexpr std::ptrdiff_t maxUnauthenticatedCount = 8;
constexpr enet_uint32 greetingTimeoutMs = 5000;
/// Longer than a match waits for a silent peer, so that a connection survives an outage.
constexpr enet_uint32 connectionTimeoutMs = 40'000;
constexpr enet_uint32 lingerMs = 1000;
constexpr std::size_t channelCount = 2;

class EnetNetwork final : public Network {
public:
    EnetNetwork(const Endpoint& endpoint, NetworkRole role)
        : secret_(endpoint.secret), role_(role),
          connections_(role == NetworkRole::Host ? maxConnectionCount : 1) {
        const bool isHost = role == NetworkRole::Host;
        const std::string subject = fmt::format("{}:{}", endpoint.address, endpoint.port);
        ENetAddress address{0, endpoint.port};
        if (enet_address_set_host(&address, endpoint.address.c_str()) != 0 ||
            address.host == ENET_HOST_BROADCAST) {
            throwError("{}: not the name or IPv4 address of one machine", endpoint.address);
        }
        host_.reset(
            enet_host_create(isHost ? &address : nullptr, connections_.size(), channelCount, 0, 0));
        checkSyscall(host_ ? 0 : -1, subject);
        fcntl(host_->socket, F_SETFD, FD_CLOEXEC);
        enet_socket_set_option(host_->socket, ENET_SOCKOPT_BROADCAST, 0);
        // ENet discards a larger message, and the match drops a peer for one of up to this size.
        host_->maximumPacketSize =
            isHost ? 2 * maxGuestMessageSize : maxHostMessageSize + SecureChannel::overhead;
        host_->maximumWaitingData = 8 * host_->maximumPacketSize;
        if (!isHost && enet_host_connect(host_.get(), &address, channelCount, 0) == nullptr) {
            throwError("{}: cannot connect", subject);
        }
    }

    EnetNetwork(const EnetNetwork&) = delete;
    EnetNetwork& operator=(const EnetNetwork&) = delete;

    ~EnetNetwork() override {
        const auto isClosing = [](const ENetPeer& peer) {
            return peer.state == ENET_PEER_STATE_DISCONNECT_LATER ||
                   peer.state == ENET_PEER_STATE_DISCONNECTING;
        };
        for (const enet_uint32 start = enet_time_get();
             std::ranges::any_of(getPeers(), isClosing) && enet_time_get() - start < lingerMs;) {
            if (ENetEvent event; enet_host_service(host_.get(), &event, 5) > 0) {
                enet_packet_destroy(event.packet);
            }
        }
        // Before `connections_`, which the packets' callbacks write to.
        host_.reset();
    }

    std::optional<Event> pollEvent() override {
        // Bounded, so that a flood of packets that are not events cannot stall the caller.
        constexpr int maxAttemptCount = 1024;
        dropUnauthenticatedPeers();
        ENetEvent event;
        for (int count = 0;
             count < maxAttemptCount && enet_host_service(host_.get(), &event, 0) > 0; ++count) {
            const std::unique_ptr<ENetPacket, void (*)(ENetPacket*)> packet(event.packet,
                                                                            enet_packet_destroy);
            if (std::optional<Event> result = translateEvent(event)) {
                return result;
            }
        }
        return std::nullopt;
    }

    void send(PeerId id, std::string_view bytes, Delivery delivery) override {
        if (ENetPeer* peer = findPeer(id)) {
            sendPacket(*peer, getConnection(*peer).channel->seal(bytes, delivery), delivery);
        }
    }

    void flush() override { enet_host_flush(host_.get()); }

    void disconnect(PeerId id, bool isGraceful) override {
        if (ENetPeer* peer = findPeer(id)) {
            closePeer(*peer, isGraceful);
        }
    }

    [[nodiscard]] std::size_t getPendingSize(PeerId id) const override {
        const ENetPeer* peer = findPeer(id);
        return peer != nullptr ? connections_[peer->incomingPeerID].pendingSize : 0;
    }

    [[nodiscard]] std::chrono::milliseconds getRoundTripTime(PeerId id) const override {
        const ENetPeer* peer = findPeer(id);
        return std::chrono::milliseconds(peer != nullptr ? peer->roundTripTime : 0);
    }

    [[nodiscard]] int getDescriptor() const override { return host_->socket; }
    [[nodiscard]] std::uint16_t getPort() const override { return host_->address.port; }

    [[nodiscard]] std::optional<std::chrono::milliseconds> getPollInterval() const override {
        std::optional<std::chrono::milliseconds> interval;
        for (const ENetPeer& peer : getPeers()) {
            if (peer.state != ENET_PEER_STATE_DISCONNECTED) {
                const bool isWaiting = connections_[peer.incomingPeerID].pendingSize > 0;
                interval = std::min(interval.value_or(1s), isWaiting ? 20ms : 250ms);
            }
        }
        return interval;
    }

private:
    /// The state of the ENetPeer with the same index.
    struct Connection {
        /// Empty if the peer is unused or closing.
        std::optional<SecureChannel> channel;
        /// 0 until it has been reported as Connected.
        PeerId id = 0;
        enet_uint32 connectTime = 0;
        std::size_t pendingSize = 0;
    };

    [[nodiscard]] std::span<ENetPeer> getPeers() const { return {host_->peers, host_->peerCount}; }
    Connection& getConnection(const ENetPeer& peer) { return connections_[peer.incomingPeerID]; }

    [[nodiscard]] ENetPeer* findPeer(PeerId id) const {
        const auto found = std::ranges::find(connections_, id, &Connection::id);
        return id != 0 && found != connections_.end()
                   ? host_->peers + (found - connections_.begin())
                   : nullptr;
    }

    void sendPacket(ENetPeer& peer, std::string_view bytes, Delivery delivery) {
        const bool isReliable = delivery == Delivery::Reliable;
        ENetPacket* packet = enet_packet_create(bytes.data(), bytes.size(),
                                                isReliable ? ENET_PACKET_FLAG_RELIABLE
                                                           : ENET_PACKET_FLAG_UNRELIABLE_FRAGMENT);
        if (isReliable) {
            std::size_t& pendingSize = getConnection(peer).pendingSize;
            pendingSize += bytes.size();
            packet->userData = &pendingSize;
            packet->freeCallback = [](ENetPacket* freed) {
                *static_cast<std::size_t*>(freed->userData) -= freed->dataLength;
            };
        }
        // The size limit is for what is received.
        const std::size_t limit = std::exchange(host_->maximumPacketSize, bytes.size());
        if (enet_peer_send(&peer, std::to_underlying(delivery), packet) != 0) {
            enet_packet_destroy(packet);
        }
        host_->maximumPacketSize = limit;
    }

    /// Returns the id that the connection had.
    PeerId closePeer(ENetPeer& peer, bool isGraceful) {
        Connection& connection = getConnection(peer);
        connection.channel.reset();
        enet_peer_timeout(&peer, 0, greetingTimeoutMs, greetingTimeoutMs);
        isGraceful ? enet_peer_disconnect_later(&peer, 0) : enet_peer_disconnect_now(&peer, 0);
        return std::exchange(connection.id, 0);
    }

    /// Drops those that are past their timeout, and the oldest if there are too many.
    void dropUnauthenticatedPeers() {
        if (role_ == NetworkRole::Guest) {
            return;
        }
        ENetPeer* oldest = nullptr;
        std::ptrdiff_t count = 0;
        for (ENetPeer& peer : getPeers()) {
            const Connection& connection = getConnection(peer);
            if (!connection.channel || connection.id != 0) {
                continue;
            }
            if (enet_time_get() - connection.connectTime > greetingTimeoutMs) {
                closePeer(peer, false);
                continue;
            }
            ++count;
            if (oldest == nullptr || connection.connectTime < getConnection(*oldest).connectTime) {
                oldest = &peer;
            }
        }
        if (count > maxUnauthenticatedCount) {
            closePeer(*oldest, false);
        }
    }

    std::optional<Event> translateEvent(const ENetEvent& event) {
        ENetPeer& peer = *event.peer;
        Connection& connection = getConnection(peer);
        if (event.type == ENET_EVENT_TYPE_CONNECT) {
            connection.channel.emplace(secret_, role_);
            connection.connectTime = enet_time_get();
            enet_peer_timeout(&peer, 0, connectionTimeoutMs, connectionTimeoutMs);
            // ENet would otherwise discard unreliable messages when the round trip time varies.
            enet_peer_throttle_configure(&peer, ENET_PEER_PACKET_THROTTLE_INTERVAL,
                                         ENET_PEER_PACKET_THROTTLE_SCALE, 0);
            if (role_ == NetworkRole::Guest) {
                sendPacket(peer, connection.channel->makeGreeting(), Delivery::Reliable);
            }
            dropUnauthenticatedPeers();
            return std::nullopt;
        }
        if (event.type == ENET_EVENT_TYPE_RECEIVE) {
            return connection.channel ? acceptPacket(peer, *event.packet, Delivery{event.channelID})
                                      : std::nullopt;
        }
        connection.channel.reset();
        return makeDisconnectEvent(std::exchange(connection.id, 0));
    }

    [[nodiscard]] std::optional<Event> makeDisconnectEvent(PeerId id) const {
        return id != 0 || role_ == NetworkRole::Guest
                   ? std::optional(Event{Event::Kind::Disconnected, id})
                   : std::nullopt;
    }

    std::optional<Event> acceptPacket(ENetPeer& peer, const ENetPacket& packet, Delivery delivery) {
        Connection& connection = getConnection(peer);
        SecureChannel& channel = *connection.channel;
        const std::string_view bytes(reinterpret_cast<const char*>(packet.data), packet.dataLength);
        if (channel.isEstablished()) {
            if (std::optional<std::string> message = channel.open(bytes, delivery)) {
                return Event{Event::Kind::Received, connection.id, *std::move(message)};
            }
        } else if (delivery == Delivery::Reliable) {
            const std::string greeting = channel.makeGreeting();
            if (channel.acceptGreeting(bytes)) {
                if (role_ == NetworkRole::Host) {
                    sendPacket(peer, greeting, Delivery::Reliable);
                }
                return Event{Event::Kind::Connected, connection.id = ++lastId_};
            }
        }
        // An unreliable message can overtake the greeting.
        return delivery == Delivery::Reliable ? makeDisconnectEvent(closePeer(peer, false))
                                              : std::nullopt;
    }

    Secret secret_;
    NetworkRole role_;
    std::vector<Connection> connections_;
    std::unique_ptr<ENetHost, void (*)(ENetHost*)> host_{nullptr, enet_host_destroy};
    PeerId lastId_ = 0;
};

} // namespace
} // namespace arcade

extern "C" [[gnu::visibility("default")]] arcade::Network*
createNetwork(const arcade::Endpoint& endpoint, arcade::NetworkRole role) {
    if (sodium_init() < 0 || enet_initialize() != 0) {
        arcade::throwError("libsodium or ENet cannot be initialised");
    }
    return new arcade::EnetNetwork(endpoint, role);
}
