#include <arcade/Game.hpp>

#include <bitset>
#include <cstdlib>

using namespace arcade;

constexpr Tile lamp = ownTile(0);
constexpr Action giveUp = ownAction(0);
constexpr const char* lampPixels = R"(
    ............
    ....####....
    ...#77###...
    ..#77#####..
    ..#7######..
    ..########..
    ..########..
    ...######...
    ....####....
    ....aaaa....
    .....bb.....
    ............)";

class Lamps : public Game {
public:
    static void describe(About& about) {
        about.id = "tutorial.lamps";
        about.help = "Put out every lamp. Switching one also switches the four around it.";
        about.options = {{"size", "small,large"}};
        about.actions = {{"give_up", "U,Delete,Pad:Y"}};
        about.tiles = {{'O', "●", Color::Yellow, lampPixels}};
        about.ranking = Ranking::LowestFirst;
        about.unit = ScoreUnit::Moves;
    }

    void start() override {
        side_ = option(0) == 0 ? 4 : 6;
        for (int flips = 0; flips < side_ || lit_.none(); ++flips) {
            flipCross({random(side_), random(side_)});
        }
    }

    void tick(const Input& input) override {
        if (input.pointerMoved()) {
            cursor_ = input.pointer().value_or(cursor_);
        }
        cursor_ = (cursor_ + input.move()).clamped(side_, side_);
        if (input.pressed(Action::Primary)) {
            switchLamp();
        } else if (input.pressed(giveUp)) {
            lose("The lamps burn on");
        }
    }

    void draw(Frame& frame) const override {
        frame.board(side_, side_);
        frame.cellSize(6, 3);
        for (int index = 0; index < side_ * side_; ++index) {
            const Point cell{index % side_, index / side_};
            const Look look = lit_[getBitIndex(cell)] ? Look(lamp) : Look(Tile::Dot, Color::Grey);
            frame.set(cell, look.on(cell == cursor_ ? Color::Navy : Color::Shade));
        }
        frame.hud("Solved", getSolvedCount());
    }

private:
    std::size_t getBitIndex(Point cell) const {
        return std::size_t(cell.y) * 8 + std::size_t(cell.x);
    }

    void flipCross(Point center) {
        lit_.flip(getBitIndex(center));
        for (const Direction direction : directions) {
            if (const Point cell = center + step(direction); cell.inside(side_, side_)) {
                lit_.flip(getBitIndex(cell));
            }
        }
    }

    void switchLamp() {
        flipCross(cursor_);
        ++score;
        play({440, 660, 60});
        if (lit_.none()) {
            save(Digits(getSolvedCount() + 1));
            win("All is dark");
        }
    }

    int getSolvedCount() const {
        return static_cast<int>(std::strtol(saved().c_str(), nullptr, 10));
    }

    int side_ = 0;
    std::bitset<64> lit_;
    Point cursor_;
};

ARCADE_GAME(Lamps)
