#include "core/tools/dev/DevModeController.hpp"

#include "core/app/ui/GameScreen.hpp"
#include "core/base/Text.hpp"
#include "core/render/Drawing.hpp"
#include "core/tools/dev/BuildScreen.hpp"

namespace arcade {
namespace {

template <class ScreenType> const ScreenType* getActiveScreenAs(const AppContext& context) {
    return dynamic_cast<const ScreenType*>(context.screens.getActive());
}

} // namespace

DevModeController::DevModeController(AppContext& context, const Path& project)
    : context_(context), builder_(project) {
    context.screens.push(
        std::make_unique<BuildScreen>(context.navigator, context.profile, builder_, false));
}

bool DevModeController::update(const Poller& poller) {
    constexpr std::size_t maxOutputBytes = 4096;
    bool changed = builder_.update(poller);
    if (changed && builder_.getState() == Builder::State::Built) {
        onBuilt();
    } else if (changed && builder_.getState() == Builder::State::Failed &&
               getActiveScreenAs<BuildScreen>(context_) == nullptr) {
        context_.screens.push(
            std::make_unique<BuildScreen>(context_.navigator, context_.profile, builder_, true));
    }
    if (const auto* screen = getActiveScreenAs<GameScreen>(context_)) {
        std::string_view output = screen->getSession().getOutput();
        output.remove_prefix(output.size() - std::min(output.size(), maxOutputBytes));
        // A failed session has no runner, so keep the output from before the fault.
        if (output != gameOutput_ && screen->getSession().getState() != SessionState::Failed) {
            gameOutput_ = output;
            changed = true;
        }
    }
    return changed;
}

void DevModeController::onBuilt() {
    const ModuleInfo built = context_.registry.find(builder_.getGamePath());
    if (std::exchange(game_, built.path) != game_) {
        // If the file is not a game, GameScreen shows the error and waits for the next build.
        context_.navigator.startGame({game_});
    } else if (getActiveScreenAs<BuildScreen>(context_) != nullptr) {
        context_.navigator.closeScreen();
    }
}

std::string DevModeController::formatStatus(const GameSession& session) const {
    switch (builder_.getState()) {
    case Builder::State::Building: return "Building…";
    case Builder::State::Failed: return "The build failed: this is the last good one";
    default: break;
    }
    const auto key = [&](Command command) { return context_.profile.getMenuHint(command); };
    if (session.getNewestGame() != session.getGame()) {
        return fmt::format("This is the old build: {} starts the new one", key(Command::Restart));
    }
    return fmt::format("Built in {:.1f} s   {} Step   {} Slow motion",
                       std::chrono::duration<double>(builder_.getBuildDuration()).count(),
                       key(Command::Step), key(Command::SlowMotion));
}

/// The status, and above it the last lines of the game's output.
int DevModeController::countFooterRows(Point size) const {
    return 1 + std::min(static_cast<int>(splitText(gameOutput_, "\n").size()), size.y / 8);
}

void DevModeController::draw(ICanvas& canvas) {
    const auto* screen = getActiveScreenAs<GameScreen>(context_);
    if (screen == nullptr) {
        return;
    }
    const Point size = canvas.size();
    const int columns = size.x - 2;
    const bool isCurrent = builder_.getState() == Builder::State::Built &&
                           screen->getSession().getNewestGame() == screen->getSession().getGame();
    int row = size.y - 1;
    drawTextLine(canvas, {1, row}, formatStatus(screen->getSession()),
                 isCurrent ? Color::Grey : Color::Orange, columns, Color::Black);
    const std::vector<std::string> lines = splitText(gameOutput_, "\n");
    for (auto line = lines.rbegin(); row > size.y - countFooterRows(size); ++line) {
        drawTextLine(canvas, {1, --row}, *line, Color::Lime, columns, Color::Black);
    }
}

} // namespace arcade
