pkg_check_modules(TOML REQUIRED IMPORTED_TARGET tomlplusplus)

arcade_library(core_devices AudioManager.cpp DisplayManager.cpp GamepadManager.cpp
               SoundPlayer.cpp WindowStateFile.cpp)
target_link_libraries(core_devices PUBLIC core_media core_modules core_render PRIVATE PkgConfig::TOML)
