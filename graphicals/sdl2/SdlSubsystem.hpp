#pragma once

#include <SDL.h>
#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/lsan_interface.h>
#endif

namespace arcade {

/// Initializes an SDL `subsystem` without SDL's signal handlers. Returns false on failure.
inline bool initSdlSubsystem(Uint32 subsystem) {
#ifdef __SANITIZE_ADDRESS__
    const __lsan::ScopedDisabler disabler; // D-Bus leaks one block on first use.
#endif
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    return SDL_InitSubSystem(subsystem) == 0;
}

/// Whether the loaded library is sdl2-compat, which implements the SDL2 API on SDL3.
inline bool isSdl2Compat() {
    SDL_version version;
    SDL_GetVersion(&version);
    return version.minor > 32 || (version.minor >= 30 && version.patch >= 50);
}

} // namespace arcade
