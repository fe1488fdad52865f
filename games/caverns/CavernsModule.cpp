#include "Caverns.hpp"

ARCADE_GAME(caverns::Caverns)
