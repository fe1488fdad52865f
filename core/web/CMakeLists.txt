# `arcade export` compiles the browser runtime from these sources if it finds no prebuilt one, so a
# copy that was built without the toolchain can export as soon as that is installed.
set(installed_sources ${CMAKE_INSTALL_DATADIR}/arcade/web)
foreach(directory core/app/input core/base core/decoder core/model core/render core/web
                  graphicals/audio graphicals/raster include/arcade)
  install(DIRECTORY ${PROJECT_SOURCE_DIR}/${directory}/ DESTINATION ${installed_sources}/${directory})
endforeach()
foreach(header core/engine/session/InputQueue.hpp core/engine/session/InputSource.hpp core/os/Poller.hpp)
  cmake_path(GET header PARENT_PATH directory)
  install(FILES ${PROJECT_SOURCE_DIR}/${header} DESTINATION ${installed_sources}/${directory})
endforeach()

include(toolchain/FindMissing.cmake)
arcade_find_missing_web_tool(missing_tool)
if(missing_tool OR ARCADE_SANITIZE)
  return()
endif()

set(runtime_directory ${ARCADE_OUTPUT_DIR}/lib/web)

# arcade_add_web_project(NAME DIRECTORY ALL|"" OPTION...): the target NAME, which
# builds the CMake project in DIRECTORY for WebAssembly.
function(arcade_add_web_project name directory membership)
  cmake_host_system_information(RESULT job_count QUERY NUMBER_OF_LOGICAL_CORES)
  set(build ${CMAKE_CURRENT_BINARY_DIR}/${directory})
  add_custom_target(${name} ${membership} VERBATIM
    COMMAND ${CMAKE_COMMAND} -S ${CMAKE_CURRENT_SOURCE_DIR}/${directory} -B ${build} -G ${CMAKE_GENERATOR}
            --log-level=WARNING --toolchain ${CMAKE_CURRENT_SOURCE_DIR}/toolchain/Toolchain.cmake
            "-DCMAKE_CXX_COMPILER_LAUNCHER=${CMAKE_CXX_COMPILER_LAUNCHER}" ${ARGN}
    COMMAND ${CMAKE_COMMAND} -E env --unset=MAKEFLAGS ${CMAKE_COMMAND} --build ${build} --parallel ${job_count})
endfunction()

arcade_add_web_project(web_runtime runtime ALL
                       -DARCADE_OUTPUT_DIR=${runtime_directory} -DARCADE_WERROR=${ARCADE_WERROR})
add_dependencies(core web_runtime)
install(DIRECTORY ${runtime_directory} DESTINATION ${CMAKE_INSTALL_LIBDIR}/arcade OPTIONAL)

# The gallery of the bundled games.
set(ARCADE_SITE_DIR ${PROJECT_BINARY_DIR}/site CACHE PATH "Where the target `site` writes the gallery")
set(modules_directory ${CMAKE_CURRENT_BINARY_DIR}/modules)
arcade_add_web_project(web_games games "" -DARCADE_OUTPUT_DIR=${modules_directory}
                       -DARCADE_WEB_RUNNER=${runtime_directory}/librunner.a)
add_dependencies(web_games web_runtime)

get_property(games GLOBAL PROPERTY ARCADE_MODULES_games)
list(TRANSFORM games REPLACE ".+" "$<TARGET_FILE:\\0>" OUTPUT_VARIABLE libraries)
add_custom_target(site VERBATIM
  COMMAND arcade_site ${ARCADE_SITE_DIR} ${modules_directory}/lib ${libraries})
add_dependencies(site web_games games arcade)
