# Builds the bundled games for WebAssembly, as ARCADE_OUTPUT_DIR/lib/arcade_NAME.so. Configure it
# with ../toolchain/Toolchain.cmake and ARCADE_WEB_RUNNER.
cmake_minimum_required(VERSION 4.4)
project(arcade_web_games LANGUAGES CXX)

cmake_path(SET root NORMALIZE "${PROJECT_SOURCE_DIR}/../../..")
add_subdirectory(${root} sdk)
include(${root}cmake/Targets.cmake)
include(GNUInstallDirs)
add_subdirectory(${root}games games)

get_property(games GLOBAL PROPERTY ARCADE_MODULES_games)
set_target_properties(${games} PROPERTIES LINK_DEPENDS ${ARCADE_WEB_RUNNER})
