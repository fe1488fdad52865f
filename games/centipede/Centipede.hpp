#pragma once

#include "Enemies.hpp"
#include "Gun.hpp"
#include "MushroomGrid.hpp"
#include "Swarm.hpp"

#include <arcade/Game.hpp>

#include <optional>

namespace centipede {

/// Shots, scoring, lives and waves. Drawing is in CentipedeRenderer.cpp.
class Centipede : public arcade::Game {
public:
    static void describe(arcade::About& about);
    void start() override;
    void tick(const arcade::Input& input) override;
    void draw(arcade::Frame& frame) const override;

private:
    static constexpr int explosionDurationTicks = 12;
    static constexpr int deathDurationTicks = 60;

    /// A timed effect at the position of a kill.
    struct KillEffect {
        Point position;
        int points = 0;
        int ticksLeft = 0;
    };

    void moveEnemies();
    void moveShot(const arcade::Input& input);
    /// Applies the shot to the contents of `cell`. Returns whether it hit anything.
    bool resolveHit(Point cell);
    bool resolveEnemyHit(Enemy& enemy, Point cell, int points);
    void addScore(int points);
    void checkGunCollision();
    void updateDeathSequence();

    void drawEnemies(arcade::Frame& frame) const;
    void drawGun(arcade::Frame& frame) const;

    MushroomGrid mushrooms_;
    Gun gun_;
    Swarm swarm_;
    Enemies enemies_;
    arcade::Random rng_;
    std::optional<Point> shot_;
    bool autoFire_ = false;
    int wave_ = 1;
    int lives_ = 3;
    /// Ticks since the gun was hit, or 0 while it is alive.
    int deathTicks_ = 0;
    /// Ticks until the next wave spawns.
    int waveDelayTicks_ = 0;
    KillEffect explosion_;
    KillEffect scorePopup_;
};

} // namespace centipede
