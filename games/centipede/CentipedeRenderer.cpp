#include "Centipede.hpp"
#include "Enemies.hpp"
#include "EnemyBitmaps.hpp"
#include "MushroomGrid.hpp"
#include "ObjectBitmaps.hpp"
#include "Swarm.hpp"

#include <algorithm>
#include <iterator>

namespace centipede {
namespace {

using arcade::CellType;
using arcade::Color;
using arcade::Look;

/// The index in `tiles` of each object's first tile.
enum TileIndex {
    GunTile,
    ShotTile,
    ExplosionTile,
    MushroomTiles,
    PoisonedTiles = MushroomTiles + Mushroom::fullHealth,
    HeadTiles = PoisonedTiles + 2,
    BodyTiles = HeadTiles + 2,
    SpiderTiles = BodyTiles + 2,
    FleaTile = SpiderTiles + 2,
    ScorpionTile,
};

constexpr arcade::TileArt tiles[] = {
    {'A', "/\\", Color::Cyan, bitmaps::gun},
    {'|', "│ ", Color::Yellow, bitmaps::shot},
    {'x', "><", Color::Orange, bitmaps::explosion},
    {'.', ". ", Color::Red, bitmaps::mushrooms[0]},
    {':', ": ", Color::Red, bitmaps::mushrooms[1]},
    {'t', "♣ ", Color::Red, bitmaps::mushrooms[2]},
    {'T', "♠ ", Color::Red, bitmaps::mushrooms[3]},
    {'!', "! ", Color::White, bitmaps::poisoned[0]},
    {'!', "!!", Color::White, bitmaps::poisoned[1]},
    {'@', "@@", Color::Lime, bitmaps::heads[0], CellType::SNAKE_HEAD},
    {'@', "@@", Color::Lime, bitmaps::heads[1], CellType::SNAKE_HEAD},
    {'o', "()", Color::Green, bitmaps::bodies[0], CellType::SNAKE_BODY},
    {'o', "()", Color::Green, bitmaps::bodies[1], CellType::SNAKE_BODY},
    {'M', "}{", Color::Purple, bitmaps::spiders[0], CellType::GHOST},
    {'M', "}{", Color::Purple, bitmaps::spiders[1], CellType::GHOST},
    {'V', "\\/", Color::Pink, bitmaps::flea, CellType::GHOST},
    {'S', "<S", Color::Orange, bitmaps::scorpion, CellType::GHOST}};

struct Palette {
    Color mushroom, head, body;
};

Palette getPalette(int wave) {
    constexpr Palette palettes[] = {{Color::Red, Color::Lime, Color::Green},
                                    {Color::Blue, Color::Yellow, Color::Orange},
                                    {Color::Orange, Color::Cyan, Color::Blue},
                                    {Color::Green, Color::Pink, Color::Red}};
    return palettes[(wave - 1) % std::size(palettes)];
}

Look getMushroomLook(Mushroom mushroom, Color color) {
    if (mushroom.poisoned) {
        return arcade::ownTile(PoisonedTiles + (mushroom.health > 2 ? 1 : 0));
    }
    return mushroom.health == 0 ? Look()
                                : Look(arcade::ownTile(MushroomTiles + mushroom.health - 1), color);
}

Direction getSegmentDirection(const Segment& segment) {
    if (segment.to.y != segment.from.y) {
        return segment.directionY > 0 ? Direction::DOWN : Direction::UP;
    }
    return segment.directionX > 0 ? Direction::RIGHT : Direction::LEFT;
}

} // namespace

void Centipede::describe(arcade::About& about) {
    about.id = "centipede";
    about.title = "Centipede";
    about.help = "Shoot the centipede before it winds down to you. Each hit splits it and leaves a "
                 "mushroom. The spider is worth more up close, fleas sow mushrooms and scorpions "
                 "poison them. Hold {action} to fire as you move, or switch on auto-fire "
                 "with {second}.";
    about.controls = {arcade::ActionLabel::forMoves("Move"),
                      {"Fire", {arcade::Action::Primary}},
                      {"Auto-fire", {arcade::Action::Second}}};
    about.tiles.assign(std::begin(tiles), std::end(tiles));
}

void Centipede::draw(arcade::Frame& frame) const {
    const Color mushroomColor = getPalette(wave_).mushroom;
    frame.board(width, height);
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            const Color background = y >= gunZoneTop ? Color::Shade : Color::Default;
            frame.set({x, y}, getMushroomLook(mushrooms_.at({x, y}), mushroomColor).on(background));
        }
    }
    if (explosion_.ticksLeft > 0) {
        frame.sprite(explosion_.position, arcade::ownTile(ExplosionTile),
                     2 * (subcells - explosion_.ticksLeft) + 8);
    }
    if (deathTicks_ < deathDurationTicks) {
        drawEnemies(frame);
        drawGun(frame);
    }
    if (scorePopup_.ticksLeft > 0) {
        const int x = std::clamp(scorePopup_.position.x, subcells, (width - 2) * subcells);
        frame.textAt({x, std::max(scorePopup_.position.y - subcells, 0)},
                     arcade::Digits(scorePopup_.points));
    }
    if (waveDelayTicks_ > 0) {
        frame.text({width / 2, height / 3}, "WAVE CLEARED", Color::Yellow);
    }
    frame.focus(gun_.getCell());
    frame.hud("Wave", wave_);
    frame.hud("Lives", lives_, arcade::ownTile(GunTile));
    frame.hud("Auto-fire", autoFire_ ? "on" : "off");
}

void Centipede::drawEnemies(arcade::Frame& frame) const {
    const Palette palette = getPalette(wave_);
    const int animationFrame = deathTicks_ > 0 ? 0 : ticks() / 6;
    for (int index = Swarm::segmentCount - 1; index >= 0; --index) {
        if (swarm_[index].alive) {
            const bool head = swarm_.isHead(index);
            const Look look(
                arcade::ownTile((head ? HeadTiles : BodyTiles) + (animationFrame + index) % 2),
                head ? palette.head : palette.body);
            frame.sprite(swarm_.getPosition(index),
                         look.facing(getSegmentDirection(swarm_[index])));
        }
    }
    const auto drawEnemy = [&](const Enemy& enemy, int tile, int size) {
        if (enemy.health > 0) {
            frame.sprite(enemy.position, arcade::ownTile(tile), size);
        }
    };
    drawEnemy(enemies_.spider, SpiderTiles + animationFrame % 2, 24);
    drawEnemy(enemies_.flea, FleaTile, 20);
    drawEnemy(enemies_.scorpion, ScorpionTile, 24);
}

void Centipede::drawGun(arcade::Frame& frame) const {
    if (shot_) {
        frame.sprite(*shot_ * subcells, arcade::ownTile(ShotTile));
    }
    if (deathTicks_ == 0) {
        frame.sprite(gun_.getPosition(), arcade::ownTile(GunTile));
    } else {
        frame.sprite(gun_.getPosition(), arcade::ownTile(ExplosionTile),
                     subcells + deathTicks_ % 20 / 4 * 8);
    }
}

} // namespace centipede
