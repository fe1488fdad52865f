find_package(nlohmann_json REQUIRED)

arcade_module(games caverns Cave.cpp Caverns.cpp CavernsModule.cpp CavernsRenderer.cpp Level.cpp)
target_link_libraries(arcade_caverns PRIVATE nlohmann_json::nlohmann_json)
arcade_copy_assets(arcade_caverns)
