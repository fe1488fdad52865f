#include "core/engine/netplay/PeerLink.hpp"

#include <algorithm>

namespace arcade {
namespace {

constexpr Duration inputsInterval = 50ms;
constexpr Duration keepAliveInterval = 400ms;

} // namespace

void PeerLink::send(const net::Message& message, Delivery delivery) {
    network_->send(peer_, net::encodeMessage(message), delivery);
    lastSendTime_ = clock_();
}

net::Message PeerLink::receive(std::string_view bytes) {
    Expected<net::Message> message = net::decodeMessage(bytes);
    if (!message) {
        throwError("a malformed message: {}", message.error().what());
    }
    lastReceiveTime_ = clock_();
    return *std::move(message);
}

void PeerLink::keepAlive() {
    if (clock_() >= lastSendTime_ + keepAliveInterval) {
        send(net::KeepAlive{}, Delivery::Unreliable);
    }
}

TimePoint PeerLink::getDeadline() const {
    return needsExchange_ ? lastInputsTime_ + inputsInterval : lastSendTime_ + keepAliveInterval;
}

void PeerLink::startMatch(std::uint32_t matchId, PlayerSet forwarded) {
    matchId_ = matchId;
    forwarded_ = forwarded;
    frontiers_ = {};
    sentInputCount_ = 0;
    lead_ = 0;
}

net::Inputs PeerLink::makeInputs(const RollbackSession& session, PlayerSet players) const {
    const MatchInputs& inputs = session.getInputs();
    net::Inputs message{matchId_, session.getTick(), static_cast<std::uint8_t>(lead_ + 128)};
    for (std::size_t player = 0; player < inputs.getPlayerCount(); ++player) {
        message.frontiers.push_back(inputs.getFrontier(player));
        if (players[player] && frontiers_[player] < inputs.getFrontier(player)) {
            message.ranges.push_back(inputs.makeRange(player, frontiers_[player]));
        }
    }
    return message;
}

void PeerLink::sendHistory(const RollbackSession& session) {
    for (net::Inputs message; !(message = makeInputs(session, ~PlayerSet())).ranges.empty();) {
        for (const net::InputRange& range : message.ranges) {
            frontiers_[range.player] = range.begin + range.length;
        }
        send(message);
    }
}

void PeerLink::sendInputs(const RollbackSession& session) {
    const MatchInputs& inputs = session.getInputs();
    std::size_t inputCount = 0;
    for (std::size_t player = 0; player < inputs.getPlayerCount(); ++player) {
        if (forwarded_[player]) {
            inputCount += inputs.getInputCount(player);
            needsExchange_ = needsExchange_ || frontiers_[player] < inputs.getFrontier(player);
        }
    }
    const bool hasNewInput = std::exchange(sentInputCount_, inputCount) != inputCount;
    if (hasNewInput || (needsExchange_ && clock_() >= lastInputsTime_ + inputsInterval)) {
        const net::Inputs message = makeInputs(session, forwarded_);
        send(message, Delivery::Unreliable);
        lastInputsTime_ = clock_();
        needsExchange_ = !message.ranges.empty();
    }
}

bool PeerLink::acceptInputs(const net::Inputs& message, RollbackSession& session,
                            PlayerSet accepted) {
    MatchInputs& inputs = session.getInputs();
    if (message.matchId != matchId_) {
        return false;
    }
    for (const net::InputRange& range : message.ranges) {
        if (range.player >= inputs.getPlayerCount() || !accepted[range.player]) {
            throwError("inputs of player {}, who is another peer", range.player + 1);
        }
        inputs.addRange(range);
        needsExchange_ = true;
    }
    for (std::size_t player = 0; player < std::min(message.frontiers.size(), frontiers_.size());
         ++player) {
        frontiers_[player] = std::max(frontiers_[player], message.frontiers[player]);
    }
    lead_ = static_cast<int>(
        std::clamp<std::int64_t>(std::int64_t{session.getTick()} - message.tick, -128, 127));
    return true;
}

} // namespace arcade
