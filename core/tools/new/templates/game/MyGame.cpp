#include <arcade/Game.hpp>
using namespace arcade;

struct MyGame : Game {
    Point hero{4, 7}, fruit{10, 7}, ghost{19, 0};
    Direction heading = Direction::NONE;

    static void describe(About& about) { about.title = "@TITLE@"; }
    void tick(const Input& input) override { // 60 times a second
        heading = input.direction(heading);
        if (ticks() % 6 == 0) hero = (hero + step(heading)).clamped(20, 15);
        if (ticks() % (8 + 160 / (8 + score)) == 0) ghost = ghost + step(ghost.directionTo(hero));
        if (hero == ghost) lose("The ghost caught you");
        if (hero != fruit) return;
        fruit = {random(20), random(15)};
        ++score;
    }
    void draw(Frame& frame) const override {
        frame.board(20, 15);
        frame.set(fruit, Tile::Food);
        frame.set(hero, Look(Tile::Pacman).facing(heading));
        frame.set(ghost, Look(Tile::Ghost, Color::Cyan).facing(ghost.directionTo(hero)));
    }
};
ARCADE_GAME(MyGame)
