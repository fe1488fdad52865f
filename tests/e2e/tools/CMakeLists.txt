set(examples ${PROJECT_SOURCE_DIR}/docs/examples)

# tools_module(NAME SOURCE): models a third-party module, so it has no sanitizer.
function(tools_module name source)
  add_library(tools_${name} MODULE ${source})
  target_link_libraries(tools_${name} PRIVATE arcade::sdk)
  target_include_directories(tools_${name} PRIVATE ${PROJECT_SOURCE_DIR})
  target_compile_options(tools_${name} PRIVATE -O0 -fno-sanitize=all)
  target_link_options(tools_${name} PRIVATE -fno-sanitize=all)
  set_target_properties(tools_${name} PROPERTIES CXX_STANDARD 17 PREFIX "" OUTPUT_NAME arcade_${name}
                        LIBRARY_OUTPUT_DIRECTORY ${ARCADE_TEST_MODULES})
  add_dependencies(tools_tests tools_${name})
endfunction()

arcade_test(tools CheckTest.cpp DocsTest.cpp GamePackageTest.cpp PackageTest.cpp ProjectTest.cpp)
target_link_libraries(tools_tests PRIVATE test_rig)
target_compile_definitions(tools_tests PRIVATE ARCADE_BUILD_DIR="${PROJECT_BINARY_DIR}"
                           ARCADE_WITHOUT="$<TARGET_FILE:without>")
add_dependencies(tools_tests arcade games test_modules without)

tools_module(nonconforming_game NonconformingGame.cpp)
tools_module(nonconforming_display NonconformingDisplay.cpp)
tools_module(lamps ${examples}/Lamps.cpp)
tools_module(plain ${examples}/PlainDisplay.cpp)

add_executable(lamps_test ${examples}/LampsTest.cpp)
target_link_libraries(lamps_test PRIVATE arcade::sdk)
target_compile_options(lamps_test PRIVATE -O0)
add_test(NAME Docs.TheTutorialsTestPasses COMMAND lamps_test)
set_tests_properties(Docs.TheTutorialsTestPasses PROPERTIES LABELS tools)
