cmake_minimum_required(VERSION 4.4)
project(arcade VERSION 0.1.0 DESCRIPTION "A plugin host for grid games" LANGUAGES CXX)

add_library(arcade_sdk INTERFACE)
add_library(arcade::sdk ALIAS arcade_sdk)
target_include_directories(arcade_sdk INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
target_compile_features(arcade_sdk INTERFACE cxx_std_17)
set_target_properties(arcade_sdk PROPERTIES EXPORT_NAME sdk)
include(cmake/ArcadeAddGame.cmake)

# As a subproject, such as through FetchContent, only the SDK is defined.
if(NOT PROJECT_IS_TOP_LEVEL)
  return()
endif()

option(ARCADE_TESTS "Build the tests" OFF)
option(ARCADE_BENCH "With the tests, build the benchmark" OFF)
option(ARCADE_WERROR "Treat warnings as errors" OFF)
option(ARCADE_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
set(ARCADE_OUTPUT_DIR ${PROJECT_SOURCE_DIR} CACHE PATH "Where arcade and lib/ go")

include(GNUInstallDirs)
file(RELATIVE_PATH ARCADE_BIN_TO_PACKAGE ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DATADIR}/cmake/arcade)
include(cmake/Targets.cmake)

add_subdirectory(games)
add_subdirectory(graphicals)
add_subdirectory(core)
add_subdirectory(packaging)

if(ARCADE_TESTS)
  enable_testing()
  add_subdirectory(tests)
  if(ARCADE_BENCH)
    add_subdirectory(bench)
  endif()
endif()
