# Every file of the templates becomes a row of Templates.inc.
file(GLOB_RECURSE templates CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/new/templates
     new/templates/common/* new/templates/game/* new/templates/classic/*)
set(rows "")
foreach(name IN LISTS templates)
  file(READ new/templates/${name} text)
  string(APPEND rows "{\"${name}\", R\"template(${text})template\"},\n")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS new/templates/${name})
endforeach()
file(CONFIGURE OUTPUT Templates.inc CONTENT "@rows@" @ONLY)

arcade_library(core_tools check/DeviceCheck.cpp check/DeviceCheckWorker.cpp check/FrameValidation.cpp
               check/FuzzCase.cpp check/GameCheck.cpp check/TestPatterns.cpp dev/BuildScreen.cpp
               dev/Builder.cpp dev/DevModeController.cpp new/Project.cpp
               pack/Install.cpp pack/Pack.cpp)
target_link_libraries(core_tools PUBLIC core_app)
target_include_directories(core_tools PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_compile_definitions(core_tools PRIVATE ARCADE_INSTALLED_PACKAGE="${ARCADE_BIN_TO_PACKAGE}")
# Its run time is in subprocesses. Not -O0, since the host shares its template instances.
target_compile_options(core_tools PRIVATE -O1)

find_package(ZLIB REQUIRED)
pkg_check_modules(EXPORT_LIBS REQUIRED IMPORTED_TARGET libutf8proc nettle)
file(STRINGS ${PROJECT_SOURCE_DIR}/scripts/packages/web.txt web_packages)
list(JOIN web_packages " " web_packages)
arcade_library(core_export export/Export.cpp export/Page.cpp export/WebRuntime.cpp)
target_link_libraries(core_export PUBLIC core_tools PRIVATE PkgConfig::EXPORT_LIBS ZLIB::ZLIB)
target_compile_definitions(core_export PRIVATE ARCADE_WEB_PACKAGES="${web_packages}")
target_compile_options(core_export PRIVATE -O1)

# The generator of `make site`. Like arcade, it finds the runner and the browser runtime in lib/.
add_executable(arcade_site EXCLUDE_FROM_ALL export/SiteMain.cpp)
target_link_libraries(arcade_site PRIVATE core_export)
file(CREATE_LINK ${ARCADE_OUTPUT_DIR}/lib ${CMAKE_CURRENT_BINARY_DIR}/lib SYMBOLIC)

# `arcade new` looks for the SDK beside an executable that is not installed.
if(NOT EXISTS ${ARCADE_OUTPUT_DIR}/cmake)
  file(MAKE_DIRECTORY ${ARCADE_OUTPUT_DIR})
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/cmake ${ARCADE_OUTPUT_DIR}/cmake SYMBOLIC)
endif()
