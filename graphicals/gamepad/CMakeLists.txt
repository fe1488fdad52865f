pkg_check_modules(GAMEPAD QUIET IMPORTED_TARGET sdl2>=2.0.22 dbus-1 xcb xcb-screensaver)
if(NOT GAMEPAD_FOUND)
  arcade_skip_module(gamepad "libsdl2-dev 2.0.22, libdbus-1-dev and libxcb-screensaver0-dev")
  return()
endif()

arcade_module(graphicals gamepad ScreenSaverInhibitor.cpp SdlGamepads.cpp)
target_link_libraries(arcade_gamepad PRIVATE PkgConfig::GAMEPAD)
