#include "BenchGame.hpp"

/// A board of SIDE by SIDE in which every cell changes colour on every tick.
class ChurnGame : public BenchGame {
    std::vector<std::vector<arcade::Cell>> getGrid() const override {
        return makeGrid(SIDE, SIDE,
                        [&](int x, int y) { return 1 + (x * x + 7 * y + x * y + ticks) % 15; });
    }
};

arcade::IGameModule* createGame() {
    return new ChurnGame();
}

void destroyGame(arcade::IGameModule* game) {
    delete game;
}
