#include "BenchGame.hpp"
#include "Flip.hpp"

/// RATE is its moves a second.
class FlipGame : public BenchGame {
    std::vector<std::vector<arcade::Cell>> getGrid() const override {
        const flip::Board board{ticks * long{RATE} / 60, presses % 2 != 0};
        return makeGrid(flip::width, flip::height, [&](int x, int y) {
            constexpr int colors[] = {0, 2, 8, 1};
            return colors[static_cast<int>(board.getColor(x, y))];
        });
    }
};

arcade::IGameModule* createGame() {
    return new FlipGame();
}

void destroyGame(arcade::IGameModule* game) {
    delete game;
}
