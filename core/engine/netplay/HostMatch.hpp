#pragma once

#include "core/engine/netplay/Match.hpp"
#include "core/engine/netplay/Transfers.hpp"

#include <deque>
#include <map>

namespace arcade {

struct HostConfig {
    GameFile game;
    OptionValues options;
    /// By default a new one for each match.
    std::optional<std::uint64_t> seed;
    Tick endTick = maxTicks;
    Tick inputDelay = 0;
};

/// A game that has been found fit for online play.
struct HostedGame {
    /// Runs frame 0. Throws an Error for an unknown option, and for a game with several players
    /// that cannot be snapshotted.
    explicit HostedGame(HostConfig hostConfig, const TransportFactory& connect = useRunner());

    HostConfig config;
    GameInfo info;
    std::size_t playerCount = 1;
};

/// The first player, who admits the guests, relays their inputs and compares their frames.
class HostMatch final : public Match {
public:
    static constexpr std::size_t maxSpectatorCount = 16;
    /// Of the connections that have neither a slot nor a spectator's stream.
    static constexpr std::size_t maxPendingCount = 8;
    static constexpr double maxMessagesPerSecond = 500;
    /// How far a guest's inputs may be ahead of the host's.
    static constexpr Tick maxInputLead = 120;

    HostMatch(std::unique_ptr<Network> network, MatchConfig config, HostedGame game);

    void setReady(bool isReady) override { roster_.slots[0].isReady = isReady; }
    void setPaused(bool isPaused) override { setPausedBy(0, isPaused); }
    /// Goes on without the players who have dropped, and does not wait for them to rejoin.
    void releaseDroppedPlayers();
    /// True while any guest is connected and responding.
    [[nodiscard]] bool hasActiveGuests() const;

private:
    enum class Role { Unknown, AwaitingSlot, Player, Spectator };

    struct Guest {
        PeerLink link;
        TimePoint connectTime;
        Role role = Role::Unknown;
        std::string name;
        /// A token bucket for maxMessagesPerSecond.
        double messageBudget = maxMessagesPerSecond;
        TimePoint budgetTime;
        net::Roster sentRoster;
        std::optional<FileUpload> upload;

        std::size_t player = 0;
        bool hasGame = false, hasRequestedPackage = false, hasMatchEnd = false;
        /// The match that it has been told to start.
        std::uint32_t matchId = 0;
        /// The number of its frames that equal the host's, and the hashes that follow them.
        std::size_t verifiedCount = 0;
        std::deque<std::uint32_t> unverifiedHashes;
        /// For a spectator: what it has been sent.
        std::string sentFrame;
    };

    // Connections and slots, in HostLobby.cpp.
    void handleEvent(const Network::Event& event) override;
    void handleMessage(Guest& guest, const net::Message& message);
    void handlePlayerMessage(Guest& guest, const net::Message& message);
    void admitGuest(Guest& guest, const net::Hello& hello);
    void assignSlot(Guest& guest);
    /// A slot's player who has not `left` can rejoin.
    void removeGuest(PeerId peer, const std::string& reason, bool hasLeft);
    void releaseSlot(std::size_t player);
    void updateSlots();
    /// Gives slots to the guests that wait for one, and removes those that have timed out.
    void updateConnections();
    void closeConnections(const net::Close& message) override;
    void addDeadlines(Poller& poller) const override;
    [[nodiscard]] std::size_t countGuests(Role role) const;
    Guest* findPlayer(std::size_t player);

    // Play, in HostMatch.cpp.
    void updatePeers() override;
    void startMatch();
    void updatePlayer(Guest& guest);
    void updateSpectator(Guest& guest);
    void acceptInputs(Guest& guest, const net::Inputs& message);
    void acceptHashes(Guest& guest, const net::FrameHashes& message);
    void compareHashes(Guest& guest);
    void setPausedBy(std::size_t player, bool isPaused);
    void onStart(const ConfirmedState& state) override { onFrame(state); }
    void onFrame(const ConfirmedState& state) override;

    HostedGame hosted_;
    std::map<PeerId, Guest> guests_;
    /// For each slot, when its player was last heard from.
    std::array<TimePoint, abi::maxPlayers> lastHeardTimes_{};
    TimePoint nextLatencyTime_;
    /// Of each confirmed frame of the match, if it has guests.
    std::vector<std::uint32_t> hashes_;
    /// Each is made when it is first needed.
    std::shared_ptr<const std::string> package_, spectatorFile_;
};

} // namespace arcade
