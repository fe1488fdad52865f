include(CMakePackageConfigHelpers)
set(data ${CMAKE_INSTALL_DATADIR})

install(TARGETS arcade)
get_property(games GLOBAL PROPERTY ARCADE_MODULES_games)
install(TARGETS arcade_decoder arcade_network arcade_runner ${games} DESTINATION ${CMAKE_INSTALL_LIBDIR}/arcade)
install(DIRECTORY ../games/caverns/assets DESTINATION ${CMAKE_INSTALL_LIBDIR}/arcade/arcade_caverns)
# The host identifies its device modules by hash, so they are stripped when linked and installed as
# plain files, which nothing rewrites.
get_property(devices GLOBAL PROPERTY ARCADE_MODULES_graphicals)
foreach(device IN LISTS devices)
  target_link_options(${device} PRIVATE $<$<AND:$<CONFIG:Release>,$<NOT:$<BOOL:${ARCADE_SANITIZE}>>>:-s>)
  install(FILES $<TARGET_FILE:${device}> DESTINATION ${CMAKE_INSTALL_LIBDIR}/arcade)
endforeach()

install(DIRECTORY ../include/arcade TYPE INCLUDE)
install(TARGETS arcade_sdk EXPORT arcadeTargets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(EXPORT arcadeTargets NAMESPACE arcade:: DESTINATION ${data}/cmake/arcade)
write_basic_package_version_file(arcadeConfigVersion.cmake COMPATIBILITY SameMajorVersion
                                 ARCH_INDEPENDENT)
install(FILES arcadeConfig.cmake ../cmake/ArcadeAddGame.cmake ../cmake/ArcadeCopyAssets.cmake
              ${CMAKE_CURRENT_BINARY_DIR}/arcadeConfigVersion.cmake
        DESTINATION ${data}/cmake/arcade)

file(RELATIVE_PATH pc_to_include ${CMAKE_INSTALL_FULL_DATADIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
file(RELATIVE_PATH pc_to_lib ${CMAKE_INSTALL_FULL_DATADIR}/pkgconfig ${CMAKE_INSTALL_FULL_LIBDIR})
configure_file(arcade.pc.in arcade.pc @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/arcade.pc DESTINATION ${data}/pkgconfig)

install(FILES arcade.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
install(FILES arcade.bash DESTINATION ${data}/bash-completion/completions RENAME arcade)
install(FILES arcade.desktop DESTINATION ${data}/applications)
install(FILES lintian-overrides DESTINATION ${data}/lintian/overrides RENAME arcade)
install(FILES arcade.svg DESTINATION ${data}/icons/hicolor/scalable/apps)
install(DIRECTORY ../docs/ TYPE DOC)
install(FILES ../CHANGELOG.md TYPE DOC)
install(FILES ../LICENSE TYPE DOC RENAME copyright)

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The ARCADE authors <arcade@example.org>" CACHE STRING
    "The Maintainer field of the Debian package")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "plugin host for grid games")
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_SOURCE_DIR}/PrepareDebianFiles.cmake)
set(CPACK_PACKAGE_DESCRIPTION "ARCADE plays games that are shared libraries, in a window or a terminal, with
rewind, replays and high scores. It comes with games and a kit to write more.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION misc)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# dpkg-shlibdeps does not see the libraries that are loaded with dlopen.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "libfontconfig1, libfreetype6, libgif7, libsqlite3-0, libzip${ARCADE_LIBZIP_ABI}, libzstd1, zlib1g")
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  string(REGEX MATCH "^[0-9]+" CPACK_ARCADE_GCC_VERSION ${CMAKE_CXX_COMPILER_VERSION})
endif()
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "cmake, g++, make")
include(CPack)
