pkg_check_modules(SDL2 REQUIRED IMPORTED_TARGET sdl2)

arcade_test(devices AudioTest.cpp GamepadTest.cpp WindowTest.cpp
            ${PROJECT_SOURCE_DIR}/graphicals/audio/ClipPlayer.cpp
            ${PROJECT_SOURCE_DIR}/graphicals/audio/Mixer.cpp)
target_link_libraries(devices_tests PRIVATE raster test_rig PkgConfig::SDL2)
add_dependencies(devices_tests arcade_audio arcade_gamepad arcade_sdl2 arcade_sfml)
