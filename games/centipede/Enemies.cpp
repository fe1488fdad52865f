#include "Enemies.hpp"

namespace centipede {
namespace {

constexpr int spiderSpawnDelay = 240;
constexpr int fleaSpawnDelay = 150;
constexpr int scorpionSpawnDelay = 700;
constexpr int spiderTopRow = gunZoneTop - 3;
constexpr int fleaMushroomThreshold = 5;

Enemy spawnAtSide(int row, int speed, arcade::Random& rng) {
    const bool fromLeft = rng.below(2) == 0;
    return {1, Point{fromLeft ? -1 : width, row} * subcells, {fromLeft ? speed : -speed, 0}};
}

/// Moves `enemy`, or counts a tick if it is inactive. Returns true if it entered another cell.
bool advanceEnemy(Enemy& enemy) {
    if (enemy.health == 0) {
        ++enemy.inactiveTicks;
        return false;
    }
    const Point previousCell = toCell(enemy.position);
    enemy.position = enemy.position + enemy.velocity;
    if (!(toCell(enemy.position) + Point{1, 1}).inside(width + 2, height + 2)) {
        enemy = {};
    }
    return enemy.health > 0 && toCell(enemy.position) != previousCell;
}

void moveSpider(Enemy& spider, int wave, MushroomGrid& mushrooms, arcade::Random& rng) {
    if (spider.inactiveTicks > spiderSpawnDelay) {
        spider = spawnAtSide(spiderTopRow, 1, rng);
        spider.velocity.y = wave < 4 ? 2 : 3;
    }
    const bool changedCell = advanceEnemy(spider);
    const bool atLimit = spider.velocity.y > 0 ? spider.position.y >= (height - 1) * subcells
                                               : spider.position.y <= spiderTopRow * subcells;
    const bool inMiddle =
        toCell(spider.position).y > spiderTopRow && toCell(spider.position).y < height - 1;
    if (atLimit || (changedCell && inMiddle && rng.below(10) == 0)) {
        spider.velocity.y = -spider.velocity.y;
    }
    if (changedCell && rng.below(3) == 0) {
        mushrooms.set(toCell(spider.position), {});
    }
}

void moveFlea(Enemy& flea, int wave, MushroomGrid& mushrooms, arcade::Random& rng) {
    if (flea.inactiveTicks > fleaSpawnDelay && wave >= 2 &&
        mushrooms.countInGunZone() < fleaMushroomThreshold) {
        flea = {2, Point{rng.below(width), -1} * subcells, {0, 4}};
    }
    if (advanceEnemy(flea) && toCell(flea.position).y > 0 && rng.below(4) == 0) {
        mushrooms.addMushroom(toCell(flea.position));
    }
}

void moveScorpion(Enemy& scorpion, int wave, MushroomGrid& mushrooms, arcade::Random& rng) {
    if (scorpion.inactiveTicks > scorpionSpawnDelay && wave >= 3) {
        scorpion = spawnAtSide(2 + rng.below(height / 2), 2, rng);
    }
    if (advanceEnemy(scorpion)) {
        const Point cell = toCell(scorpion.position);
        mushrooms.set(cell, {mushrooms.at(cell).health, true});
    }
}

} // namespace

void Enemies::tick(int wave, MushroomGrid& mushrooms, arcade::Random& rng) {
    moveSpider(spider, wave, mushrooms, rng);
    moveFlea(flea, wave, mushrooms, rng);
    moveScorpion(scorpion, wave, mushrooms, rng);
}

} // namespace centipede
