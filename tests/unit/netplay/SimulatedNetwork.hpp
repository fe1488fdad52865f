#pragma once

#include "core/engine/netplay/Network.hpp"
#include "core/os/Poller.hpp"

#include <arcade/Random.hpp>

#include <algorithm>
#include <map>
#include <set>

namespace arcade::rig {

struct LinkConditions {
    /// One way.
    int delayMs = 0, jitterMs = 0;
    int lossPercent = 0, duplicationPercent = 0;
};

/// The links between one host and its guests, on a clock that the test advances. Unreliable
/// messages are lost, duplicated and reordered. A reliable one that is lost arrives later.
class SimulatedLinks {
public:
    static constexpr PeerId hostId = 0;

    SimulatedLinks(std::uint64_t seed, LinkConditions conditions)
        : random_(seed), conditions_(conditions) {}

    std::unique_ptr<Network> openHost() { return std::make_unique<End>(*this, hostId); }
    /// Its id is one more than the last one's.
    std::unique_ptr<Network> openGuest() {
        const PeerId guest = ++lastId_;
        post(guest, hostId, Network::Event::Kind::Connected, {}, Delivery::Reliable);
        post(hostId, guest, Network::Event::Kind::Connected, {}, Delivery::Reliable);
        return std::make_unique<End>(*this, guest);
    }

    /// Nothing passes to or from `guest` for that long.
    void startOutage(PeerId guest, Duration length) { outageEnds_[guest] = now + length; }

    TimePoint now = TimePoint() + 1000h;
    /// Of the messages, each with the headers of IP, UDP, ENet and the cipher.
    std::size_t sentByteCount = 0;

private:
    class End final : public Network {
    public:
        End(SimulatedLinks& links, PeerId id) : links_(links), id_(id) {}

        std::optional<Event> pollEvent() override {
            auto& inbox = links_.inboxes_[id_];
            while (!inbox.empty() && inbox.begin()->first <= links_.now) {
                Event event = inbox.extract(inbox.begin()).mapped();
                if (!closed_.contains(event.peer) &&
                    (event.kind != Event::Kind::Connected ||
                     connected_.insert(event.peer).second) &&
                    connected_.contains(event.peer)) {
                    return event;
                }
            }
            return std::nullopt;
        }
        void send(PeerId peer, std::string_view bytes, Delivery delivery) override {
            if (!closed_.contains(peer)) {
                links_.post(id_, peer, Event::Kind::Received, bytes, delivery);
            }
        }
        void flush() override {}
        void disconnect(PeerId peer, bool /*isGraceful*/) override {
            closed_.insert(peer);
            links_.post(id_, peer, Event::Kind::Disconnected, {}, Delivery::Reliable);
        }
        [[nodiscard]] std::size_t getPendingSize(PeerId /*peer*/) const override { return 0; }
        [[nodiscard]] std::chrono::milliseconds getRoundTripTime(PeerId /*peer*/) const override {
            return 2ms * links_.conditions_.delayMs;
        }
        [[nodiscard]] int getDescriptor() const override { return -1; }
        [[nodiscard]] std::optional<std::chrono::milliseconds> getPollInterval() const override {
            return std::nullopt;
        }
        [[nodiscard]] std::uint16_t getPort() const override { return 0; }

    private:
        SimulatedLinks& links_;
        PeerId id_;
        std::set<PeerId> connected_, closed_;
    };

    void post(PeerId from, PeerId to, Network::Event::Kind kind, std::string_view bytes,
              Delivery delivery) {
        const Network::Event event{kind, from, std::string(bytes)};
        const TimePoint outageEnd = outageEnds_[std::max(from, to)];
        const auto getDelay = [this] {
            return 1ms * (conditions_.delayMs + random_.below(conditions_.jitterMs + 1));
        };
        const bool isLost = random_.below(100) < conditions_.lossPercent;
        sentByteCount += bytes.size() + 56;
        if (delivery == Delivery::Reliable) {
            TimePoint& last = lastReliableTimes_[{from, to}];
            last = std::max(last, std::max(now, outageEnd) + getDelay() * (isLost ? 4 : 1));
            inboxes_[to].emplace(last, event);
        } else if (!isLost && now >= outageEnd) {
            inboxes_[to].emplace(now + getDelay(), event);
            if (random_.below(100) < conditions_.duplicationPercent) {
                inboxes_[to].emplace(now + 2 * getDelay(), event);
            }
        }
    }

    Random random_;
    LinkConditions conditions_;
    PeerId lastId_ = hostId;
    std::map<PeerId, std::multimap<TimePoint, Network::Event>> inboxes_;
    std::map<std::pair<PeerId, PeerId>, TimePoint> lastReliableTimes_;
    std::map<PeerId, TimePoint> outageEnds_;
};

} // namespace arcade::rig
