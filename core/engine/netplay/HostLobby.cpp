// The connections and slots of a HostMatch.

#include "core/engine/netplay/HostMatch.hpp"

#include <algorithm>
#include <ranges>

namespace arcade {

void HostMatch::handleEvent(const Network::Event& event) {
    const TimePoint now = config_.clock();
    if (event.kind == Network::Event::Kind::Connected) {
        guests_.emplace(event.peer, Guest{{*network_, event.peer, config_.clock}, now});
        if (countGuests(Role::Unknown) + countGuests(Role::AwaitingSlot) > maxPendingCount) {
            removeGuest(event.peer, "has too many pending connections", true);
        }
        return;
    }
    const auto found = guests_.find(event.peer);
    if (found == guests_.end() || event.kind == Network::Event::Kind::Disconnected) {
        return removeGuest(event.peer, "", false);
    }
    Guest& guest = found->second;
    const std::chrono::duration<double> elapsed = now - std::exchange(guest.budgetTime, now);
    // A backlog of four seconds can arrive at once.
    guest.messageBudget = std::min(guest.messageBudget + elapsed.count() * maxMessagesPerSecond,
                                   4 * maxMessagesPerSecond) -
                          1;
    try {
        if (guest.messageBudget < 0) {
            throwError("more than {} messages a second", maxMessagesPerSecond);
        }
        checkLimit(event.bytes.size(), Network::maxGuestMessageSize, "bytes in a message");
        handleMessage(guest, guest.link.receive(event.bytes));
    } catch (const Error& error) {
        removeGuest(event.peer, fmt::format("has refused this connection: {}", error.what()), true);
    }
}

void HostMatch::handleMessage(Guest& guest, const net::Message& message) {
    if (std::holds_alternative<net::Close>(message)) {
        removeGuest(guest.link.getPeer(), "", true);
    } else if (const auto* hello = std::get_if<net::Hello>(&message);
               hello != nullptr && guest.role == Role::Unknown) {
        admitGuest(guest, *hello);
    } else if (!std::holds_alternative<net::KeepAlive>(message)) {
        if (guest.role != Role::Player) {
            throwError("a message of type {} from a peer who is not a player", message.index());
        }
        handlePlayerMessage(guest, message);
    }
}

void HostMatch::handlePlayerMessage(Guest& guest, const net::Message& message) {
    if (const auto* inputs = std::get_if<net::Inputs>(&message)) {
        acceptInputs(guest, *inputs);
    } else if (const auto* hashes = std::get_if<net::FrameHashes>(&message)) {
        acceptHashes(guest, *hashes);
    } else if (const auto* ready = std::get_if<net::Ready>(&message)) {
        roster_.slots[guest.player].isReady = ready->isReady && guest.hasGame;
    } else if (const auto* pause = std::get_if<net::Pause>(&message)) {
        setPausedBy(guest.player, pause->isPaused);
    } else if (std::holds_alternative<net::GameLoaded>(message)) {
        guest.hasGame = true;
    } else if (std::holds_alternative<net::PackageRequest>(message) &&
               !std::exchange(guest.hasRequestedPackage, true)) {
        if (!package_) {
            // The cause can name local paths.
            const auto package = catchError([&] { return readPackage(*game_, hosted_.info); });
            if (!package) {
                throwError("the game cannot be made into a package");
            }
            package_ = std::make_shared<const std::string>(*package);
        }
        guest.upload.emplace(package_);
    } else {
        throwError("an unexpected message of type {}", message.index());
    }
}

void HostMatch::admitGuest(Guest& guest, const net::Hello& hello) {
    if (hello.version != net::protocolVersion) {
        throwError("the host has protocol version {} and the guest {}", net::protocolVersion,
                   hello.version);
    }
    if (hello.isSpectator && countGuests(Role::Spectator) == maxSpectatorCount) {
        throwError("there are {} spectators, which is the limit", maxSpectatorCount);
    }
    guest.name = sanitizeName(hello.name);
    guest.role = hello.isSpectator ? Role::Spectator : Role::AwaitingSlot;
    guest.link.send(offer_);
}

/// Prefers a dropped player's slot with the same name, then an empty one, then any dropped one.
void HostMatch::assignSlot(Guest& guest) {
    const auto getRank = [&](const net::Slot& slot) {
        return slot.state == net::SlotState::Dropped ? (slot.name == guest.name ? 3 : 1)
               : slot.state == net::SlotState::Empty ? 2
                                                     : 0;
    };
    const auto slot = std::ranges::max_element(roster_.slots, {}, getRank);
    if (getRank(*slot) == 0) {
        return;
    }
    const auto player = static_cast<std::size_t>(slot - roster_.slots.begin());
    if (const Guest* previous = findPlayer(player)) {
        removeGuest(previous->link.getPeer(), "has given this slot to a new connection", false);
    }
    *slot = {net::SlotState::Connected, guest.name};
    guest.role = Role::Player;
    guest.player = player;
    nextLatencyTime_ = {};
}

void HostMatch::removeGuest(PeerId peer, const std::string& reason, bool hasLeft) {
    const auto node = guests_.extract(peer);
    if (node.empty()) {
        return;
    }
    Guest& guest = node.mapped();
    if (!reason.empty()) {
        guest.link.send(net::Close{reason});
    }
    network_->disconnect(peer, guest.link.getSilence() < PeerLink::dropDelay);
    if (guest.role == Role::Player) {
        roster_.slots[guest.player].state = net::SlotState::Dropped;
        roster_.slots[guest.player].isReady = false;
        if (hasLeft) {
            releaseSlot(guest.player);
        }
    }
}

void HostMatch::releaseSlot(std::size_t player) {
    if (const Guest* guest = findPlayer(player)) {
        removeGuest(guest->link.getPeer(), "has gone on without this player", false);
    }
    net::Slot& slot = roster_.slots[player];
    slot = {net::SlotState::Left, slot.name};
    if (getPhase() == MatchPhase::Playing) {
        MatchInputs& inputs = session_->getInputs();
        inputs.append(player, inputs.makeReleases(player), maxTicks);
        roster_.pausedBy = roster_.pausedBy == slot.name ? "" : roster_.pausedBy;
    }
}

void HostMatch::releaseDroppedPlayers() {
    for (std::size_t player = 1; player < roster_.slots.size(); ++player) {
        if (roster_.slots[player].state == net::SlotState::Dropped) {
            releaseSlot(player);
        }
    }
}

void HostMatch::updateSlots() {
    const TimePoint now = config_.clock();
    const bool updatesLatency = now >= nextLatencyTime_;
    if (updatesLatency) {
        nextLatencyTime_ = now + (getPhase() == MatchPhase::Playing ? 5s : 1s);
    }
    for (std::size_t player = 1; player < roster_.slots.size(); ++player) {
        net::Slot& slot = roster_.slots[player];
        if (const Guest* guest = findPlayer(player)) {
            const bool isSilent = guest->link.getSilence() >= PeerLink::dropDelay;
            lastHeardTimes_[player] = now - guest->link.getSilence();
            slot.state = isSilent ? net::SlotState::Dropped : net::SlotState::Connected;
            if (updatesLatency) {
                slot.roundTripMs = static_cast<std::uint16_t>(
                    std::min(network_->getRoundTripTime(guest->link.getPeer()), 9999ms).count());
            }
        }
        if (slot.state == net::SlotState::Dropped &&
            now >= lastHeardTimes_[player] + PeerLink::dropDelay + PeerLink::rejoinTimeout) {
            releaseSlot(player);
        }
        if (slot.state == net::SlotState::Left && getPhase() != MatchPhase::Playing) {
            slot = {};
        }
    }
}

void HostMatch::updateConnections() {
    const TimePoint now = config_.clock();
    // A player who was killed and restarted at once can arrive before their slot is seen to drop.
    const Duration slotTimeout = session_ ? PeerLink::dropDelay + 1s : 0s;
    for (const PeerId peer : std::vector(std::from_range, guests_ | std::views::keys)) {
        const auto found = guests_.find(peer);
        if (found == guests_.end()) {
            continue;
        }
        Guest& guest = found->second;
        if (guest.role == Role::AwaitingSlot) {
            assignSlot(guest);
        }
        if (guest.role == Role::AwaitingSlot && now >= guest.connectTime + slotTimeout) {
            removeGuest(peer, "has no free slot; join as a spectator, with --spectate", true);
        } else if ((guest.role == Role::Unknown && now >= guest.connectTime + 5s) ||
                   (guest.role == Role::Spectator &&
                    guest.link.getSilence() >= PeerLink::rejoinTimeout)) {
            removeGuest(peer, "", true);
        }
    }
    roster_.spectatorCount = static_cast<std::uint8_t>(countGuests(Role::Spectator));
}

void HostMatch::closeConnections(const net::Close& message) {
    for (auto& [peer, guest] : std::exchange(guests_, {})) {
        guest.link.send(message);
        network_->disconnect(peer, guest.link.getSilence() < PeerLink::dropDelay);
    }
}

void HostMatch::addDeadlines(Poller& poller) const {
    for (const Guest& guest : guests_ | std::views::values) {
        poller.addDeadline(guest.link.getDeadline());
    }
    if (std::ranges::all_of(roster_.slots, &net::Slot::isReady)) {
        poller.wakeImmediately();
    } else if (std::ranges::contains(roster_.slots, net::SlotState::Dropped, &net::Slot::state)) {
        poller.addDeadline(config_.clock() + 250ms);
    }
}

std::size_t HostMatch::countGuests(Role role) const {
    return static_cast<std::size_t>(
        std::ranges::count(guests_ | std::views::values, role, &Guest::role));
}

bool HostMatch::hasActiveGuests() const {
    return std::ranges::any_of(guests_ | std::views::values, [](const Guest& guest) {
        return guest.link.getSilence() < PeerLink::dropDelay;
    });
}

HostMatch::Guest* HostMatch::findPlayer(std::size_t player) {
    for (Guest& guest : guests_ | std::views::values) {
        if (guest.role == Role::Player && guest.player == player) {
            return &guest;
        }
    }
    return nullptr;
}

} // namespace arcade
