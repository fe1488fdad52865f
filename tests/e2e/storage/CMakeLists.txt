arcade_test(storage OverwriteTest.cpp ResultTest.cpp RetentionTest.cpp StorageFaultTest.cpp)
target_link_libraries(storage_tests PRIVATE core_storage test_rig)
add_dependencies(storage_tests arcade games graphicals test_modules)
