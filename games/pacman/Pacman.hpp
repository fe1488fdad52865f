#pragma once

#include "World.hpp"

#include <arcade/Game.hpp>

#include <cstdint>

namespace pacman {

/// Lives, levels and the stages between them. World simulates movement in the maze.
class Pacman : public arcade::Game {
public:
    static void describe(arcade::About& about);
    void start() override;
    void tick(const arcade::Input& input) override;
    void draw(arcade::Frame& frame) const override;

    [[nodiscard]] const World& getWorld() const { return world_; }

private:
    enum class Stage : std::uint8_t { Ready, Playing, GhostEaten, Caught, Dying, Cleared };

    static constexpr int ticksPerDeathPhase = 7;

    void enterStage(Stage stage);
    void startLevel(int level);
    void tickWorld();
    void playSounds(const Events& events);
    void finishStage();

    void drawMaze(arcade::Frame& frame) const;
    void drawGhosts(arcade::Frame& frame) const;
    void drawPlayer(arcade::Frame& frame) const;
    void drawLabels(arcade::Frame& frame) const;

    World world_;
    Stage stage_ = Stage::Ready;
    int stageTicks_ = 0;
    /// Includes the life being played.
    int lives_ = 3;
    int ghostPoints_ = 0;
    /// The remaining ticks for which an eaten fruit's points are displayed.
    int fruitLabelTicks_ = 0;
};

} // namespace pacman
