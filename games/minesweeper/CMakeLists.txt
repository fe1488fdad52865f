arcade_module(games minesweeper
  Minefield.cpp Minesweeper.cpp MinesweeperRenderer.cpp MinesweeperModule.cpp)
