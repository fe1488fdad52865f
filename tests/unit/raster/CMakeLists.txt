find_package(PNG REQUIRED)
find_package(GIF REQUIRED)

arcade_test(raster BoardTest.cpp CanvasTest.cpp DamageTest.cpp ImageEncoderTest.cpp)
target_link_libraries(raster_tests PRIVATE core_render PNG::PNG GIF::GIF raster)
