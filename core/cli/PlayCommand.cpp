#include "core/app/MainLoop.hpp"
#include "core/cli/Commands.hpp"
#include "core/cli/Headless.hpp"
#include "core/engine/modules/Package.hpp"

namespace arcade {
namespace {

void checkOptions(AppContext& context, const ModuleInfo& game) {
    if (isPackagePath(game.path)) {
        // Unpacked now, so that an invalid package is refused before a display opens.
        const GameFile file = openGameFile(game.path);
        if (!context.launch.options.empty()) {
            runPreview(file).getInfo().check(context.launch.options);
        }
    } else if (!context.launch.options.empty()) {
        context.previews.load({game});
        if (const std::optional<GameInfo>& info = context.previews.find(game.path)->info) {
            info->check(context.launch.options);
        }
    }
}

} // namespace

void playCommand(const LaunchOptions& launch) {
    AppContext context(launch);
    const ModuleInfo game =
        launch.game.empty() ? ModuleInfo{} : context.registry.find(launch.game, ModuleKind::Game);
    if (!launch.record.empty()) {
        checkOutputsAreDistinct({{"the game", game.path}, {"the display", launch.display}},
                                {{"--record", launch.record}});
        openFile(launch.record, O_WRONLY | O_CREAT);
    }
    if (launch.game.empty()) {
        context.navigator.showMenu();
    } else {
        checkOptions(context, game);
        // Before the display, so that the runner starts while the window opens.
        context.navigator.startGame({game.path});
    }
    MainLoop(context).run();
}

} // namespace arcade
