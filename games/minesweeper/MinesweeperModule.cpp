#include "Minesweeper.hpp"

ARCADE_GAME(minesweeper::Minesweeper)
