#include "Ghost.hpp"
#include "Levels.hpp"
#include "Maze.hpp"
#include "Pacman.hpp"
#include "Player.hpp"
#include "Tiles.hpp"

#include <algorithm>
#include <iterator>

namespace pacman {
namespace {

using arcade::Color;
using arcade::Look;
using arcade::subcells;
using arcade::Tile;

constexpr int actorSize = 26;
constexpr int fruitSize = 24;
constexpr Color ghostColors[] = {Color::Red, Color::Pink, Color::Cyan, Color::Orange};
constexpr Color wallColors[] = {Color::Blue, Color::Purple, Color::Green, Color::Brown};

/// Converts `pixel` to sprite coordinates. The x offset is clamped so that the sprite's cell is
/// always the actor's tile.
Point toSubcells(Point pixel) {
    const Point tile = toTile(pixel);
    const Point offset = (pixel - getTileCenter(tile)) * (subcells / tileSide);
    return tile * subcells + Point{std::min(offset.x, subcells / 2 - 1), offset.y};
}

/// At either end of the tunnel, also draws the wrapped copy at the opposite end.
void drawActor(arcade::Frame& frame, Point pixel, Look look) {
    frame.sprite(toSubcells(pixel), look, actorSize);
    const int column = toTile(pixel).x;
    if (column == 0 || column == width - 1) {
        const Point wrapOffset{(column == 0 ? width : -width) * subcells, 0};
        frame.sprite(toSubcells(pixel) + wrapOffset, look, actorSize);
    }
}

} // namespace

void Pacman::describe(arcade::About& about) {
    about.id = "pacman";
    about.title = "Pacman";
    about.help =
        "Eat every dot while four ghosts hunt you, each in its own way. A big dot turns "
        "the tables for a few seconds, and each ghost eaten is worth twice the last. Turn "
        "early to cut corners, lose them in the tunnel, and catch the fruit. An extra life "
        "comes at 10,000.";
    about.controls = {arcade::ActionLabel::forMoves("Steer")};
    about.tiles.assign(std::begin(customTiles), std::end(customTiles));
}

void Pacman::draw(arcade::Frame& frame) const {
    drawMaze(frame);
    if (stage_ != Stage::Dying && stage_ != Stage::Cleared) {
        if (world_.fruitTicksLeft > 0) {
            frame.sprite(toSubcells(fruitPosition), getFruitTile(world_.getRules().fruitIndex),
                         fruitSize);
        }
        drawGhosts(frame);
    }
    drawPlayer(frame);
    drawLabels(frame);
    frame.focus(world_.player.getTile());

    frame.hud("Level", world_.level);
    frame.hud("Lives", lives_, Look(Tile::Pacman).facing(Direction::RIGHT).inPhase(1));
    frame.hud("Fruit", 1, getFruitTile(world_.getRules().fruitIndex));
    if (world_.frightTicksLeft > 0 && stage_ != Stage::Dying && stage_ != Stage::Cleared) {
        frame.hud("Power", (world_.frightTicksLeft + ticksPerSecond - 1) / ticksPerSecond,
                  Tile::PowerDot);
    }
}

void Pacman::drawMaze(arcade::Frame& frame) const {
    const bool isFlashing =
        stage_ == Stage::Cleared && stageTicks_ >= 30 && stageTicks_ / 15 % 2 == 0;
    const Color wallColor = wallColors[(world_.level - 1) / 2 % std::size(wallColors)];
    const Look wall(Tile::Wall, isFlashing ? Color::White : wallColor);
    // Energizers blink by colour, so that getGrid() always has them.
    const bool isDimmed = stage_ == Stage::Playing && stageTicks_ / 15 % 2 == 1;
    const Look dots[] = {
        {}, Tile::Dot, {Tile::PowerDot, isDimmed ? Color::Orange : Color::Default}};

    frame.board(width, height);
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            switch (getLayoutSymbol({x, y})) {
            case '#': frame.set({x, y}, wall); break;
            case '-': frame.set({x, y}, doorTile); break;
            default: frame.set({x, y}, dots[static_cast<int>(world_.dots.at({x, y}))]);
            }
        }
    }
}

void Pacman::drawGhosts(arcade::Frame& frame) const {
    const int animationFrame = ticks() / 8 % 2;
    for (const Ghost& ghost : world_.ghosts) {
        Look look(Tile::Ghost, ghostColors[static_cast<int>(ghost.id)]);
        if (ghost.frightened) {
            look.color = world_.isFlashWhite() ? Color::White : Color::Blue;
        }
        const int basePhase = ghost.frightened ? arcade::ghostFrightened : arcade::ghostHunting;
        look = look.facing(ghost.heading)
                   .inPhase(ghost.isEyes() ? arcade::ghostEyes : basePhase + animationFrame);
        drawActor(frame, ghost.pixel, look);
    }
}

void Pacman::drawPlayer(arcade::Frame& frame) const {
    constexpr int mouthPhases[] = {1, 0, 1, 2, arcade::pacmanShut, 2};
    constexpr int lastPhase = 15;
    const Player& player = world_.player;
    int phase = mouthPhases[player.pixelsMoved * 2 / 3 % std::size(mouthPhases)];
    if (stage_ == Stage::Dying) {
        phase = std::min(arcade::pacmanDying + stageTicks_ / ticksPerDeathPhase, lastPhase);
    } else if (stage_ == Stage::Cleared) {
        phase = arcade::pacmanShut;
    }
    drawActor(frame, player.pixel, Look(Tile::Pacman).facing(player.heading).inPhase(phase));
}

void Pacman::drawLabels(arcade::Frame& frame) const {
    if (stage_ == Stage::Ready) {
        frame.textAt(toSubcells(fruitPosition), "READY!", Color::Yellow);
    } else if (fruitLabelTicks_ > 0) {
        frame.textAt(toSubcells(fruitPosition),
                     arcade::Digits(fruitPoints[world_.getRules().fruitIndex]), Color::Pink);
    }
    if (stage_ == Stage::GhostEaten) {
        Point above = toSubcells(world_.player.pixel) - Point{0, subcells + 4};
        above = {std::clamp(above.x, subcells, (width - 2) * subcells), std::max(above.y, 0)};
        frame.textAt(above, arcade::Digits(ghostPoints_), Color::Cyan);
    }
}

} // namespace pacman
