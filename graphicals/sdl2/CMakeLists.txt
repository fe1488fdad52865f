pkg_check_modules(SDL2_WINDOW QUIET IMPORTED_TARGET sdl2>=2.0.22 wayland-client x11>=1.7 xkbcommon)
if(NOT SDL2_WINDOW_FOUND)
  arcade_skip_module(sdl2 "libsdl2-dev 2.0.22, libwayland-dev, libx11-dev 1.7 and libxkbcommon-dev")
  return()
endif()

arcade_module(graphicals sdl2 SdlDisplay.cpp SdlKeys.cpp SdlPresenter.cpp WaylandKeyboard.cpp)
target_link_libraries(arcade_sdl2 PRIVATE window PkgConfig::SDL2_WINDOW)
