arcade_test(ui GameScreenTest.cpp MenuScreenTest.cpp PreviewPlayerTest.cpp SaveStateTest.cpp)
target_link_libraries(ui_tests PRIVATE core_app test_rig)
add_dependencies(ui_tests arcade_runner games test_modules)
# The host finds the runner and the games in the lib/ beside its executable.
file(CREATE_LINK ${ARCADE_OUTPUT_DIR}/lib ${CMAKE_CURRENT_BINARY_DIR}/lib SYMBOLIC)
