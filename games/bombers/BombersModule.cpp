#include "Bombers.hpp"

ARCADE_GAME(bombers::Bombers)
