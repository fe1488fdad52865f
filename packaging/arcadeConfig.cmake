include("${CMAKE_CURRENT_LIST_DIR}/arcadeTargets.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/ArcadeAddGame.cmake")
