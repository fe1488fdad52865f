#pragma once

#include "core/app/ui/Buttons.hpp"
#include "core/app/ui/DeviceController.hpp"
#include "core/app/ui/PlayerProfile.hpp"
#include "core/app/ui/Screen.hpp"

#include <functional>
#include <vector>

namespace arcade {

/// The volume, full screen, the player's name and the controls. Every change is saved at once.
class SettingsScreen final : public Screen {
public:
    SettingsScreen(Navigator& navigator, PlayerProfile& profile, DeviceController& devices,
                   std::function<void()> openControls)
        : navigator_(navigator), profile_(profile), devices_(devices),
          openControls_(std::move(openControls)) {}

    void draw(ICanvas& canvas) override;
    void handleEvent(const InputEvent& event) override;
    InputMode getInputMode() override { return profile_.getMenuInputMode(); }

private:
    [[nodiscard]] Rect getPanelArea() const;
    std::vector<Button> makeButtons();
    void changeVolume(int step);

    Navigator& navigator_;
    PlayerProfile& profile_;
    DeviceController& devices_;
    std::function<void()> openControls_;
    Focus focus_;
};

} // namespace arcade
