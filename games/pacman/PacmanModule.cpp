#include "Pacman.hpp"

ARCADE_GAME(pacman::Pacman)
