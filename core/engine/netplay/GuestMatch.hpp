#pragma once

#include "core/engine/netplay/Match.hpp"
#include "core/engine/netplay/SpectatorPlayback.hpp"
#include "core/engine/netplay/Transfers.hpp"

namespace arcade {

struct GuestConfig {
    bool isSpectator = false;
    /// Returns the installed game with that short name, or null.
    std::function<GameFile(const std::string& name)> findGame;
};

/// A player who has joined a host, or a spectator.
class GuestMatch final : public Match {
public:
    GuestMatch(std::unique_ptr<Network> network, MatchConfig config, GuestConfig guestConfig)
        : Match(std::move(network), std::move(config)), guestConfig_(std::move(guestConfig)),
          startTime_(config_.clock()) {}

    void setReady(bool isReady) override { sendAsPlayer(net::Ready{isReady}); }
    void setPaused(bool isPaused) override { sendAsPlayer(net::Pause{isPaused}); }
    /// Agrees to download the host's game and run it, while the phase is AwaitingConsent.
    void acceptPackage();

    [[nodiscard]] MatchPhase getPhase() const override;
    /// Names the host's game and any other build of it that is installed.
    [[nodiscard]] std::string describeMismatch() const;
    [[nodiscard]] double getDownloadProgress() const { return download_.getProgress(); }

private:
    enum class Stage { Connecting, AwaitingConsent, Downloading, Joined };

    void handleEvent(const Network::Event& event) override;
    void updatePeers() override;
    void addDeadlines(Poller& poller) const override;
    void closeConnections(const net::Close& message) override;
    void onStart(const ConfirmedState& state) override { onFrame(state); }
    void onFrame(const ConfirmedState& state) override;

    void accept(const net::Close& message);
    void accept(const net::KeepAlive& /*message*/) {}
    void accept(const net::GameOffer& message);
    void accept(const net::Roster& message);
    void accept(const net::FileChunk& message);
    void accept(const net::MatchStart& message);
    void accept(const net::Inputs& message);
    void accept(const net::FrameDelta& message);
    void accept(const net::MatchEnd& message);
    void useGame(GameFile game);
    void sendAsPlayer(const net::Message& message);
    void sendHashes();

    GuestConfig guestConfig_;
    TimePoint startTime_;
    Stage stage_ = Stage::Connecting;
    std::optional<PeerLink> link_;
    /// The installed build, if it is not the host's.
    std::string localRelease_;
    FileDownload download_;
    std::vector<std::uint32_t> unsentHashes_;
    std::optional<SpectatorPlayback> playback_;
};

} // namespace arcade
