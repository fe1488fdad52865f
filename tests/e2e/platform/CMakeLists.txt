pkg_check_modules(SDL2 REQUIRED IMPORTED_TARGET sdl2)
pkg_check_modules(SCREEN_SAVER REQUIRED IMPORTED_TARGET xcb xcb-screensaver)

foreach(module InputEchoGame VirtualPads)
  string(TOLOWER ${module} name)
  add_library(${name} MODULE ${module}.cpp)
  target_link_libraries(${name} PRIVATE arcade::sdk)
  target_compile_options(${name} PRIVATE -O0)
  set_target_properties(${name} PROPERTIES
    PREFIX arcade_ LIBRARY_OUTPUT_DIRECTORY ${ARCADE_TEST_MODULES})
endforeach()
arcade_disable_sanitizers(inputechogame)
target_link_libraries(virtualpads PRIVATE PkgConfig::SDL2 ${CMAKE_DL_LIBS})

arcade_test(platform BindingTest.cpp CommandLineTest.cpp DesktopTest.cpp KeyboardTest.cpp PadTest.cpp
            ScenarioTest.cpp SessionControlTest.cpp SwapTest.cpp UiDriver.cpp WindowText.cpp)
target_link_libraries(platform_tests PRIVATE raster test_rig PkgConfig::SCREEN_SAVER)
add_dependencies(platform_tests arcade games graphicals test_modules inputechogame virtualpads)
