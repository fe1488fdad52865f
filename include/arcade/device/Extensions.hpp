#pragma once

// Optional features of display, gamepad and audio modules. A released table never changes: a new
// feature gets a new name. The rules of the module's interface also apply to these functions.

#include <arcade/abi/Media.hpp>
#include <arcade/abi/Query.hpp>
#include <arcade/device/IDisplay.hpp>

#include <cstdint>
#include <cstring>

namespace arcade {

class IAudio;
class IGamepads;

/// A module may export an abi::Query under this name. It returns the table with the given `name`,
/// or null. The table stays valid while the module is loaded.
inline constexpr const char* deviceQuerySymbol = "queryDeviceExtension";

struct WindowState {
    /// The top left corner of the window's decorations, if `hasPosition`. Position and size are in
    /// the window system's units, and describe the window when neither maximized nor full screen.
    std::int32_t x = 0, y = 0;
    /// 0 selects the display's default size.
    std::int32_t width = 0, height = 0;
    bool hasPosition = false;
    bool isMaximized = false;
    bool isFullScreen = false;
};

/// Lets the host keep a window's state across display swaps and restarts.
struct WindowStateExtension {
    static constexpr const char* name = "arcade.window-state/1";

    /// Called before IDisplay::open(), which then opens the window in that state.
    void (*setInitialState)(IDisplay* display, const WindowState* state);
    /// Includes the changes that the window manager made. Also called after a Close or Lost event.
    void (*getState)(const IDisplay* display, WindowState* state);
};

/// Desktops do not count gamepad input as activity.
struct ScreenSaverExtension {
    static constexpr const char* name = "arcade.screen-saver/1";

    /// Destroying `gamepads` also allows the screen saver again.
    void (*setInhibited)(IGamepads* gamepads, bool isInhibited);
};

struct StopTonesExtension {
    static constexpr const char* name = "arcade.stop-tones/1";

    /// Ends the tones that are playing, and discards those whose delay has not elapsed.
    void (*stopTones)(IAudio* audio);
};

/// A display without this table gets a scene's glyphs through drawGrid().
struct SceneExtension {
    static constexpr const char* name = "arcade.scene/1";

    /// Centres `scene` in `area`, as drawGrid() does a board. A cell of the result is a square
    /// whose side is the scene's line height.
    Placement (*drawScene)(IDisplay* display, const Rect* area, const abi::SceneView* scene);
};

/// Mono samples, at least one. The host owns them, and they stay valid until releaseClips().
struct AudioClip {
    const std::int16_t* samples;
    std::uint32_t sampleCount, sampleRate;
};

/// An audio module without this table plays only tones. `gain` is from 0 to 1.
struct ClipExtension {
    static constexpr const char* name = "arcade.clips/1";

    void (*playEffect)(IAudio* audio, AudioClip clip, float gain);
    void (*stopEffects)(IAudio* audio, AudioClip clip);
    /// Called for each tick: `clip` is the music, and started `seconds` ago. The music stops half a
    /// second after the last call.
    void (*syncMusic)(IAudio* audio, AudioClip clip, double seconds, float gain, bool loops);
    void (*stopMusic)(IAudio* audio);
    /// Stops every clip at once. No samples may be read afterwards.
    void (*releaseClips)(IAudio* audio);
};

namespace detail {

template <class... Tables> const void* findDeviceTable(const char* name, Tables... tables) {
    const auto findOne = [name](auto table) -> const void* {
        static const auto stored = table;
        return std::strcmp(name, stored.name) == 0 ? &stored : nullptr;
    };
    const void* found = nullptr;
    ((found = found != nullptr ? found : findOne(tables)), ...);
    return found;
}

} // namespace detail

} // namespace arcade

/// Exports the module's tables, of which no two have the same type.
#define ARCADE_DEVICE_EXTENSION(...)                                                               \
    ARCADE_EXPORT const void* queryDeviceExtension(const char* name) {                             \
        return arcade::detail::findDeviceTable(name, __VA_ARGS__);                                 \
    }
