# Bundled games use only what third-party games have: the SDK and C++17.
set(CMAKE_CXX_STANDARD 17)

add_custom_target(games)
arcade_add_directories()
