#include "../MyGame.cpp"

#include <arcade/Testing.hpp>

int main() {
    MyGame game;
    game.init();
    ARCADE_EXPECT_EQ(arcade::pictureRow(arcade::picture(game), 7), "    C     *         ");

    for (int steps = 0; steps < 6; ++steps) {
        game.processEvent(GameEvent::RIGHT);
    }
    ARCADE_EXPECT_EQ(game.getScore(), 1);

    game.reset();
    ARCADE_EXPECT_EQ(game.getScore(), 0);
}
