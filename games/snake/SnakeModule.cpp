#include "Snake.hpp"

ARCADE_GAME(snake::Snake)
