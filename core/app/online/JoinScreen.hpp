#pragma once

#include "core/app/ui/Buttons.hpp"
#include "core/app/ui/Navigator.hpp"
#include "core/app/ui/PlayerProfile.hpp"
#include "core/app/ui/Screen.hpp"

namespace arcade {

/// Takes an invite, typed or pasted.
class JoinScreen final : public Screen {
public:
    JoinScreen(Navigator& navigator, PlayerProfile& profile)
        : navigator_(navigator), profile_(profile) {}

    void draw(ICanvas& canvas) override;
    void handleEvent(const InputEvent& event) override;
    InputMode getInputMode() override { return {profile_.getMenuKeymap(), true, Typing::On}; }

private:
    std::vector<Button> makeButtons();
    void join(bool isSpectator);

    Navigator& navigator_;
    PlayerProfile& profile_;
    std::string invite_, error_;
    Focus focus_;
};

} // namespace arcade
