find_package(PNG REQUIRED)
find_package(GIF REQUIRED)

arcade_library(core_render Drawing.cpp GameView.cpp Gif.cpp Palette.cpp Png.cpp
               SceneDrawing.cpp)
target_link_libraries(core_render PUBLIC core_model raster PRIVATE PNG::PNG GIF::GIF)

# Apart from the rest, since the JSON library is slow to compile.
find_package(nlohmann_json REQUIRED)
arcade_library(core_frame_json FrameJson.cpp)
target_link_libraries(core_frame_json PUBLIC core_model nlohmann_json::nlohmann_json)
