pkg_check_modules(ELF REQUIRED IMPORTED_TARGET libelf tomlplusplus)

arcade_library(core_modules AssetDirectory.cpp ElfFile.cpp Manifest.cpp Package.cpp UnpackedPackage.cpp
               ZipFile.cpp ModuleFile.cpp ModuleInfo.cpp ModuleRegistry.cpp
               RuntimeCheck.cpp)
target_link_libraries(core_modules PUBLIC core_model core_os PRIVATE PkgConfig::ELF)

# libzip is not linked: ZipFile.cpp loads it by its soname when a package is first opened.
pkg_check_modules(ZIP REQUIRED libzip)
file(REAL_PATH ${ZIP_LINK_LIBRARIES} zip_library)
string(REGEX REPLACE ".*\\.so\\.([0-9]+).*" "\\1" zip_abi ${zip_library})
set(ARCADE_LIBZIP_ABI ${zip_abi} CACHE INTERNAL "")
target_include_directories(core_modules SYSTEM PRIVATE ${ZIP_INCLUDE_DIRS})
target_compile_definitions(core_modules PRIVATE ARCADE_LIBZIP_SONAME="libzip.so.${zip_abi}")

cmake_path(RELATIVE_PATH CMAKE_INSTALL_FULL_LIBDIR BASE_DIRECTORY ${CMAKE_INSTALL_FULL_BINDIR}
           OUTPUT_VARIABLE bin_to_lib)
target_compile_definitions(core_modules PRIVATE ARCADE_INSTALLED_MODULES="${bin_to_lib}/arcade")

# The host identifies the bundled display, gamepad and audio modules by their hashes.
get_property(devices GLOBAL PROPERTY ARCADE_MODULES_graphicals)
list(TRANSFORM devices REPLACE ".+" "$<TARGET_FILE:\\0>" OUTPUT_VARIABLE files)
add_custom_command(OUTPUT Bundled.cpp
  COMMAND ${CMAKE_COMMAND} -P ${PROJECT_SOURCE_DIR}/cmake/WriteBundled.cmake ${files}
  DEPENDS ${devices} ${PROJECT_SOURCE_DIR}/cmake/WriteBundled.cmake VERBATIM)
arcade_library(core_bundled ${CMAKE_CURRENT_BINARY_DIR}/Bundled.cpp)
set_target_properties(core_bundled PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
target_link_libraries(core_modules INTERFACE $<LINK_ONLY:core_bundled>)
