#pragma once

#include "Cave.hpp"
#include "Level.hpp"

#include <arcade/Camera.hpp>
#include <arcade/Game.hpp>
#include <arcade/Map.hpp>
#include <arcade/Scene.hpp>

#include <array>

namespace caverns {

class Caverns : public arcade::Game {
public:
    enum class Phase { Selecting, Briefing, Digging, Dying, Escaping };

    static constexpr int ticksPerStep = 8;
    static constexpr int initialLives = 4;
    static constexpr Point viewSize{396, 276};
    static constexpr arcade::Action giveUp = arcade::ownAction(0);

    static void describe(arcade::About& about);
    void start() override;
    void tick(const arcade::Input& input) override;
    void draw(arcade::Frame& frame) const override;

    [[nodiscard]] Phase getPhase() const { return phase_; }
    [[nodiscard]] int getLevelIndex() const { return levelIndex_; }
    [[nodiscard]] int getLives() const { return lives_; }
    [[nodiscard]] const Cave& getCave() const { return level_.cave; }

private:
    static void describeSheet(arcade::About& about);

    void enterPhase(Phase phase);
    void enterLevel(int index, Phase phase);
    void tickSelection(const arcade::Input& input);
    void tickDigging(const arcade::Input& input);
    void runStep(Move move);
    void playEffects(const StepEvents& events);
    void finishLevel();
    [[nodiscard]] int countUnlockedLevels() const;

    void updateTerrain();
    [[nodiscard]] int getFrame(Point cell) const;
    [[nodiscard]] Point getPixelPosition(Point cell) const;
    [[nodiscard]] Point getCameraTarget() const;
    void drawCave(arcade::Scene& scene) const;
    void drawStatus(arcade::Scene& scene) const;
    void drawSelection(arcade::Scene& scene) const;
    void drawBriefing(arcade::Scene& scene) const;

    Phase phase_ = Phase::Selecting;
    int phaseTicks_ = 0;
    /// Ticks since the cave's last step.
    int stepTicks_ = 0;
    int levelIndex_ = 0, lives_ = initialLives, remainingTicks_ = 0, shakeTicks_ = 0;
    /// The score when the level was entered, to which a death returns.
    int levelStartScore_ = 0;
    /// The most gems that each level was left with, or 0. This is the save.
    std::array<int, levelCount> bestGemCounts_{};
    Level level_;
    /// What was pressed since the last step.
    Move pendingMove_;
    Direction lastDirection_ = Direction::NONE;
    bool facesLeft_ = false;
    /// The elements that are at rest.
    arcade::TileLayer terrain_;
    arcade::Camera camera_;
};

} // namespace caverns
