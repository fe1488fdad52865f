add_subdirectory(input)
add_subdirectory(ui)

arcade_test(app SessionRecorderTest.cpp StorageModelTest.cpp)
target_link_libraries(app_tests PRIVATE core_storage test_rig)
add_dependencies(app_tests arcade_runner test_modules)
