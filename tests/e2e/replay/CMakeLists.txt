arcade_test(replay CommandTest.cpp InteractiveTest.cpp MenuTest.cpp ReleasedDataTest.cpp
            ReloadTest.cpp ResumeTest.cpp RewindTest.cpp)
target_link_libraries(replay_tests PRIVATE core_storage test_rig)
add_dependencies(replay_tests arcade games graphicals test_modules)
