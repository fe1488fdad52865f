#pragma once

#include "core/engine/netplay/GuestMatch.hpp"
#include "core/engine/netplay/HostMatch.hpp"
#include "tests/unit/SessionDriver.hpp"
#include "tests/unit/netplay/SimulatedNetwork.hpp"

#include <list>

namespace arcade::rig {

/// One peer, with its script and all that it has confirmed in its current session.
struct TestPeer final : SessionObserver, InputSource {
    std::unique_ptr<Match> match;
    PeerId id = 0;
    std::vector<TimedInput> script, confirmedInputs;
    std::vector<std::string> confirmedFrames;
    std::string save;
    std::optional<Error> error;
    /// As after SIGKILL: it is no longer updated.
    bool isKilled = false;

    std::vector<TimedInput> takeInputs(Tick begin, Tick end) override {
        return {std::from_range, selectInputs(script, begin, end)};
    }
    void onStart(const ConfirmedState& state) override {
        confirmedFrames = {state.frame};
        confirmedInputs.clear();
    }
    void onInputs(std::span<const TimedInput> inputs) override {
        confirmedInputs.append_range(inputs);
    }
    void onFrame(const ConfirmedState& state) override { confirmedFrames.push_back(state.frame); }

    [[nodiscard]] GuestMatch& getGuest() const { return dynamic_cast<GuestMatch&>(*match); }
    [[nodiscard]] Tick getTick() const { return match->getSession()->getTick(); }
    [[nodiscard]] std::string getErrorText() const { return error ? error->what() : ""; }
};

/// Presses and releases of the directions and the action, before tick `end`.
inline std::vector<TimedInput> makeRandomHolds(Random& random, Tick end) {
    std::vector<TimedInput> inputs;
    for (Tick tick = random.below(20); tick < end; tick += random.below(10)) {
        const int action = random.below(12) == 0 ? 4 : random.below(4);
        inputs.push_back({tick, TimedInput::Kind::Press, 0, action});
        inputs.push_back({tick += random.below(25), TimedInput::Kind::Release, 0, action});
    }
    return inputs;
}

/// A host and its guests, with real runners, over SimulatedLinks.
class MatchDriver {
public:
    MatchDriver(const HostConfig& config, LinkConditions conditions)
        : links(config.seed.value_or(0), conditions), config_(config) {
        TestPeer& peer = peers.emplace_back();
        peer.match = std::make_unique<HostMatch>(links.openHost(), makeConfig(peer, "Host"),
                                                 HostedGame(config, useBuiltRunner()));
    }

    TestPeer& getHostPeer() { return peers.front(); }
    HostMatch& getHost() { return dynamic_cast<HostMatch&>(*peers.front().match); }

    /// Returns once the guest has been admitted or refused.
    TestPeer& addGuest(const std::string& name, GuestConfig config = {}) {
        if (!config.findGame) {
            config.findGame = [this](const std::string& /*name*/) { return config_.game; };
        }
        TestPeer& peer = peers.emplace_back();
        peer.id = ++lastId_;
        peer.match =
            std::make_unique<GuestMatch>(links.openGuest(), makeConfig(peer, name), config);
        runUntil([&] { return peer.match->getPhase() != MatchPhase::Connecting; });
        return peer;
    }

    /// A connection that the test speaks for.
    std::unique_ptr<Network> addRawGuest() { return ++lastId_, links.openGuest(); }

    void startMatch() {
        const std::size_t startCount = sessionCount_;
        for (TestPeer& peer : peers) {
            peer.match->setReady(true);
        }
        runUntil([&] { return sessionCount_ >= startCount + getHost().getRoster().slots.size(); });
    }

    void runUntilVerified() {
        runUntil([&] {
            return std::ranges::all_of(peers, [](const TestPeer& peer) {
                return peer.isKilled || peer.error || peer.match->isVerified();
            });
        });
    }

    void runFor(Duration length) {
        runUntil([&, end = links.now + length] { return links.now >= end; });
    }

    /// Throws if `condition` is still false after five simulated minutes.
    void runUntil(const std::function<bool()>& condition) {
        for (const TimePoint deadline = links.now + 5min; !condition(); links.now += 8ms) {
            if (links.now > deadline) {
                throw std::runtime_error("the match did not reach the expected state");
            }
            for (TestPeer& peer : peers) {
                updatePeer(peer);
            }
        }
    }

    SimulatedLinks links;
    std::list<TestPeer> peers;

private:
    MatchConfig makeConfig(TestPeer& peer, const std::string& name) {
        const auto configure = [this, &peer](SessionConfig& config, std::size_t /*playerCount*/) {
            config.connect = useBuiltRunner();
            config.inputSource = &peer;
            config.observers.push_back(&peer);
            config.prepare = [&peer](RecordingHeader& header) { header.save = peer.save; };
            ++sessionCount_;
        };
        return {name, configure, [this] { return links.now; }};
    }

    /// No simulated time passes while a runner works.
    static void updatePeer(TestPeer& peer) {
        for (Poller poller; !peer.isKilled && !peer.error; poller.wait()) {
            if (const auto result = catchError([&] { peer.match->update(); }); !result) {
                peer.error = result.error();
            }
            const RollbackSession* session = peer.match->getSession();
            if (session == nullptr || !session->isBusy()) {
                return;
            }
            session->registerRunnerPollSources(poller);
        }
    }

    HostConfig config_;
    PeerId lastId_ = 0;
    std::size_t sessionCount_ = 0;
};

inline HostConfig makeBombersConfig(int playerCount, std::uint64_t seed, Tick endTick) {
    return {openGameFile(getBundledModulePath("bombers")),
            {{"players", std::to_string(playerCount)}},
            seed,
            endTick};
}

} // namespace arcade::rig
