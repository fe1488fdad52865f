#include "Bitmaps.hpp"
#include "Body.hpp"
#include "Field.hpp"
#include "Snake.hpp"

#include <algorithm>

namespace snake {
namespace {

using arcade::Color;
using arcade::Look;
using arcade::Tile;

constexpr Tile star = arcade::ownTile(0);
constexpr Tile explosion = arcade::ownTile(1);
constexpr Tile marking = arcade::ownTile(2);
constexpr Tile bricks = arcade::ownTile(3);

struct Skin {
    Color head, body, boosted;
};
constexpr Skin skins[] = {{Color::Lime, Color::Green, Color::Lime},
                          {Color::Pink, Color::Purple, Color::Pink}};

void drawField(arcade::Frame& frame, Mode mode) {
    frame.board(width, height);
    for (int index = 0; index < width * height; ++index) {
        const Point cell{index % width, index / width};
        const Look look = isSolid(mode, cell) ? Look(bricks) : Look();
        frame.set(cell, look.on((cell.x + cell.y) % 2 == 0 ? Color::Shade : Color::Default));
    }
}

} // namespace

void Snake::describe(arcade::About& about) {
    about.id = "snake";
    about.title = "Snake";
    about.help =
        "Eat, grow, and keep clear of the edge and your own tail. Every fifth apple brings "
        "a star that is worth more the sooner you reach it. Hold {action} to "
        "boost: twice the speed, twice the points. In a duel, outlast your rival three "
        "times.";
    about.options = {{"mode", "walls,wrap,obstacles,duel"}};
    about.controls = {arcade::ActionLabel::forMoves("Steer"), {"Boost", {arcade::Action::Primary}}};
    about.players = 2;
    about.tiles = {{'$', "$$", Color::Yellow, bitmaps::star, arcade::CellType::FOOD},
                   {'X', "><", Color::Orange, bitmaps::explosion, arcade::CellType::SNAKE_HEAD},
                   {'z', "▒▒", Color::Pink, bitmaps::marking, arcade::CellType::SNAKE_BODY},
                   {'#', "▓▓", Color::Brown, bitmaps::bricks, arcade::CellType::WALL}};
}

void Snake::draw(arcade::Frame& frame) const {
    drawField(frame, mode_);
    frame.set(food_, Tile::Food);
    frame.set(bonus_.cell, star);
    for (int index = 0; index < getPlayerCount(); ++index) {
        drawPlayer(frame, index);
    }
    if (mode_ == Mode::Duel) {
        drawDuel(frame);
        return;
    }
    frame.focus(players_[0].body.getHead().cell);
    if (scorePopup_.ticksLeft > 0) {
        const Point above{std::clamp(scorePopup_.cell.x, 1, width - 2),
                          scorePopup_.cell.y > 0 ? scorePopup_.cell.y - 1 : 1};
        frame.text(above, arcade::Digits(popupPoints_), Color::Yellow);
    }
    frame.hud("Length", players_[0].body.getLength());
    frame.hud("Speed", getSpeed() / 100);
    if (getBonusSeconds() > 0) {
        frame.hud("Bonus", getBonusSeconds(), star);
    }
}

void Snake::drawPlayer(arcade::Frame& frame, int index) const {
    const Player& player = players_[index];
    const Body& body = player.body;
    const Skin& skin = skins[index];
    const Look bodyLook(Tile::SnakeBody, player.boostTicksLeft > 0 ? skin.boosted : skin.body);
    for (const Segment* segment = body.begin() + 1; segment != body.end(); ++segment) {
        const Direction tailSide =
            segment == &body.getTail() ? Direction::NONE : opposite(segment->heading);
        frame.set(segment->cell, bodyLook.facing((segment - 1)->heading).facing(tailSide));
        // Markings distinguish the second snake on displays without colour.
        if (index == 1 && segment != &body.getTail()) {
            frame.sprite(segment->cell * arcade::subcells, marking);
        }
    }
    frame.set(body.getHead().cell, Look(Tile::SnakeHead, skin.head).facing(body.getHead().heading));
    if (player.crashed) {
        const Point offset = arcade::step(body.getHead().heading) * 6;
        frame.sprite(body.getHead().cell * arcade::subcells + offset, explosion);
    }
}

void Snake::drawDuel(arcade::Frame& frame) const {
    constexpr const char* names[] = {"Player 1", "Player 2"};
    constexpr const char* roundMessages[] = {"GET READY", "ROUND TO PLAYER 2", "ROUND TO PLAYER 1",
                                             "A DRAW"};
    const int crashed = (players_[0].crashed ? 1 : 0) + (players_[1].crashed ? 2 : 0);
    for (int index = 0; index < getPlayerCount(); ++index) {
        frame.hud(names[index], roundsWon_[index], {star, skins[index].head});
        if (pauseTicksLeft_ > 0 && crashed == 0) {
            frame.text(players_[index].body.getHead().cell - Point{0, 1}, names[index],
                       skins[index].head);
        }
    }
    frame.hud("First to", roundsToWin);
    if (pauseTicksLeft_ > 0 && !isGameOver()) {
        frame.textAt(Point{width - 1, height - 1} * (arcade::subcells / 2), roundMessages[crashed],
                     Color::Yellow);
    }
}

} // namespace snake
