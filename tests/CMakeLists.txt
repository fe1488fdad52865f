find_package(GTest REQUIRED)
find_package(nlohmann_json REQUIRED)
find_library(RAPIDCHECK_LIBRARY rapidcheck REQUIRED)
include(GoogleTest)

set(ARCADE_TEST_MODULES ${CMAKE_CURRENT_BINARY_DIR}/lib)

arcade_library(test_support support/Main.cpp)
target_link_libraries(test_support PUBLIC GTest::gmock GTest::gtest ${RAPIDCHECK_LIBRARY})
target_compile_definitions(test_support PUBLIC
  ARCADE_SOURCE_DIR="${PROJECT_SOURCE_DIR}" ARCADE_OUTPUT_DIR="${ARCADE_OUTPUT_DIR}"
  ARCADE_TEST_MODULES="${ARCADE_TEST_MODULES}")

# For tests of whole programs: a temporary home, processes, a terminal and an X server.
# XServer.cpp is last because Xlib's macros would break GoogleTest's headers.
pkg_check_modules(RIG REQUIRED IMPORTED_TARGET libutf8proc vterm x11)
arcade_library(test_rig support/HostQueries.cpp support/Process.cpp support/TempHome.cpp
               support/Terminal.cpp support/XServer.cpp)
target_link_libraries(test_rig PUBLIC test_support PRIVATE PkgConfig::RIG nlohmann_json::nlohmann_json)
target_compile_options(test_rig PRIVATE -O0)

# arcade_test(NAME SOURCE...): the GoogleTest program NAME_tests.
function(arcade_test name)
  add_executable(${name}_tests ${ARGN})
  target_link_libraries(${name}_tests PRIVATE test_support)
  target_compile_options(${name}_tests PRIVATE -O0)
  gtest_discover_tests(${name}_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
                       PROPERTIES LABELS ${name} TIMEOUT 600)
endfunction()

arcade_add_directories()
