# Builds the part of an exported page that is the same for every game, in ARCADE_OUTPUT_DIR.
# Configure it with ../toolchain/Toolchain.cmake.
cmake_minimum_required(VERSION 4.4)
project(arcade_web LANGUAGES CXX)

cmake_path(SET root NORMALIZE "${PROJECT_SOURCE_DIR}/../../..")
set(web ${root}core/web)
set(ARCADE_SDK_INCLUDE_DIR ${root}include CACHE PATH "The directory that has arcade/Game.hpp")
set(ARCADE_OUTPUT_DIR ${PROJECT_BINARY_DIR}/out CACHE PATH "Where the runtime goes")
option(ARCADE_WERROR "Treat warnings as errors" OFF)

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_UNITY_BUILD ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
include_directories(${root} ${ARCADE_SDK_INCLUDE_DIR})
add_compile_definitions(FMT_HEADER_ONLY JSON_NO_IO
                        # Without the locales and the number types that no portable layer formats.
                        FMT_STATIC_THOUSANDS_SEPARATOR=',' FMT_USE_LOCALE=0 FMT_USE_INT128=0
                        FMT_USE_FLOAT=0 FMT_USE_DOUBLE=0 FMT_USE_LONG_DOUBLE=0)
add_compile_options(-Oz -fno-sanitize=null -Wall -Wextra -Wno-missing-field-initializers
                    $<$<BOOL:${ARCADE_WERROR}>:-Werror>)

# add_objects(NAME PATTERN...): one translation unit, of the matching files below the root.
function(add_objects name)
  list(TRANSFORM ARGN PREPEND ${root})
  file(GLOB sources CONFIGURE_DEPENDS ${ARGN})
  list(FILTER sources EXCLUDE REGEX "/(SystemFonts|Png|Gif|Palette|FileStreams)\\.cpp$")
  add_library(${name} OBJECT ${sources})
endfunction()

add_objects(web_player core/web/player/*.cpp core/render/FrameJson.cpp)
add_objects(model core/base/Text.cpp core/model/*.cpp)
add_objects(raster graphicals/raster/*.cpp graphicals/audio/Mixer.cpp graphicals/audio/ClipPlayer.cpp)
add_objects(host core/render/Drawing.cpp core/render/GameView.cpp core/render/SceneDrawing.cpp
            core/app/input/*.cpp core/decoder/NoteSynthesizer.cpp)
add_objects(web_support core/web/support/*.cpp)
add_objects(web_runner core/web/runner/*.cpp)
target_compile_options(raster PRIVATE -O2)
# These catch nothing. Without cleanup code they are smaller, and leak only if a request is invalid.
foreach(target web_player raster host)
  target_compile_options(${target} PRIVATE -fignore-exceptions)
endforeach()

add_library(player MODULE)
target_link_libraries(player PRIVATE web_player model raster host web_support)
set_target_properties(player PROPERTIES PREFIX "" SUFFIX .wasm
                      LIBRARY_OUTPUT_DIRECTORY ${ARCADE_OUTPUT_DIR})

add_library(runner STATIC ${web}/runner/FileStreams.cpp)
target_link_libraries(runner PRIVATE web_runner model web_support)
set_target_properties(runner PROPERTIES ARCHIVE_OUTPUT_DIRECTORY ${ARCADE_OUTPUT_DIR})

file(GLOB page_sources CONFIGURE_DEPENDS ${web}/page/*)
set(page_outputs page.js worker.js page.css page.html gallery.css gallery.html)
list(TRANSFORM page_outputs PREPEND ${ARCADE_OUTPUT_DIR}/)
add_custom_command(OUTPUT ${page_outputs}
  COMMAND esbuild page.ts worker.ts page.css gallery.css --bundle --minify --target=es2022 --log-level=warning
          --outdir=${ARCADE_OUTPUT_DIR}
  COMMAND ${CMAKE_COMMAND} -E copy page.html gallery.html ${ARCADE_OUTPUT_DIR}
  DEPENDS ${page_sources} WORKING_DIRECTORY ${web}/page VERBATIM)
add_custom_target(page ALL DEPENDS ${page_outputs})
