#include "core/app/devices/WindowStateFile.hpp"

#include "core/base/Bytes.hpp"
#include "core/base/Error.hpp"
#include "core/os/Files.hpp"
#include "core/os/Paths.hpp"

#include <fmt/format.h>
#include <toml++/toml.h>

#include <stdexcept>
#include <string>

namespace arcade {
namespace {

Path getWindowStatePath() {
    return getStateDirectory() / "window.toml";
}

} // namespace

WindowState loadWindowState() {
    try {
        if (const Path path = getWindowStatePath(); fileExists(path)) {
            const toml::table table = toml::parse(readFile(path, mebibyte));
            return {.x = table["x"].value_or(0),
                    .y = table["y"].value_or(0),
                    .width = table["width"].value_or(0),
                    .height = table["height"].value_or(0),
                    .hasPosition = table["x"].is_integer() && table["y"].is_integer(),
                    .isMaximized = table["maximized"].value_or(false),
                    .isFullScreen = table["full_screen"].value_or(false)};
        }
    } catch (const std::runtime_error&) {
        // The window opens with the defaults, and the file is replaced when it closes.
    }
    return {};
}

void saveWindowState(const WindowState& state) {
    const std::string position =
        state.hasPosition ? fmt::format("x = {}\ny = {}\n", state.x, state.y) : "";
    try {
        replaceFile(getWindowStatePath(),
                    fmt::format("{}width = {}\nheight = {}\nmaximized = {}\nfull_screen = {}\n",
                                position, state.width, state.height, state.isMaximized,
                                state.isFullScreen));
    } catch (const Error&) {
        // The state still applies to this run's windows.
    }
}

} // namespace arcade
