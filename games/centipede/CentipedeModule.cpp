#include "Centipede.hpp"

ARCADE_GAME(centipede::Centipede)
