#pragma once

#include "core/app/AppNavigator.hpp"
#include "core/app/LaunchOptions.hpp"
#include "core/app/storage/SaveStore.hpp"
#include "core/app/storage/ScoreStore.hpp"
#include "core/app/storage/SessionRecorder.hpp"
#include "core/app/ui/DeviceController.hpp"
#include "core/app/ui/PlayerProfile.hpp"
#include "core/app/ui/ScreenStack.hpp"
#include "core/engine/session/RunnerReaper.hpp"
#include "core/engine/simulation/PreviewCache.hpp"
#include "core/os/FileWatcher.hpp"
#include "core/os/Paths.hpp"

#include <string>
#include <vector>

namespace arcade {

/// Owns the services of the interactive host. No screen sees it: AppNavigator gives each the ones
/// that it uses.
struct AppContext {
    explicit AppContext(LaunchOptions options) : launch(std::move(options)) {
        input.configure(settings.getSettings().input);
    }

    const LaunchOptions launch;
    NotificationQueue notifications;
    SettingsStore settings{getConfigDirectory(), notifications.getWarningCallback()};
    /// The errors in the settings files, as far as they have been checked.
    std::vector<std::string> settingsErrors = settings.getSettings().errors;
    InputMapper input;
    PlayerProfile profile{settings, input, launch.player, launch.options};

    ScoreStore scores{notifications.getWarningCallback()};
    SaveStore saves{notifications.getWarningCallback()};
    RecordingMirror mirror{launch.record};

    ModuleRegistry registry;
    FileWatcher watcher;
    PreviewCache previews;
    RunnerReaper reaper;

    DeviceLoader loader;
    DisplayManager displays{registry, loader};
    GamepadManager gamepads{registry, loader};
    AudioManager audio{registry, loader};
    DeviceController devices{displays, gamepads, audio, settings, notifications};

    AppNavigator navigator{*this};
    ScreenStack screens;
};

} // namespace arcade
