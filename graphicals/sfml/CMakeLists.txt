pkg_check_modules(SFML_WINDOW QUIET IMPORTED_TARGET sfml-graphics>=2.5 gl x11>=1.7 xkbcommon)
if(NOT SFML_WINDOW_FOUND)
  arcade_skip_module(sfml "libsfml-dev 2.5 or 3, libgl-dev, libx11-dev 1.7 and libxkbcommon-dev")
  return()
endif()

arcade_module(graphicals sfml SfmlDisplay.cpp SfmlWindow.cpp)
target_link_libraries(arcade_sfml PRIVATE window PkgConfig::SFML_WINDOW)
