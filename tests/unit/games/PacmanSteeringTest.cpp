#include "TextGrid.hpp"
#include "games/pacman/Steering.hpp"

namespace pacman {
namespace {

/// Converts from the original game's screen tiles, in which the maze starts on row 3.
constexpr Point fromScreenTile(int column, int row) {
    return {column, row - 3};
}

constexpr Point playerTile = fromScreenTile(10, 20);
constexpr Point junction = fromScreenTile(10, 10);

TEST(PacmanTargets, ElroyChasesDuringScatter) {
    TargetingContext context{playerTile, Direction::LEFT, {}, true};
    EXPECT_EQ(getTargetTile(GhostId::Blinky, {}, context), fromScreenTile(25, -1));
    context.elroy = true;
    EXPECT_EQ(getTargetTile(GhostId::Blinky, {}, context), fromScreenTile(10, 20));
    EXPECT_EQ(getTargetTile(GhostId::Pinky, {}, context), fromScreenTile(2, -1));
    EXPECT_EQ(getTargetTile(GhostId::Inky, {}, context), fromScreenTile(27, 34));
    EXPECT_EQ(getTargetTile(GhostId::Clyde, {}, context), fromScreenTile(0, 34));
}

TEST(PacmanTargets, PinkyAimsFourTilesAhead) {
    EXPECT_EQ(getTargetTile(GhostId::Pinky, {}, {playerTile, Direction::RIGHT}),
              fromScreenTile(14, 20));
}

TEST(PacmanTargets, PinkyAlsoAimsLeftOfAPlayerWhoFacesUp) {
    EXPECT_EQ(getTargetTile(GhostId::Pinky, {}, {playerTile, Direction::UP}),
              fromScreenTile(6, 16));
}

TEST(PacmanTargets, InkyMirrorsBlinkyThroughTwoTilesAhead) {
    EXPECT_EQ(
        getTargetTile(GhostId::Inky, {}, {playerTile, Direction::RIGHT, fromScreenTile(6, 23)}),
        fromScreenTile(18, 17));
}

TEST(PacmanTargets, InkysPivotAlsoShiftsLeftOfAPlayerWhoFacesUp) {
    EXPECT_EQ(getTargetTile(GhostId::Inky, {}, {playerTile, Direction::UP, fromScreenTile(14, 11)}),
              fromScreenTile(2, 25));
}

TEST(PacmanTargets, ClydeChasesFromExactlyEightTiles) {
    EXPECT_EQ(getTargetTile(GhostId::Clyde, fromScreenTile(18, 20), {playerTile}),
              fromScreenTile(10, 20));
}

TEST(PacmanTargets, ClydeRetreatsWithinEightTiles) {
    EXPECT_EQ(getTargetTile(GhostId::Clyde, fromScreenTile(15, 26), {playerTile}),
              fromScreenTile(0, 34));
}

TEST(PacmanSteering, ATiePrefersUpToLeft) {
    EXPECT_EQ(steerTowards(junction, Direction::UP, {}, fromScreenTile(7, 7)), Direction::UP);
}

TEST(PacmanSteering, ATiePrefersLeftToDown) {
    EXPECT_EQ(steerTowards(junction, Direction::LEFT, {}, fromScreenTile(7, 13)), Direction::LEFT);
}

TEST(PacmanSteering, ATiePrefersDownToRight) {
    EXPECT_EQ(steerTowards(junction, Direction::RIGHT, {}, fromScreenTile(13, 13)),
              Direction::DOWN);
}

TEST(PacmanSteering, ForbiddenAndReverseExitsAreNeverTaken) {
    Exits exits;
    exits.down = false;
    EXPECT_EQ(steerTowards(junction, Direction::LEFT, exits, fromScreenTile(13, 6)), Direction::UP);
    exits.upForbidden = true;
    EXPECT_EQ(steerTowards(junction, Direction::LEFT, exits, fromScreenTile(13, 6)),
              Direction::LEFT);
}

TEST(PacmanSteering, AFrightenedGhostTriesClockwiseAndIgnoresTheUpRestriction) {
    Exits exits;
    exits.down = false;
    exits.upForbidden = true;
    EXPECT_EQ(steerFrightened(Direction::LEFT, exits, Direction::RIGHT), Direction::LEFT);
    EXPECT_EQ(steerFrightened(Direction::LEFT, exits, Direction::UP), Direction::UP);
}

} // namespace
} // namespace pacman
