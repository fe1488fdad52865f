#pragma once

#include "UiDriver.hpp"

#include <filesystem>
#include <memory>
#include <string>

namespace arcade::rig {

/// Starts a Wayland compositor in a window of `driver`'s X server, which supplies its keymap and
/// input. The host then uses it instead of the X server, and fills its 1200x800 pixels.
inline std::unique_ptr<Process> startWeston(UiDriver& driver, int scale) {
    auto weston = std::make_unique<Process>(driver.server->on(driver.home.command(
        {"weston", "--backend=x11-backend.so", "--shell=kiosk-shell.so", "--use-pixman",
         "--no-config", "--socket=weston", "--scale=" + std::to_string(scale),
         "--width=" + std::to_string(1200 / scale), "--height=" + std::to_string(800 / scale)})));
    driver.waitUntil("weston",
                     [&] { return std::filesystem::exists(driver.home.path() / "weston"); });
    // XServer finds windows by WM_NAME, which weston does not set.
    driver.server->xdotool(
        {"search", "--sync", "--class", "weston", "set_window", "--name", "weston"});
    // SDL, libdecor and Mesa leak on Wayland.
    driver.environment["ASAN_OPTIONS"] = "detect_leaks=0";
    driver.environment.erase("DISPLAY");
    driver.environment["WAYLAND_DISPLAY"] = "weston";
    return weston;
}

} // namespace arcade::rig
