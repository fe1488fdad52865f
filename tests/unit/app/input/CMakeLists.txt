arcade_test(input InputMapperTest.cpp KeymapTest.cpp ScriptTest.cpp SettingsTest.cpp
            StreamTest.cpp KeyHoldDetectorTest.cpp)
target_link_libraries(input_tests PRIVATE core_storage test_rig)
