if(NOT TARGET arcade_ncurses)
  return()
endif()

set(source ${PROJECT_SOURCE_DIR}/graphicals/ncurses)
arcade_test(ncurses GraphicsTest.cpp InputParserTest.cpp KittyTest.cpp RenderingTest.cpp
            TerminalConnectionTest.cpp ${source}/InputParser.cpp ${source}/KeySequences.cpp)
target_link_libraries(ncurses_tests PRIVATE test_rig PkgConfig::RIG ${CMAKE_DL_LIBS})
add_dependencies(ncurses_tests arcade_ncurses)
