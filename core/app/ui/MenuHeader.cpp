#include "core/app/ui/MenuHeader.hpp"

#include "core/app/ui/Dialog.hpp"
#include "core/base/Text.hpp"
#include "core/engine/modules/Bundled.hpp"
#include "core/render/Drawing.hpp"

#include <algorithm>

namespace arcade {
namespace {

constexpr int toolbarColumns = 41;
constexpr int captionColumns = 8;

/// Every display, and the third-party gamepad and audio modules.
std::vector<ModuleInfo> listSelectableDevices(const ModuleRegistry& registry) {
    std::vector<ModuleInfo> devices = registry.getModules(ModuleKind::Display);
    for (const ModuleKind kind : {ModuleKind::Gamepads, ModuleKind::Audio}) {
        std::ranges::copy_if(registry.getModules(kind), std::back_inserter(devices),
                             [](const ModuleInfo& other) {
                                 return !std::ranges::contains(getBundledDevices(), other.name,
                                                               &BundledDevice::name);
                             });
    }
    return devices;
}

} // namespace

void MenuHeader::useDevice(const ModuleInfo& device) const {
    if (devices.useDevice(device, TrustPolicy::BundledOnly)) {
        return;
    }
    navigator.openDialog(
        {"Trust this file?",
         Color::Orange,
         {{device.path.native(), Color::Yellow},
          {},
          {fmt::format("This {} did not come with ARCADE. Unlike a game it is not confined: it can "
                       "read and change all of your files.",
                       getName(device.kind))}},
         {{"Cancel"},
          {"Load it", [this, device] { devices.useDevice(device, TrustPolicy::UserApproved); }}},
         70});
}

void MenuHeader::addDeviceButtons(std::vector<Button>& buttons, Point position, int right) const {
    constexpr std::string_view moreLabel = "More…";
    constexpr std::size_t maxOverflowCount = 16;
    const std::vector<ModuleInfo> selectable = listSelectableDevices(registry);
    Dialog overflow{"Displays and devices"};
    for (const ModuleInfo& device : selectable) {
        const bool isOpen = device.path == devices.getDisplayPath();
        const std::string label = (isOpen ? "▶" : "") + truncateText(device.title, 16);
        const auto press = [this, device] { useDevice(device); };
        const int reservedWidth = &device == &selectable.back() ? 0 : getTextWidth(moreLabel) + 2;
        if (overflow.choices.empty() &&
            position.x + getTextWidth(label) + 2 + reservedWidth <= right) {
            buttons.push_back(makeInlineButton(position, "device " + device.name, label, press,
                                               isOpen ? Color::Cyan : Color::White));
        } else if (overflow.choices.size() < maxOverflowCount) {
            overflow.choices.push_back({fmt::format("{} ({})", label, device.name), press});
        }
    }
    if (!overflow.choices.empty()) {
        buttons.push_back(makeInlineButton(position, "more", std::string(moreLabel),
                                           [this, overflow] { navigator.openDialog(overflow); }));
    }
}

void MenuHeader::draw(ICanvas& canvas, Rect area) {
    drawLogo(canvas, {area.x + 1, area.y, 36, area.height});
    const int x = area.x + area.width - toolbarColumns;
    drawTextLine(canvas, {x, area.y}, "Display", Color::Grey);
    drawTextLine(canvas, {x, area.y + 1}, "Player", Color::Grey);
}

std::vector<Button> MenuHeader::makeButtons(Rect area, std::function<void()> openSettings,
                                            std::function<void()> openHelp) const {
    const int right = area.x + area.width;
    const int left = right - toolbarColumns;
    std::vector<Button> buttons;
    addDeviceButtons(buttons, {left + captionColumns - 1, area.y}, right);

    Point position{left + captionColumns - 1, area.y + 1};
    buttons.push_back(makeInlineButton(position, "player",
                                       padText(profile.getName(), right - position.x - 2),
                                       [this] { navigator.openNameEditor(); }));

    const std::vector<MenuAction> actions{{"Settings", std::move(openSettings)},
                                          {"Help", std::move(openHelp)},
                                          {"Join", [this] { navigator.openJoinScreen(); }},
                                          {"Quit", [this] { navigator.quit(); }}};
    buttons.append_range(
        layOutActions(actions, {left - 1, area.y + 2, toolbarColumns + 1, 1}, Color::White));
    return buttons;
}

} // namespace arcade
