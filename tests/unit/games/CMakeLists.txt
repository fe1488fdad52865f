# The games' sources, without their entry points, which would be duplicate symbols.
file(GLOB game_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/games/*/*.cpp)
list(FILTER game_sources EXCLUDE REGEX "Module\\.cpp$")

arcade_test(games ${game_sources}
  BombersTest.cpp CavernsTest.cpp CentipedeTest.cpp EveryGameTest.cpp MinesweeperTest.cpp NibblerTest.cpp
  PacmanGameTest.cpp PacmanSteeringTest.cpp PacmanWorldTest.cpp SnakeTest.cpp)
