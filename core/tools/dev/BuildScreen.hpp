#pragma once

#include "core/app/ui/Navigator.hpp"
#include "core/app/ui/PlayerProfile.hpp"
#include "core/app/ui/Screen.hpp"
#include "core/tools/dev/Builder.hpp"

namespace arcade {

/// Shows the progress of the first build, and the output of a failed build.
class BuildScreen final : public Screen {
public:
    BuildScreen(Navigator& navigator, PlayerProfile& profile, const Builder& builder,
                bool coversGame)
        : navigator_(navigator), profile_(profile), builder_(builder), coversGame_(coversGame) {}

    void draw(ICanvas& canvas) override;
    void handleEvent(const InputEvent& event) override;
    InputMode getInputMode() override { return profile_.getMenuInputMode(); }

private:
    Navigator& navigator_;
    PlayerProfile& profile_;
    const Builder& builder_;
    bool coversGame_;
    int firstRow_ = 0;
};

} // namespace arcade
