arcade_test(assets AssetTest.cpp ClipPlayerTest.cpp TutorialTest.cpp
            ${PROJECT_SOURCE_DIR}/graphicals/audio/ClipPlayer.cpp)
target_link_libraries(assets_tests PRIVATE test_rig)
add_dependencies(assets_tests arcade games tools_plain)
