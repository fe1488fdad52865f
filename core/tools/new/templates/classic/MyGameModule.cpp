#include "MyGame.hpp"

extern "C" arcade::IGameModule* createGame() {
    return new MyGame();
}

extern "C" void destroyGame(arcade::IGameModule* game) {
    delete game;
}
