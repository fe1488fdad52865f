#pragma once

#include "core/engine/netplay/Network.hpp"
#include "core/engine/netplay/RollbackSession.hpp"

#include <bitset>
#include <functional>

namespace arcade {

/// A set of players, by index.
using PlayerSet = std::bitset<abi::maxPlayers>;

/// One end of a connection: keep-alives, and the exchange of inputs during a match.
class PeerLink {
public:
    /// After this much silence a peer is shown as dropped.
    static constexpr Duration dropDelay = 2s;
    /// After this much it has left.
    static constexpr Duration rejoinTimeout = 30s;

    PeerLink(Network& network, PeerId peer, std::function<TimePoint()> clock)
        : network_(&network), peer_(peer), clock_(std::move(clock)), lastReceiveTime_(clock_()) {}

    void send(const net::Message& message, Delivery delivery = Delivery::Reliable);
    /// Decodes a message from the peer. Throws an Error if it is malformed.
    net::Message receive(std::string_view bytes);
    /// Sends a keep-alive if nothing else has been sent lately.
    void keepAlive();

    /// Starts the exchange of a match. The peer is sent the inputs of `forwarded` players.
    void startMatch(std::uint32_t matchId, PlayerSet forwarded);
    /// Reliably sends every player's inputs so far, to a player who rejoins.
    void sendHistory(const RollbackSession& session);
    /// Sends what the peer lacks: at once if there is a new input, else 20 times a second.
    void sendInputs(const RollbackSession& session);
    /// Adds the inputs in `message` to `session`. Returns false if it is of another match, and
    /// throws an Error if it has inputs of a player who is not in `accepted`.
    bool acceptInputs(const net::Inputs& message, RollbackSession& session, PlayerSet accepted);

    [[nodiscard]] PeerId getPeer() const { return peer_; }
    [[nodiscard]] Duration getSilence() const { return clock_() - lastReceiveTime_; }
    /// When sendInputs() or keepAlive() should next be called.
    [[nodiscard]] TimePoint getDeadline() const;
    /// The tick up to which the peer has the inputs of `player`.
    [[nodiscard]] Tick getAcknowledgedTick(std::size_t player) const { return frontiers_[player]; }
    /// How far the local tick was ahead of the peer's last one when that arrived. It includes the
    /// delay of the link.
    [[nodiscard]] int getLead() const { return lead_; }

private:
    [[nodiscard]] net::Inputs makeInputs(const RollbackSession& session, PlayerSet players) const;

    Network* network_;
    PeerId peer_;
    std::function<TimePoint()> clock_;
    TimePoint lastReceiveTime_, lastSendTime_, lastInputsTime_;

    std::uint32_t matchId_ = 0;
    PlayerSet forwarded_;
    std::array<Tick, abi::maxPlayers> frontiers_{};
    std::size_t sentInputCount_ = 0;
    /// True while either side has a frontier that the other has not acknowledged.
    bool needsExchange_ = false;
    int lead_ = 0;
};

} // namespace arcade
