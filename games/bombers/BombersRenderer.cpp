#include "Bitmaps.hpp"
#include "Bombers.hpp"

#include <algorithm>
#include <cstdio>

namespace bombers {
namespace {

using arcade::CellType;
using arcade::Color;
using arcade::Look;
using arcade::subcells;
using arcade::ticksPerSecond;

/// Indices into About::tiles.
enum TileIndex {
    WallTile,
    CrateTile,
    WaterTile,
    DebrisTile,
    BombTile,
    BarrelTile,
    FlameCentreTile,
    FlameArmTile,
    WallShadowTile,
    ShieldRingTile,
    WreckTile,
    TrophyTile,
    /// Standing, then the two steps of the walk.
    FirstFeetTile,
    /// In PowerUp's order, without None.
    FirstPowerUpTile = FirstFeetTile + 3,
    /// One for each Direction.
    FirstBomberTile = FirstPowerUpTile + 5,
    /// Badges have a glyph and transparent pixels. One for each player, then the two explosives.
    FirstBadgeTile = FirstBomberTile + 4,
    BombBadgeTile = FirstBadgeTile + playerCount,
    BarrelBadgeTile,
};

constexpr Color playerColors[playerCount] = {Color::Cyan, Color::Pink, Color::Lime, Color::Yellow};
constexpr Color powerUpColors[] = {Color::Cyan, Color::Peach, Color::Green, Color::Pink,
                                   Color::Purple};
constexpr int wallShadowTicks = 60;
constexpr int wreckTicks = 90;

Look getLook(int tileIndex, Color color = Color::Default) {
    return {arcade::ownTile(tileIndex), color};
}

/// A terminal shows little but the background of a cell, so each terrain has a different one.
Look getSquareLook(const Round& round, Point cell, Color wallColor) {
    const Square& square = round.arena[cell];
    switch (square.terrain) {
    case Terrain::Wall: return getLook(WallTile, wallColor).on(wallColor);
    case Terrain::Crate: return getLook(CrateTile).on(Color::Brown);
    case Terrain::Debris: return getLook(DebrisTile).on(Color::Red);
    default: break;
    }
    if (square.flame.ticksLeft > 0) {
        const bool isArm = square.flame.direction != Direction::NONE;
        return getLook(isArm ? FlameArmTile : FlameCentreTile)
            .facing(square.flame.direction)
            .on(Color::Red);
    }
    if (square.terrain == Terrain::Water) {
        return getLook(WaterTile).on(Color::Navy);
    }
    const Color floor = (cell.x + cell.y) % 2 == 0 ? Color::Shade : Color::Black;
    if (square.powerUp != PowerUp::None) {
        return getLook(FirstPowerUpTile + static_cast<int>(square.powerUp) - 1).on(floor);
    }
    return (getWallTick(cell) - round.tick < wallShadowTicks ? getLook(WallShadowTile) : Look())
        .on(floor);
}

/// Draws `look` in a window, and in a terminal a solid cell of `color` with the glyph of
/// `badgeTile`, which stands out more than a glyph alone. A terminal shows the last sprite of a
/// cell on the last background, and a window hides the first sprite here under `look`.
void drawWithBadge(arcade::Frame& frame, Point position, Look look, int size, int badgeTile,
                   Color color) {
    frame.sprite(position, Look().on(color), 1);
    frame.sprite(position, look, size);
    frame.sprite(position, getLook(badgeTile));
}

void drawExplosive(arcade::Frame& frame, Point cell, const Explosive& explosive) {
    if (explosive.isBarrel) {
        drawWithBadge(frame, cell * subcells, getLook(BarrelTile), subcells, BarrelBadgeTile,
                      Color::Green);
    } else if (explosive.range > 0) {
        // It pulses faster, and turns red, in its last second.
        const bool isUrgent = explosive.ticksLeft < ticksPerSecond;
        const bool isLarge = explosive.ticksLeft / (isUrgent ? 6 : 15) % 2 == 0;
        const bool isRed = isUrgent && isLarge;
        drawWithBadge(frame, cell * subcells, getLook(BombTile, isRed ? Color::Red : Color::Grey),
                      isLarge ? subcells : subcells - 2, BombBadgeTile,
                      isRed ? Color::Red : Color::White);
    }
}

} // namespace

void Bombers::describe(arcade::About& about) {
    about.id = "bombers";
    about.title = "Bombers";
    about.help = "Be the last robot standing. {action} lays a bomb, whose flames run along "
                 "its row and column. Crates hide more bombs, longer flames, speed, a kick and a "
                 "shield. After 60 seconds the walls close in. The computer takes the empty slots.";
    about.options = {{"players", "1,2,3,4"}, {"skill", "normal,easy,hard"}, {"wins", "3,5,1"}};
    about.controls = {arcade::ActionLabel::forMoves("Move"), {"Bomb", {arcade::Action::Primary}}};
    about.players = playerCount;
    about.tiles = {{'#', "##", Color::Slate, bitmaps::wall, CellType::WALL},
                   {'x', "╳╳", Color::Orange, bitmaps::crate, CellType::WALL},
                   {'~', "~~", Color::Cyan, bitmaps::water, CellType::WALL},
                   {'%', "%%", Color::Yellow, bitmaps::debris, CellType::WALL},
                   {'o', nullptr, Color::Grey, bitmaps::bomb},
                   {'B', nullptr, Color::Red, bitmaps::barrel},
                   {'*', "██", Color::Yellow, bitmaps::flameCentre},
                   {'*', "▓▓", Color::Yellow, bitmaps::flameArm},
                   {'!', "!!", Color::Red, bitmaps::wallShadow},
                   {'0', "()", Color::White, bitmaps::shieldRing},
                   {'_', "xx", Color::Grey, bitmaps::wreck},
                   {'Y', "★", Color::Yellow, bitmaps::trophy},
                   {' ', nullptr, Color::Grey, bitmaps::feet},
                   {' ', nullptr, Color::Grey, bitmaps::feetLeftRaised},
                   {' ', nullptr, Color::Grey, bitmaps::feetRightRaised},
                   {'b', "+B", powerUpColors[0], bitmaps::extraBomb, CellType::FOOD},
                   {'r', "+R", powerUpColors[1], bitmaps::extraRange, CellType::FOOD},
                   {'s', "+S", powerUpColors[2], bitmaps::extraSpeed, CellType::FOOD},
                   {'k', "+K", powerUpColors[3], bitmaps::kick, CellType::FOOD},
                   {'a', "+A", powerUpColors[4], bitmaps::shield, CellType::FOOD}};
    for (const char* bitmap :
         {bitmaps::bomberUp, bitmaps::bomberDown, bitmaps::bomberLeft, bitmaps::bomberRight}) {
        about.tiles.push_back({'P', nullptr, Color::White, bitmap});
    }
    for (const char* glyph : {"P1", "P2", "P3", "P4"}) {
        about.tiles.push_back({glyph[1], glyph, Color::Black, "."});
    }
    about.tiles.push_back({'o', "()", Color::Black, "."});
    about.tiles.push_back({'B', "[]", Color::Black, "."});
}

void Bombers::draw(arcade::Frame& frame) const {
    frame.board(width, height);
    frame.cellSize(4, 2);
    for (const Point cell : allCells) {
        frame.set(cell, getSquareLook(round_, cell, getLayout().wallColor));
        drawExplosive(frame, cell, round_.arena[cell].explosive);
    }
    // In reverse, so that people are drawn over the computer's players.
    for (int player = playerCount - 1; player >= 0; --player) {
        drawBomber(frame, player);
    }
    drawMessages(frame);
    drawHud(frame);
}

void Bombers::drawBomber(arcade::Frame& frame, int player) const {
    const Bomber& bomber = round_.bombers[player];
    if (!bomber.isAlive()) {
        if (round_.tick - bomber.knockoutTick < wreckTicks) {
            frame.sprite(bomber.getCell() * subcells, getLook(WreckTile, playerColors[player]));
        }
        return;
    }
    const Point position =
        bomber.origin * subcells +
        (bomber.destination - bomber.origin) * (bomber.progress * subcells / bomber.ticksPerStep);
    if (bomber.hasShield) {
        frame.sprite(position, getLook(ShieldRingTile), subcells + 4);
    }
    frame.sprite(position,
                 getLook(FirstFeetTile + (bomber.isMoving() ? 1 + round_.tick / 6 % 2 : 0)));
    const Color color = bomber.invulnerableTicks / 5 % 2 == 1 ? Color::White : playerColors[player];
    drawWithBadge(frame, position,
                  getLook(FirstBomberTile + static_cast<int>(bomber.facing), color), subcells,
                  FirstBadgeTile + player, color);
}

void Bombers::drawMessages(arcade::Frame& frame) const {
    constexpr Point centre{width / 2, height / 2};
    char text[48];
    if (phase_ == Phase::Countdown) {
        std::snprintf(text, sizeof text, " ROUND %d: %s ", roundNumber_, getLayout().name);
        frame.text(centre, text, Color::Yellow);
        for (int player = 0; player < playerCount; ++player) {
            const bool isLeft = startCells[player].x == 0;
            frame.text(startCells[player] + Point{isLeft ? 1 : -1, 0}, getPlayerName(player),
                       playerColors[player], isLeft ? arcade::Align::Left : arcade::Align::Right);
        }
    } else if (phase_ == Phase::Result && roundWinner_ == noPlayer) {
        frame.text(centre, " A draw ", Color::White);
    } else if (phase_ == Phase::Result && !isGameOver()) {
        std::snprintf(text, sizeof text, " %s wins the round ", getPlayerName(roundWinner_));
        frame.text(centre, text, playerColors[roundWinner_]);
    } else if (const int ticksLeft = suddenDeathTick - round_.tick;
               ticksLeft > 0 && ticksLeft < 2 * ticksPerSecond) {
        frame.text(centre, " The walls close in! ", Color::Red);
    }
}

void Bombers::drawHud(arcade::Frame& frame) const {
    for (int player = 0; player < playerCount; ++player) {
        if (winCounts_[player] == 0) {
            frame.hud(getPlayerName(player), 0);
        } else {
            frame.hud(getPlayerName(player), winCounts_[player],
                      getLook(TrophyTile, playerColors[player]));
        }
    }
    frame.hud("First to", winsNeeded_);
    frame.hud("Time",
              std::max(0, suddenDeathTick - round_.tick + ticksPerSecond - 1) / ticksPerSecond);
    if (personCount_ == 1) {
        const Bomber& bomber = round_.bombers[0];
        char text[32];
        std::snprintf(text, sizeof text, "%d/%d", bomber.bombCapacity, bomber.range);
        frame.hud("Bombs/Range", text);
        frame.hud("Gear", bomber.hasShield ? (bomber.canKick ? "Kick Shield" : "Shield")
                                           : (bomber.canKick ? "Kick" : "-"));
    }
}

} // namespace bombers
