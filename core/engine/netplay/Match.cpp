#include "core/engine/netplay/Match.hpp"

#include "core/base/Hash.hpp"
#include "core/base/Text.hpp"

namespace arcade {

void Match::update() {
    // Bounded, so that a flood of messages cannot stall the game.
    constexpr int maxEventCount = 256;
    if (isClosed_) {
        return;
    }
    try {
        int count = 0;
        for (std::optional<Network::Event> event;
             count < maxEventCount && (event = network_->pollEvent()); ++count) {
            handleEvent(*event);
        }
        hasMoreEvents_ = count == maxEventCount;
        if (session_) {
            session_->setPaused(!roster_.pausedBy.empty());
            session_->update();
        }
        updatePeers();
        network_->flush();
    } catch (const Error& error) {
        // Other messages can name local paths.
        const auto* fault = dynamic_cast<const GameFault*>(&error);
        const bool isDesync = error.code == ErrorCode::Desync;
        close({isDesync           ? error.what()
               : fault != nullptr ? "has left, because the game " + fault->getSummary()
                                  : "has left, because of an error",
               isDesync});
        throw;
    }
}

void Match::close(const net::Close& message) {
    if (!std::exchange(isClosed_, true)) {
        if (session_) {
            session_->close(EndReason::Left);
        }
        closeConnections(message);
        network_->flush();
    }
}

void Match::registerPollSources(Poller& poller) const {
    if (isClosed_) {
        return;
    }
    poller.addReadable(network_->getDescriptor());
    if (const auto interval = hasMoreEvents_ ? 0ms : network_->getPollInterval()) {
        poller.addDeadline(config_.clock() + *interval);
    }
    if (session_) {
        session_->registerPollSources(poller);
    }
    addDeadlines(poller);
}

void Match::queueInput(const TimedInput& input) {
    if (session_) {
        session_->queueInput(input);
    }
}

MatchPhase Match::getPhase() const {
    return isClosed_              ? MatchPhase::Closed
           : !session_            ? MatchPhase::Lobby
           : session_->hasEnded() ? MatchPhase::Ended
                                  : MatchPhase::Playing;
}

void Match::startSession(const net::MatchStart& start,
                         const std::function<void(RecordingHeader&)>& adjustHeader) {
    if (session_) {
        session_->close(EndReason::Left);
        session_.reset();
    }
    SessionConfig config{.gamePath = game_->getPath(),
                         .game = game_,
                         .seed = start.seed,
                         .prepare = [](RecordingHeader&) {},
                         .clock = config_.clock,
                         .observers = {this}};
    config_.configure(config, roster_.slots.size());
    config.prepare = [prepare = std::move(config.prepare), adjustHeader,
                      name = config_.playerName](RecordingHeader& header) {
        header.player = name;
        prepare(header);
        adjustHeader(header);
    };
    matchId_ = start.matchId;
    isVerified_ = false;
    session_ = std::make_unique<RollbackSession>(std::move(config), start, roster_.slots.size(),
                                                 roster_.localPlayer, presentation_);
}

std::string Match::sanitizeName(std::string_view name) {
    constexpr int maxNameWidth = 16;
    const std::string text = truncateText(sanitizeText(name.substr(0, 64)), maxNameWidth);
    return text.empty() ? "Player" : text;
}

std::uint32_t Match::hashFrame(std::string_view frame) {
    return static_cast<std::uint32_t>(std::stoul(computeSha256(frame).substr(0, 8), nullptr, 16));
}

} // namespace arcade
