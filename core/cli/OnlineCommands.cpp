// `arcade host` and `arcade join`.

#include "core/app/MainLoop.hpp"
#include "core/app/online/OnlineSession.hpp"
#include "core/cli/Commands.hpp"
#include "core/cli/Headless.hpp"
#include "core/model/Script.hpp"
#include "core/os/Signals.hpp"

#include <algorithm>
#include <csignal>

namespace arcade {
namespace {

/// Updates `online` with no display until `isDone` returns true.
void updateUntil(OnlineSession& online, const std::function<bool()>& isDone) {
    signals::install();
    for (Poller poller; online.update(), !isDone(); poller.wait()) {
        if (signals::consumeSignal(SIGINT) || signals::consumeSignal(SIGTERM) ||
            signals::consumeSignal(SIGHUP) || signals::consumeSignal(SIGQUIT)) {
            throwError("interrupted before the match ended");
        }
        online.getMatch().getPresentation().sounds.clear();
        online.getMatch().registerPollSources(poller);
        signals::registerPollSources(poller);
    }
}

std::vector<TimedInput> parsePlayerScript(std::string_view text, const Path& file,
                                          const GameInfo& game, std::size_t player) {
    std::vector<TimedInput> inputs = parseScript(text, file.native(), game);
    for (const TimedInput& input : inputs) {
        // No prefix means the local player.
        if ((input.player != 0 && input.player != player) ||
            !MatchInputs::isAllowed(input.kind, player)) {
            throwError("{}: the input of tick {} is not one that player {} can give", file.native(),
                       input.tick, player + 1);
        }
    }
    return inputs;
}

/// The configuration of a player who follows `--script`.
OnlineSession::Config makeScriptedConfig(const LaunchOptions& launch, const OnlineRequest& request,
                                         RecordingMirror& mirror) {
    const std::string script =
        request.script.empty() ? "" : readFile(request.script, maxScriptBytes);
    return {.playerName = launch.player,
            .mirror = mirror,
            .warn = printError,
            .loadScript = std::bind_front(parsePlayerScript, script, request.script)};
}

void printResult(Match& match) {
    const Presentation& result = match.getPresentation();
    printFrame(result.header.game, result.header.seed, result.tick, result.packedFrame, true);
}

void checkRequest(const LaunchOptions& launch, const OnlineRequest& request, const Path& game,
                  bool json) {
    if (!json && !request.script.empty()) {
        throwError("--script needs --json");
    }
    checkOutputsAreDistinct({{"the game", game}, {"the script", request.script}},
                            {{"--record", launch.record}, {"--invite-file", request.inviteFile}});
    if (!launch.record.empty()) {
        openFile(launch.record, O_WRONLY | O_CREAT);
    }
}

/// Plays `online` on a display, and then goes on in the menu.
void showMatch(AppContext& context, std::unique_ptr<OnlineSession> online) {
    context.navigator.showMatch(std::move(online));
    MainLoop(context).run();
}

} // namespace

void hostCommand(const LaunchOptions& launch, const OnlineRequest& request, bool json) {
    const GameFile game = findGame(launch.game);
    checkRequest(launch, request, game->getPath(), json);
    HostedGame hosted({game, launch.options, json ? launch.seed.value_or(0) : launch.seed,
                       request.ticks.value_or(maxTicks), request.inputDelay.value_or(0)});
    ListenOptions listen{.port = request.port, .inviteFile = request.inviteFile};
    listen.address = request.address.empty() ? listen.address : request.address;
    if (!json) {
        AppContext context(launch);
        auto online = std::make_unique<OnlineSession>(context.navigator.makeOnlineConfig(),
                                                      std::move(hosted), listen);
        if (request.inviteFile.empty()) {
            print(online->getInvite() + "\n");
        }
        return showMatch(context, std::move(online));
    }
    RecordingMirror mirror{launch.record};
    OnlineSession::Config config = makeScriptedConfig(launch, request, mirror);
    // So that a mistake is reported before anyone joins.
    config.loadScript(hosted.info, 0);
    OnlineSession online(std::move(config), std::move(hosted), listen);
    if (request.inviteFile.empty()) {
        printError("the invite is " + online.getInvite());
    }
    HostMatch& host = *online.getHost();
    host.setReady(true);
    updateUntil(online, [&] { return host.isVerified(); });
    printResult(host);
    // The guests leave when they have the result.
    const TimePoint deadline = Clock::now() + 3s;
    updateUntil(online, [&] { return !host.hasActiveGuests() || Clock::now() > deadline; });
}

void joinCommand(const LaunchOptions& launch, const OnlineRequest& request, bool json) {
    checkRequest(launch, request, launch.game, json);
    if (request.isSpectator && !(launch.record.empty() && request.script.empty())) {
        throwError("--spectate takes neither --record nor --script");
    }
    RecordingMirror mirror{launch.record};
    std::optional<AppContext> context;
    auto online =
        std::make_unique<OnlineSession>(json ? makeScriptedConfig(launch, request, mirror)
                                             : context.emplace(launch).navigator.makeOnlineConfig(),
                                        request.invite, request.isSpectator, launch.game);
    GuestMatch& guest = *online->getGuest();
    // Before a display opens, so that a wrong invite is an error of the command.
    updateUntil(*online, [&] { return guest.getPhase() != MatchPhase::Connecting; });
    if (request.acceptsGame) {
        guest.acceptPackage();
    }
    if (!json) {
        return showMatch(*context, std::move(online));
    }
    if (guest.getPhase() == MatchPhase::AwaitingConsent) {
        throwError("{}; --accept-game downloads the host's and runs it in the sandbox",
                   guest.describeMismatch());
    }
    updateUntil(*online, [&] { return guest.getPhase() != MatchPhase::Downloading; });
    guest.setReady(true);
    updateUntil(*online, [&] { return guest.isVerified(); });
    printResult(guest);
}

} // namespace arcade
