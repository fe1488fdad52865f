#pragma once

#include "core/app/storage/SessionStorage.hpp"
#include "core/engine/netplay/GuestMatch.hpp"
#include "core/engine/netplay/HostMatch.hpp"
#include "core/engine/netplay/Invite.hpp"

namespace arcade {

/// A Match, and the storage of its sessions. Only a host with stores reads or writes a save or a
/// score.
class OnlineSession {
public:
    struct Config {
        std::string playerName;
        RecordingMirror& mirror;
        WarningCallback warn;
        /// Both are null for a scripted player.
        ScoreStore* scores = nullptr;
        SaveStore* saves = nullptr;
        /// Returns a scripted player's inputs, once the game has described itself.
        std::function<std::vector<TimedInput>(const GameInfo&, std::size_t player)> loadScript;
    };

    /// Starts to listen. Throws an Error.
    OnlineSession(Config config, HostedGame game, const ListenOptions& options);
    /// Starts to connect. `game` is a library or package to use in place of the installed one, or
    /// empty. Throws an Error.
    OnlineSession(Config config, std::string_view invite, bool isSpectator,
                  const std::string& game);
    OnlineSession(const OnlineSession&) = delete;
    OnlineSession& operator=(const OnlineSession&) = delete;
    ~OnlineSession() { match_->leave(); }

    /// Updates the match. An Error that it throws also names the recording, which after a desync is
    /// kept for good.
    void update();

    [[nodiscard]] Match& getMatch() const { return *match_; }
    /// Null for a guest.
    [[nodiscard]] HostMatch* getHost() const { return dynamic_cast<HostMatch*>(match_.get()); }
    /// Null for the host.
    [[nodiscard]] GuestMatch* getGuest() const { return dynamic_cast<GuestMatch*>(match_.get()); }
    /// Empty for a guest.
    [[nodiscard]] const std::string& getInvite() const { return invite_; }

private:
    struct ScriptSource final : InputSource {
        std::vector<TimedInput> inputs;

        std::vector<TimedInput> takeInputs(Tick begin, Tick end) override {
            return {std::from_range, selectInputs(inputs, begin, end)};
        }
    };

    MatchConfig makeMatchConfig();
    void configureSession(SessionConfig& config, std::size_t playerCount);

    Config config_;
    std::string invite_;
    ScriptSource script_;
    /// A session has one of these two.
    std::optional<SessionStorage> storage_;
    std::optional<SessionRecorder> recorder_;
    std::unique_ptr<Match> match_;
};

} // namespace arcade
