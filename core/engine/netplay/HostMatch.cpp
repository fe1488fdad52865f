#include "core/engine/netplay/HostMatch.hpp"

#include "core/model/Delta.hpp"

#include <algorithm>
#include <random>
#include <ranges>

namespace arcade {

HostedGame::HostedGame(HostConfig hostConfig, const TransportFactory& connect)
    : config(std::move(hostConfig)) {
    const auto prepare = [this](const GameInfo& described) {
        described.check(config.options);
        return StartParameters{config.options};
    };
    Simulation simulation({config.game, config.seed.value_or(0), prepare, connect});
    const SnapshotHandle snapshot = simulation.save();
    simulation.waitUntilIdle();
    info = simulation.getInfo();
    DecodedFrame frame;
    frame.unpack(simulation.getFrame(), info);
    playerCount = std::clamp<std::size_t>(frame.head.players, 1, abi::maxPlayers);
    if (playerCount > 1) {
        requireSaved(*snapshot, *config.game);
    }
}

HostMatch::HostMatch(std::unique_ptr<Network> network, MatchConfig config, HostedGame game)
    : Match(std::move(network), std::move(config)), hosted_(std::move(game)) {
    game_ = hosted_.config.game;
    offer_ = {game_->getInfo().name, game_->getHash(), describeGame(*game_, hosted_.info.title)};
    roster_.slots.resize(hosted_.playerCount);
    roster_.slots[0] = {net::SlotState::Connected, sanitizeName(config_.playerName)};
}

void HostMatch::updatePeers() {
    updateSlots();
    updateConnections();
    if (std::ranges::all_of(roster_.slots, &net::Slot::isReady)) {
        startMatch();
    }
    const bool hasEnded = session_ && session_->hasEnded();
    bool isVerified = hasEnded;
    for (Guest& guest : guests_ | std::views::values) {
        net::Roster roster = roster_;
        roster.localPlayer =
            static_cast<std::uint8_t>(guest.role == Role::Player ? guest.player : abi::maxPlayers);
        if (guest.role >= Role::Player && roster != guest.sentRoster) {
            guest.link.send(guest.sentRoster = roster);
        }
        if (guest.upload && guest.upload->sendChunks(guest.link, *network_)) {
            guest.upload.reset();
        }
        if (guest.role == Role::Player) {
            updatePlayer(guest);
            isVerified =
                isVerified && (guest.matchId != matchId_ || guest.verifiedCount == hashes_.size());
        } else if (guest.role == Role::Spectator) {
            updateSpectator(guest);
        }
        if (isVerified_ && guest.matchId == matchId_ && !std::exchange(guest.hasMatchEnd, true)) {
            guest.link.send(
                net::MatchEnd{session_->getConfirmedTick(), session_->getHeader().seed});
        }
        guest.link.keepAlive();
    }
    if (!std::exchange(isVerified_, isVerified) && isVerified) {
        updatePeers();
    }
}

void HostMatch::startMatch() {
    const HostConfig& config = hosted_.config;
    for (net::Slot& slot : roster_.slots) {
        slot.isReady = false;
    }
    roster_.pausedBy.clear();
    hashes_.clear();
    startSession({.matchId = matchId_ + 1,
                  .seed = config.seed ? *config.seed : std::random_device()(),
                  .endTick = config.endTick,
                  .inputDelay = static_cast<std::uint8_t>(config.inputDelay)},
                 [&config](RecordingHeader& header) {
                     header.choices = header.game.applyDefaults(config.options);
                 });
}

void HostMatch::updatePlayer(Guest& guest) {
    if (!session_ || !session_->hasStarted() || !guest.hasGame) {
        return;
    }
    if (guest.matchId != matchId_ && !session_->hasEnded()) {
        const RecordingHeader& header = session_->getHeader();
        net::MatchStart start{matchId_,
                              header.seed,
                              {},
                              header.save,
                              hosted_.config.endTick,
                              static_cast<std::uint8_t>(hosted_.config.inputDelay),
                              session_->getInputs().getFrontier(guest.player)};
        for (const auto& [key, value] : header.choices) {
            start.choices.push_back({key, value});
        }
        guest.link.send(start);
        guest.link.startMatch(matchId_, ~PlayerSet().set(guest.player));
        guest.link.sendHistory(*session_);
        guest.matchId = matchId_;
        guest.hasMatchEnd = false;
        guest.verifiedCount = 0;
        guest.unverifiedHashes.clear();
    }
    if (guest.matchId == matchId_) {
        guest.link.sendInputs(*session_);
        compareHashes(guest);
    }
}

void HostMatch::updateSpectator(Guest& guest) {
    if (!session_ || !session_->hasStarted() || guest.upload) {
        return;
    }
    if (guest.matchId == 0) {
        if (!spectatorFile_) {
            spectatorFile_ = std::make_shared<const std::string>(
                encodeSpectatorFile(session_->getHeader(), session_->getConfirmedFrame()));
        }
        // Frames must follow the whole file, whose last chunk may be sent at once.
        if (!std::exchange(guest.hasGame, true) &&
            !guest.upload.emplace(spectatorFile_).sendChunks(guest.link, *network_)) {
            return;
        }
        guest.upload.reset();
    }
    guest.hasMatchEnd = guest.hasMatchEnd && guest.matchId == matchId_;
    guest.matchId = matchId_;
    // A slow spectator skips frames, but never the last.
    if (session_->hasEnded() || network_->getPendingSize(guest.link.getPeer()) < maxPendingSize) {
        net::FrameDelta message{session_->getConfirmedTick()};
        encodeDelta(message.delta, guest.sentFrame, session_->getConfirmedFrame());
        if (!message.delta.empty()) {
            guest.link.send(message);
        }
    }
}

void HostMatch::onFrame(const ConfirmedState& state) {
    if (hosted_.playerCount > 1) {
        hashes_.push_back(hashFrame(state.frame));
    }
    for (Guest& guest : guests_ | std::views::values) {
        if (guest.role == Role::Spectator) {
            updateSpectator(guest);
        }
    }
}

void HostMatch::acceptInputs(Guest& guest, const net::Inputs& message) {
    // No hand gives 240 inputs a second.
    constexpr std::size_t inputsPerTick = 4, inputBurst = 1024;
    if (guest.matchId != matchId_ || message.matchId != matchId_ || !session_) {
        return;
    }
    const Tick limit = session_->getInputs().getFrontier(0) + maxInputLead;
    for (const net::InputRange& range : message.ranges) {
        if (range.begin > limit || range.length > limit - range.begin) {
            throwError("inputs more than {} ticks ahead", maxInputLead);
        }
    }
    guest.link.acceptInputs(message, *session_, PlayerSet().set(guest.player));
    checkLimit(session_->getInputs().getInputCount(guest.player),
               inputBurst + inputsPerTick * limit, "inputs");
}

void HostMatch::acceptHashes(Guest& guest, const net::FrameHashes& message) {
    if (guest.matchId == matchId_ && message.matchId == matchId_ && session_) {
        guest.unverifiedHashes.append_range(message.hashes);
        checkLimit(guest.verifiedCount + guest.unverifiedHashes.size(),
                   session_->getInputs().getFrontier(0) + 1, "frame hashes");
    }
}

void HostMatch::compareHashes(Guest& guest) {
    for (; !guest.unverifiedHashes.empty() && guest.verifiedCount < hashes_.size();
         guest.unverifiedHashes.pop_front(), ++guest.verifiedCount) {
        if (guest.unverifiedHashes.front() != hashes_[guest.verifiedCount]) {
            throwError(ErrorCode::Desync, {static_cast<std::int64_t>(guest.verifiedCount)},
                       "desync at tick {}: the frames of {} and {} differ, so the game does not "
                       "repeat exactly",
                       guest.verifiedCount, roster_.slots[0].name, guest.name);
        }
    }
}

void HostMatch::setPausedBy(std::size_t player, bool isPaused) {
    roster_.pausedBy =
        isPaused && getPhase() == MatchPhase::Playing ? roster_.slots[player].name : "";
}

} // namespace arcade
