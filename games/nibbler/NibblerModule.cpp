#include "Nibbler.hpp"

extern "C" arcade::IGameModule* createGame() {
    return new nibbler::Nibbler();
}

extern "C" void destroyGame(arcade::IGameModule* game) {
    delete game;
}
