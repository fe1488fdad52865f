pkg_check_modules(SECCOMP REQUIRED IMPORTED_TARGET libseccomp)

add_executable(without DisableKernelFeature.cpp)
target_link_libraries(without PRIVATE PkgConfig::SECCOMP)

arcade_test(safety FaultTest.cpp LifecycleTest.cpp MalformedOutputTest.cpp OrdinaryGameTest.cpp
            SandboxTest.cpp SoakTest.cpp)
target_link_libraries(safety_tests PRIVATE test_rig)
target_compile_definitions(safety_tests PRIVATE ARCADE_WITHOUT="$<TARGET_FILE:without>")
add_dependencies(safety_tests arcade arcade_ncurses arcade_pacman arcade_sdl2 arcade_sfml
                 arcade_snake test_modules without)
