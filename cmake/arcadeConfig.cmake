# The CMake package of a checkout. An installed copy has packaging/arcadeConfig.cmake instead.
if(NOT TARGET arcade::sdk)
  file(REAL_PATH "${CMAKE_CURRENT_LIST_DIR}" arcade_cmake)
  cmake_path(REPLACE_FILENAME arcade_cmake include OUTPUT_VARIABLE arcade_include)
  add_library(arcade::sdk INTERFACE IMPORTED)
  target_include_directories(arcade::sdk INTERFACE "${arcade_include}")
  target_compile_features(arcade::sdk INTERFACE cxx_std_17)
endif()
include("${CMAKE_CURRENT_LIST_DIR}/ArcadeAddGame.cmake")
