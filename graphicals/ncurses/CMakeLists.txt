pkg_check_modules(TERMINAL QUIET IMPORTED_TARGET ncursesw libutf8proc)
if(NOT TERMINAL_FOUND)
  arcade_skip_module(ncurses "libncurses-dev and libutf8proc-dev")
  return()
endif()
pkg_check_modules(ENCODERS REQUIRED nettle zlib)

arcade_module(graphicals ncurses
  BoardRenderer.cpp Canvas.cpp CellRenderer.cpp Curses.cpp EnlargedBoard.cpp HalfBlocks.cpp
  ImageCompositor.cpp ImageLayer.cpp InputParser.cpp KeySequences.cpp KittyEncoder.cpp
  KittyGraphics.cpp RedundantSgrFilter.cpp SceneRenderer.cpp TerminalConnection.cpp
  TerminalDisplay.cpp Terminfo.cpp)
# The host copies and hashes the module before its first frame, so its size is start-up time.
target_compile_options(arcade_ncurses PRIVATE $<$<AND:$<CONFIG:Release>,$<NOT:$<BOOL:${ARCADE_SANITIZE}>>>:-Os>)
target_link_options(arcade_ncurses PRIVATE LINKER:--gc-sections)
# <term.h> makes macros of hundreds of common words.
set_source_files_properties(Terminfo.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
# Headers only for zlib, which KittyGraphics loads with the first image. The host has nettle loaded.
target_include_directories(arcade_ncurses SYSTEM PRIVATE ${ENCODERS_INCLUDE_DIRS})
target_link_libraries(arcade_ncurses PRIVATE raster PkgConfig::TERMINAL nettle ${CMAKE_DL_LIBS})
