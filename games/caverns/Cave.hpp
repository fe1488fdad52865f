#pragma once

#include <arcade/IGameModule.hpp>
#include <arcade/Point.hpp>

#include <cstddef>
#include <cstdint>
#include <vector>

namespace caverns {

using arcade::Direction;
using arcade::Point;

enum class Element : std::uint8_t {
    Empty,
    Dirt,
    Bedrock,
    Brick,
    Door,
    Exit,
    Key,
    Dynamite,
    // Only the elements from here on act by themselves.
    Boulder,
    Gem,
    LitDynamite,
    Slime,
    Crawler,
    Bat,
    Explosion,
    Miner,
};

struct CaveCell {
    Element element = Element::Empty;
    /// Steps since dynamite was lit or an explosion began.
    std::uint8_t age = 0;
    bool isFalling = false;
    /// An explosion with this set leaves a gem.
    bool leavesGem = false;
    /// The offset by which the element moved in the last step.
    std::int8_t movedX = 0, movedY = 0;
    /// A creature's Direction.
    std::uint8_t heading = 0;
    /// Whether it has acted in the step that is running.
    bool hasActed = false;
};

struct Move {
    Direction direction = Direction::NONE;
    /// Leaves lit dynamite in the cell that the miner next steps out of.
    bool lightsDynamite = false;
};

/// What happened in one step.
struct StepEvents {
    bool dug = false, collectedGem = false, collectedItem = false, openedDoor = false;
    bool openedExit = false, landed = false, exploded = false, litFuse = false;
};

enum class CaveStatus { Playing, Escaped, Dead };

/// The rules of one cave. It uses no randomness, so a copy predicts the future.
class Cave {
public:
    static constexpr int fuseSteps = 12;
    static constexpr int explosionSteps = 4;

    Cave() = default;
    /// An empty cave. Everything outside it is bedrock.
    Cave(Point size, int gemQuota);

    /// `cell` must be inside the cave.
    void setElement(Point cell, Element element);
    StepEvents runStep(Move move);
    void killMiner();

    [[nodiscard]] const CaveCell& getCell(Point cell) const;
    [[nodiscard]] Element getElement(Point cell) const { return getCell(cell).element; }
    [[nodiscard]] Point getSize() const { return size_; }
    [[nodiscard]] Point getMiner() const { return miner_; }
    [[nodiscard]] CaveStatus getStatus() const { return status_; }
    [[nodiscard]] int getGemCount() const { return gemCount_; }
    [[nodiscard]] int getGemQuota() const { return gemQuota_; }
    [[nodiscard]] int getKeyCount() const { return keyCount_; }
    [[nodiscard]] int getDynamiteCount() const { return dynamiteCount_; }
    [[nodiscard]] bool isHoldingLitDynamite() const { return isHoldingLitDynamite_; }
    [[nodiscard]] bool isExitOpen() const { return gemCount_ >= gemQuota_; }

private:
    [[nodiscard]] std::size_t toIndex(Point cell) const;
    CaveCell& editCell(Point cell) { return cells_[toIndex(cell)]; }
    CaveCell& moveElement(Point from, Point offset);
    void moveMiner(Direction direction);
    bool enterCell(Point target, Direction direction);
    void updateElement(Point cell);
    void updateRock(Point cell);
    void updateCreature(Point cell);
    void updateSlime(Point cell);
    void explode(Point centre, bool leavesGems);

    Point size_, miner_;
    std::vector<CaveCell> cells_;
    CaveStatus status_ = CaveStatus::Playing;
    StepEvents events_;
    int gemCount_ = 0, gemQuota_ = 0, keyCount_ = 0, dynamiteCount_ = 0;
    std::uint32_t stepCount_ = 0;
    bool isHoldingLitDynamite_ = false;
    /// Whether any slime had room to grow, in the step that is running and in the one before.
    bool slimeHasRoom_ = true, slimeHadRoom_ = true;
};

} // namespace caverns
