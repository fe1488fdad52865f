#include "core/app/AppNavigator.hpp"

#include "core/app/AppContext.hpp"
#include "core/app/ui/ControlsScreen.hpp"
#include "core/app/ui/GameScreen.hpp"
#include "core/app/ui/HelpScreen.hpp"
#include "core/app/ui/MenuScreen.hpp"
#include "core/app/ui/NameScreen.hpp"
#include "core/app/ui/ReplayScreen.hpp"
#include "core/app/ui/SaveStateScreen.hpp"
#include "core/app/ui/SettingsScreen.hpp"
#include "core/engine/modules/AssetDirectory.hpp"

#include <algorithm>
#include <random>

namespace arcade {

void AppNavigator::quit() {
    while (context_.screens.getActive() != nullptr) {
        closeScreen();
    }
}

void AppNavigator::showMenu() {
    quit();
    hasShownMenu_ = true;
    if (const std::string& name = context_.settings.getSettings().game;
        lastGame_.empty() && !name.empty()) {
        lastGame_ = catchError([&] {
                        return context_.registry.find(name, ModuleKind::Game).path;
                    }).value_or("");
    }
    context_.screens.push(std::make_unique<MenuScreen>(
        MenuScreen::Services{*this, context_.profile, context_.registry, context_.previews,
                             context_.scores, context_.devices, context_.notifications,
                             context_.settingsErrors},
        lastGame_));
}

void AppNavigator::startGame(GameRequest request) {
    const WarningCallback warn = context_.notifications.getWarningCallback();
    auto storage =
        std::make_unique<SessionStorage>(context_.scores, context_.saves, context_.mirror, warn);
    const auto start = !request.saveState.empty() ? GameScreen::Start::SaveState
                       : request.hasCountdown && request.recording.empty()
                           ? GameScreen::Start::Countdown
                           : GameScreen::Start::Immediate;
    if (!request.recording.empty() || !request.saveState.empty()) {
        try {
            request.saveState.empty()
                ? storage->getRecorder().openUnfinished(request.storageId, request.recording)
                : storage->getRecorder().openSaveState(request.storageId, request.saveState);
        } catch (const Error& error) {
            ErrorReport report = reportResumeError(error, getShortName(request.game),
                                                   request.storageId, request.recording);
            report.details.insert(report.details.begin(), report.cause);
            return openDialog(makeMessageDialog(report.title, report.details));
        }
    }
    quit();
    lastGame_ = request.game;
    context_.previews.cancelJobs();
    const auto prepare = [&profile = context_.profile, request](RecordingHeader& header) {
        header.player = profile.getName();
        header.choices = request.options ? header.game.applyDefaults(*request.options)
                                         : profile.getOptions(request.game, header.game);
    };
    const LaunchOptions& launch = context_.launch;
    context_.screens.push(std::make_unique<GameScreen>(
        GameScreen::Services{*this, context_.profile, context_.scores, context_.devices,
                             context_.notifications, context_.reaper},
        std::move(storage),
        SessionConfig{.gamePath = request.game,
                      .game = std::move(request.build),
                      .seed = launch.seed ? *launch.seed : std::random_device()(),
                      .prepare = prepare,
                      .connect = launch.connect,
                      .warn = warn},
        start));
    context_.watcher.add(lastGame_.parent_path());
    watchAssets();
    if (const std::string name = getShortName(lastGame_);
        name != context_.settings.getSettings().game) {
        context_.settings.change({{{"game"}, name}}, SyncMode::NoSync);
    }
}

void AppNavigator::watchAssets() {
    for (const Path& directory : listAssetDirectories(lastGame_)) {
        context_.watcher.add(directory);
    }
}

void AppNavigator::addLibraryForChangedAssets(std::vector<Path>& changes) {
    const auto belongsToGame = [&](const Path& file) {
        return file == lastGame_ ||
               file.native().starts_with(getAssetDirectory(lastGame_).native() + '/');
    };
    if (std::erase_if(changes, belongsToGame) > 0) {
        changes.push_back(lastGame_);
        // There may be new directories.
        watchAssets();
    }
}

void AppNavigator::startNextGame(const Path& game) {
    context_.registry.read();
    const std::vector<ModuleInfo> games = context_.registry.getModules(ModuleKind::Game);
    const auto next = std::ranges::upper_bound(games, getShortName(game), {}, &ModuleInfo::name);
    if (!games.empty()) {
        startGame({.game = (next == games.end() ? games.front() : *next).path,
                   .hasCountdown = hasShownMenu_});
    }
}

void AppNavigator::openReplay(const Path& file) {
    context_.screens.push(
        std::make_unique<ReplayScreen>(*this, context_.profile, context_.devices,
                                       context_.notifications.getWarningCallback(), file));
}

void AppNavigator::openHelp(const Path& game, const GameInfo& info, int playerCount) {
    context_.screens.push(
        std::make_unique<HelpScreen>(*this, context_.profile, game, info, playerCount));
}

void AppNavigator::openSettings(const Path& game, const GameInfo& info) {
    const auto openControls = [this, game, info] {
        context_.screens.push(
            std::make_unique<ControlsScreen>(*this, context_.profile, game, info));
    };
    context_.screens.push(
        std::make_unique<SettingsScreen>(*this, context_.profile, context_.devices, openControls));
}

void AppNavigator::openNameEditor() {
    openTextEditor("Your name", context_.profile.getName(),
                   [this](const std::string& name) { context_.profile.setName(name); });
}

void AppNavigator::openTextEditor(std::string title, const std::string& text,
                                  TextCallback onAccept) {
    context_.screens.push(std::make_unique<NameScreen>(*this, context_.profile, std::move(title),
                                                       text, std::move(onAccept)));
}

void AppNavigator::openSaveStates(SaveStateRequest request) {
    context_.screens.push(std::make_unique<SaveStateScreen>(
        *this, context_.profile, context_.notifications, std::move(request)));
}

void AppNavigator::openDialog(Dialog dialog) {
    context_.screens.push(
        std::make_unique<DialogScreen>(*this, context_.profile, std::move(dialog)));
}

void AppNavigator::closeScreen() {
    context_.audio.stopTones();
    context_.screens.pop();
}

} // namespace arcade
