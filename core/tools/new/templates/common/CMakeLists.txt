cmake_minimum_required(VERSION 4.4)
project(@NAME@ LANGUAGES CXX)

# HINTS is the SDK that generated this project. An installed SDK is found without it.
find_package(arcade REQUIRED HINTS "@SDK@")

arcade_add_game(@NAME@ @SOURCES@)

enable_testing()
add_executable(@NAME@_test tests/MyGameTest.cpp)
target_link_libraries(@NAME@_test PRIVATE arcade::sdk)
add_test(NAME rules COMMAND @NAME@_test WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
