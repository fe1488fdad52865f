# The compiler settings and target functions that the whole tree shares.

if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 16)
  message(FATAL_ERROR "ARCADE needs GCC 16, and ${CMAKE_CXX_COMPILER} is "
                      "${CMAKE_CXX_COMPILER_VERSION}. Run make clean, then name another in CXX.")
endif()

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# Parsing headers is most of the cost of compiling and linting, so a target is one translation unit.
# Names that are private to a file must therefore differ within a target.
set(CMAKE_UNITY_BUILD ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
# Under Ninja, a file that is scanned for C++ modules would be left out of its unit.
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers
                    $<$<BOOL:${ARCADE_WERROR}>:-Werror>)
if(ARCADE_SANITIZE)
  set(CMAKE_CXX_FLAGS_RELEASE "-O0 -g1")
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
endif()

# arcade_disable_sanitizers(TARGET): for the runner, and for whatever it loads.
function(arcade_disable_sanitizers target)
  target_compile_options(${target} PRIVATE $<$<BOOL:${ARCADE_SANITIZE}>:-fno-sanitize=all>)
  target_link_options(${target} PRIVATE $<$<BOOL:${ARCADE_SANITIZE}>:-fno-sanitize=all>)
endfunction()

find_package(PkgConfig REQUIRED)

# arcade_library(NAME SOURCE...): a library for a module or the host. Its headers are included by
# their path from the top of the tree.
function(arcade_library name)
  add_library(${name} STATIC ${ARGN})
  target_include_directories(${name} PUBLIC ${PROJECT_SOURCE_DIR})
  target_link_libraries(${name} PUBLIC arcade::sdk)
endfunction()

# arcade_module(GROUP NAME SOURCE...): lib/arcade_NAME.so, built by the target GROUP. NAME.demo, if
# there is one, goes beside it.
function(arcade_module group name)
  add_library(arcade_${name} MODULE ${ARGN})
  set_target_properties(arcade_${name} PROPERTIES
    PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${ARCADE_OUTPUT_DIR}/lib SKIP_BUILD_RPATH ON)
  target_include_directories(arcade_${name} PRIVATE ${PROJECT_SOURCE_DIR})
  target_link_libraries(arcade_${name} PRIVATE arcade::sdk)
  target_link_options(arcade_${name} PRIVATE LINKER:--as-needed)
  if(group STREQUAL games)
    arcade_disable_sanitizers(arcade_${name})
  endif()
  if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${name}.demo)
    configure_file(${name}.demo ${ARCADE_OUTPUT_DIR}/lib/arcade_${name}.demo COPYONLY)
    install(FILES ${name}.demo DESTINATION ${CMAKE_INSTALL_LIBDIR}/arcade RENAME arcade_${name}.demo)
  endif()
  add_dependencies(${group} arcade_${name})
  set_property(GLOBAL APPEND PROPERTY ARCADE_MODULES_${group} arcade_${name})
endfunction()

# Adds every directory here that has a CMakeLists.txt.
macro(arcade_add_directories)
  file(GLOB lists CONFIGURE_DEPENDS */CMakeLists.txt)
  foreach(list IN LISTS lists)
    cmake_path(GET list PARENT_PATH directory)
    add_subdirectory(${directory})
  endforeach()
endmacro()
