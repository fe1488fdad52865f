find_package(PNG REQUIRED)

arcade_test(media DecoderTest.cpp MapTest.cpp SceneTest.cpp)
target_link_libraries(media_tests PRIVATE core_decoders core_render PNG::PNG)
