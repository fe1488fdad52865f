#pragma once

#include "core/engine/netplay/PeerLink.hpp"

#include <functional>
#include <memory>
#include <optional>

namespace arcade {

struct MatchConfig {
    std::string playerName;
    /// Called before each match, once the last one has ended, to add the observers, `prepare` and
    /// any input source to a `config` that has the game and the seed.
    std::function<void(SessionConfig& config, std::size_t playerCount)> configure;
    std::function<TimePoint()> clock = Clock::now;
};

enum class MatchPhase {
    Connecting,
    /// The host's game is not installed, and the guest must accept or leave.
    AwaitingConsent,
    Downloading,
    Lobby,
    Playing,
    /// The last frame is confirmed. It is a lobby again, for a rematch.
    Ended,
    Closed,
};

/// One peer's part in a series of online matches of one game.
class Match : protected SessionObserver {
public:
    Match(std::unique_ptr<Network> network, MatchConfig config)
        : network_(std::move(network)), config_(std::move(config)) {}
    Match(const Match&) = delete;
    Match& operator=(const Match&) = delete;

    /// Never blocks. Throws an Error when play cannot go on, after closing the match. Its code is
    /// ErrorCode::Desync if the peers' frames differ.
    void update();
    void registerPollSources(Poller& poller) const;
    /// Ends the session, and tells the other peers.
    void leave() { close({"has left"}); }

    /// A match starts, or starts again, when every player is ready.
    virtual void setReady(bool isReady) = 0;
    virtual void setPaused(bool isPaused) = 0;
    void queueInput(const TimedInput& input);

    [[nodiscard]] virtual MatchPhase getPhase() const;
    [[nodiscard]] const net::Roster& getRoster() const { return roster_; }
    [[nodiscard]] const net::GameOffer& getOffer() const { return offer_; }
    [[nodiscard]] bool isSpectator() const { return roster_.localPlayer >= roster_.slots.size(); }
    /// True when the match has ended and every player's frames are known to be equal.
    [[nodiscard]] bool isVerified() const { return isVerified_; }
    [[nodiscard]] Presentation& getPresentation() { return presentation_; }
    /// Null for a spectator, and before the first match.
    [[nodiscard]] const RollbackSession* getSession() const { return session_.get(); }
    /// Null for a spectator, and until a guest has the game.
    [[nodiscard]] const GameFile& getGame() const { return game_; }

protected:
    virtual void handleEvent(const Network::Event& event) = 0;
    /// Called after the events and the session have been updated.
    virtual void updatePeers() = 0;
    virtual void addDeadlines(Poller& poller) const = 0;
    /// Sends `message` to every peer and disconnects. Its reason follows the sender's name.
    virtual void closeConnections(const net::Close& message) = 0;

    void close(const net::Close& message);
    /// Ends any session and starts one. `adjustHeader` is called after the config's `prepare`.
    void startSession(const net::MatchStart& start,
                      const std::function<void(RecordingHeader&)>& adjustHeader);
    /// A peer's name, as it may be shown.
    static std::string sanitizeName(std::string_view name);
    static std::uint32_t hashFrame(std::string_view frame);

    std::unique_ptr<Network> network_;
    MatchConfig config_;
    GameFile game_;
    net::GameOffer offer_;
    net::Roster roster_;
    Presentation presentation_;
    std::unique_ptr<RollbackSession> session_;
    /// Of the current or last session, from 1.
    std::uint32_t matchId_ = 0;
    bool isVerified_ = false;

private:
    bool isClosed_ = false, hasMoreEvents_ = false;
};

} // namespace arcade
