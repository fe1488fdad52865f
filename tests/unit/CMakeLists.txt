arcade_add_directories()

arcade_test(portable base/TextTest.cpp model/DeltaTest.cpp model/GameInfoTest.cpp model/GridFrameAdapterTest.cpp
            render/GameViewTest.cpp)
target_link_libraries(portable_tests PRIVATE core_render test_rig)

arcade_test(engine engine/RecordingTest.cpp engine/ManifestTest.cpp engine/SnapshotTest.cpp engine/GameSessionTest.cpp)
target_link_libraries(engine_tests PRIVATE core_storage test_rig)
add_dependencies(engine_tests arcade games test_modules)

arcade_test(runner runner/DeterministicEnvironmentTest.cpp runner/HeapTest.cpp)
target_link_libraries(runner_tests PRIVATE core_server)
