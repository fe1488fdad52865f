// The part of AppNavigator that opens the online screens.

#include "core/app/AppContext.hpp"
#include "core/app/online/JoinScreen.hpp"
#include "core/app/online/MatchScreen.hpp"
#include "core/app/ui/Dialog.hpp"

namespace arcade {

OnlineSession::Config AppNavigator::makeOnlineConfig() const {
    return {context_.profile.getName(), context_.mirror,
            context_.notifications.getWarningCallback(), &context_.scores, &context_.saves};
}

void AppNavigator::showMatch(std::unique_ptr<OnlineSession> online) {
    quit();
    context_.previews.cancelJobs();
    context_.screens.push(std::make_unique<MatchScreen>(
        MatchScreen::Services{*this, context_.profile, context_.devices, context_.notifications},
        std::move(online)));
}

void AppNavigator::hostMatch(const Path& game, const GameInfo& info) {
    try {
        HostedGame hosted(
            {openGameFile(game), context_.profile.getOptions(game, info), context_.launch.seed});
        // A window's text cannot be copied.
        const Path inviteFile = getStateDirectory() / "invite.txt";
        auto online = std::make_unique<OnlineSession>(makeOnlineConfig(), std::move(hosted),
                                                      ListenOptions{.inviteFile = inviteFile});
        lastGame_ = game;
        showMatch(std::move(online));
        context_.notifications.showInfo("The invite is also in " + inviteFile.native());
    } catch (const Error& error) {
        openDialog(makeMessageDialog("Cannot host", {error.what()}));
    }
}

void AppNavigator::joinMatch(const std::string& invite, bool isSpectator) {
    showMatch(std::make_unique<OnlineSession>(makeOnlineConfig(), invite, isSpectator, ""));
}

void AppNavigator::openJoinScreen() {
    context_.screens.push(std::make_unique<JoinScreen>(*this, context_.profile));
}

} // namespace arcade
