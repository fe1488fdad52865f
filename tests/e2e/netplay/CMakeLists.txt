arcade_test(online MatchScreenTest.cpp ScriptedMatchTest.cpp)
target_link_libraries(online_tests PRIVATE test_rig)
add_dependencies(online_tests arcade games graphicals test_modules)
