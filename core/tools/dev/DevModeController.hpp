#pragma once

#include "core/app/MainLoop.hpp"
#include "core/engine/session/GameSession.hpp"
#include "core/tools/dev/Builder.hpp"

namespace arcade {

/// `arcade dev`: rebuilds a project, and shows its build errors and its game's output. GameScreen
/// reloads each new build, as it does for any game whose file changes.
class DevModeController final : public MainLoopExtension {
public:
    DevModeController(AppContext& context, const Path& project);

    bool update(const Poller& poller) override;
    void registerPollSources(Poller& poller) const override {
        builder_.registerPollSources(poller);
    }
    [[nodiscard]] int countFooterRows(Point size) const override;
    void draw(ICanvas& canvas) override;

private:
    void onBuilt();
    [[nodiscard]] std::string formatStatus(const GameSession& session) const;

    AppContext& context_;
    Builder builder_;
    Path game_;
    /// The tail of the game's output.
    std::string gameOutput_;
};

} // namespace arcade
