#pragma once

#include "core/app/ui/Buttons.hpp"
#include "core/app/ui/DeviceController.hpp"
#include "core/app/ui/Navigator.hpp"
#include "core/app/ui/PlayerProfile.hpp"

#include <functional>
#include <vector>

namespace arcade {

/// The top three rows of the menu: the logo, the displays, the player and the host's own actions.
struct MenuHeader {
    Navigator& navigator;
    PlayerProfile& profile;
    const ModuleRegistry& registry;
    DeviceController& devices;

    /// Draws all but the buttons.
    static void draw(ICanvas& canvas, Rect area);
    [[nodiscard]] std::vector<Button> makeButtons(Rect area, std::function<void()> openSettings,
                                                  std::function<void()> openHelp) const;

private:
    void addDeviceButtons(std::vector<Button>& buttons, Point position, int right) const;
    void useDevice(const ModuleInfo& device) const;
};

} // namespace arcade
