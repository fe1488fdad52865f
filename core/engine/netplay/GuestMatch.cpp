#include "core/engine/netplay/GuestMatch.hpp"

#include "core/base/Text.hpp"

#include <arcade/abi/Save.hpp>

namespace arcade {
namespace {

constexpr Duration connectTimeout = 8s;

std::string sanitizeHostText(std::string_view text) {
    return sanitizeText(text.substr(0, 300));
}

void requireExpected(bool isExpected, std::string_view messageName) {
    if (!isExpected) {
        throwError("the host sent an unexpected {}", messageName);
    }
}

} // namespace

void GuestMatch::handleEvent(const Network::Event& event) {
    if (event.kind == Network::Event::Kind::Connected) {
        link_.emplace(*network_, event.peer, config_.clock);
        link_->send(net::Hello{.name = sanitizeName(config_.playerName),
                               .isSpectator = guestConfig_.isSpectator});
    } else if (event.kind == Network::Event::Kind::Disconnected) {
        throwError("{}", std::exchange(link_, std::nullopt)
                             ? "the connection to the host was lost"
                             : "the host refused the invite; its secret is wrong or out of date");
    } else {
        std::visit(
            [this](const auto& message) {
                if constexpr (requires { accept(message); }) {
                    accept(message);
                } else {
                    requireExpected(false, "message");
                }
            },
            link_->receive(event.bytes));
    }
}

void GuestMatch::accept(const net::Close& message) {
    const std::string reason = sanitizeHostText(message.reason);
    if (message.isDesync) {
        throwError(ErrorCode::Desync, {}, "{}", reason);
    }
    throwError("the host {}", reason);
}

void GuestMatch::accept(const net::GameOffer& message) {
    requireExpected(offer_.hash.empty() && !message.hash.empty(), "offer");
    offer_ = {sanitizeHostText(message.name), sanitizeHostText(message.hash),
              sanitizeHostText(message.release)};
}

void GuestMatch::accept(const net::Roster& message) {
    const bool isFirst = stage_ == Stage::Connecting;
    requireExpected(!offer_.hash.empty() && !message.slots.empty() &&
                        message.slots.size() <= abi::maxPlayers && message.localPlayer != 0 &&
                        (message.localPlayer >= message.slots.size()) == guestConfig_.isSpectator &&
                        (isFirst || (message.localPlayer == roster_.localPlayer &&
                                     message.slots.size() == roster_.slots.size())),
                    "list of players");
    roster_ = message;
    for (net::Slot& slot : roster_.slots) {
        slot.name = sanitizeName(slot.name);
    }
    roster_.pausedBy = roster_.pausedBy.empty() ? "" : sanitizeName(roster_.pausedBy);
    if (!isFirst) {
        return;
    }
    if (guestConfig_.isSpectator) {
        stage_ = Stage::Joined;
    } else if (GameFile game = guestConfig_.findGame(offer_.name);
               game && game->getHash() == offer_.hash) {
        useGame(std::move(game));
    } else {
        localRelease_ = game ? describeGame(*game, game->getInfo().name) : "";
        stage_ = Stage::AwaitingConsent;
    }
}

std::string GuestMatch::describeMismatch() const {
    return fmt::format("the host has {}, {}", offer_.release,
                       localRelease_.empty() ? "which is not installed here"
                                             : "and the one installed here is " + localRelease_);
}

void GuestMatch::acceptPackage() {
    if (getPhase() == MatchPhase::AwaitingConsent) {
        stage_ = Stage::Downloading;
        link_->send(net::PackageRequest{});
    }
}

void GuestMatch::useGame(GameFile game) {
    game_ = std::move(game);
    stage_ = Stage::Joined;
    link_->send(net::GameLoaded{});
}

void GuestMatch::accept(const net::FileChunk& message) {
    const bool isPackage = stage_ == Stage::Downloading;
    requireExpected(isPackage || (guestConfig_.isSpectator && !playback_), "file");
    const std::optional<std::string> file =
        withErrorContext("the host's file", [&] { return download_.addChunk(message); });
    if (file && isPackage) {
        useGame(openReceivedPackage(*file, offer_));
    } else if (file) {
        presentation_.header = decodeSpectatorFile(*file);
        playback_.emplace(presentation_).start(config_.clock());
    }
}

void GuestMatch::accept(const net::MatchStart& message) {
    requireExpected(game_ && message.save.size() <= abi::maxSaveBytes, "start of a match");
    unsentHashes_.clear();
    startSession(message, [message](RecordingHeader& header) {
        OptionValues choices;
        for (const net::Choice& choice : message.choices) {
            choices[choice.key] = choice.value;
        }
        header.choices = header.game.applyDefaults(choices);
        header.save = message.save;
    });
    session_->setAcknowledgedTick(0);
    link_->startMatch(matchId_, PlayerSet().set(roster_.localPlayer));
}

void GuestMatch::accept(const net::Inputs& message) {
    if (!session_) {
        return;
    }
    const bool isResuming = session_->isResuming();
    if (link_->acceptInputs(message, *session_,
                            ~PlayerSet().set(roster_.localPlayer, !isResuming))) {
        session_->setAcknowledgedTick(link_->getAcknowledgedTick(roster_.localPlayer));
        // Each lead includes the delay of the link, which their difference cancels.
        if (!isResuming) {
            session_->addClockSample((link_->getLead() - (message.biasedLead - 128)) / 2.0);
        }
    }
}

void GuestMatch::accept(const net::FrameDelta& message) {
    requireExpected(playback_.has_value(), "frame");
    isVerified_ = false;
    playback_->addFrame(message, config_.clock());
}

void GuestMatch::accept(const net::MatchEnd& message) {
    if (playback_) {
        playback_->presentFrames(maxTicks);
        presentation_.tick = message.tick;
        presentation_.header.seed = message.seed;
    }
    requireExpected(playback_ ? !presentation_.packedFrame.empty()
                              : session_ && session_->hasEnded(),
                    "end of a match");
    isVerified_ = true;
}

void GuestMatch::onFrame(const ConfirmedState& state) {
    constexpr std::size_t hashesPerMessage = 60;
    unsentHashes_.push_back(hashFrame(state.frame));
    // A player who rejoins confirms thousands of frames a second, and the host limits messages.
    const bool isCatchingUp = state.tick + RollbackSession::maxPredictedTicks < session_->getTick();
    if (unsentHashes_.size() >= (isCatchingUp ? 12 * hashesPerMessage : hashesPerMessage)) {
        sendHashes();
    }
}

void GuestMatch::sendHashes() {
    link_->send(net::FrameHashes{matchId_, std::exchange(unsentHashes_, {})});
}

void GuestMatch::updatePeers() {
    if (!link_) {
        if (config_.clock() >= startTime_ + connectTimeout) {
            throwError("the host does not answer; check the invite, and that its UDP port is open");
        }
        return;
    }
    if (link_->getSilence() >= PeerLink::rejoinTimeout) {
        throwError("the host has not answered for {} s", PeerLink::rejoinTimeout / 1s);
    }
    if (!roster_.slots.empty()) {
        roster_.slots[0].state = link_->getSilence() >= PeerLink::dropDelay
                                     ? net::SlotState::Dropped
                                     : net::SlotState::Connected;
    }
    if (playback_) {
        playback_->update(config_.clock());
    } else if (session_) {
        link_->sendInputs(*session_);
        if (session_->hasEnded() && !unsentHashes_.empty()) {
            sendHashes();
        }
    }
    link_->keepAlive();
}

void GuestMatch::sendAsPlayer(const net::Message& message) {
    if (link_ && game_) {
        link_->send(message);
    }
}

void GuestMatch::addDeadlines(Poller& poller) const {
    poller.addDeadline(link_ ? link_->getDeadline() : startTime_ + connectTimeout);
    poller.addDeadline(playback_ ? playback_->getDeadline() : std::nullopt);
}

void GuestMatch::closeConnections(const net::Close& message) {
    if (link_) {
        link_->send(message);
        network_->disconnect(link_->getPeer(), link_->getSilence() < PeerLink::dropDelay);
    }
}

MatchPhase GuestMatch::getPhase() const {
    const MatchPhase phase = Match::getPhase();
    if (phase != MatchPhase::Closed && stage_ != Stage::Joined) {
        return stage_ == Stage::Connecting        ? MatchPhase::Connecting
               : stage_ == Stage::AwaitingConsent ? MatchPhase::AwaitingConsent
                                                  : MatchPhase::Downloading;
    }
    if (phase == MatchPhase::Lobby && !presentation_.packedFrame.empty()) {
        return isVerified_ ? MatchPhase::Ended : MatchPhase::Playing;
    }
    return phase;
}

} // namespace arcade
