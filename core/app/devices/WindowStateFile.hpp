#pragma once

#include <arcade/device/Extensions.hpp>

// `window.toml` in the state directory. It is only a convenience, so errors are not reported.
namespace arcade {

/// Missing and invalid entries have their default values.
WindowState loadWindowState();
void saveWindowState(const WindowState& state);

} // namespace arcade
