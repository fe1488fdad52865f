#include "games/bombers/Bombers.hpp"
#include "TextGrid.hpp"

#include <algorithm>
#include <cstdlib>
#include <span>
#include <string>
#include <vector>

namespace bombers {
namespace {

using arcade::Action;
using arcade::TextGrid;
using testing::HasSubstr;
using GameTester = arcade::Tester<Bombers>;

constexpr int ticksBeforePlay = 120;

/// A round on an empty floor, in which only the first player gets commands.
struct BombersRound : testing::Test {
    BombersRound() {
        for (int player = 0; player < playerCount; ++player) {
            moveTo(player, startCells[player]);
        }
    }

    void moveTo(int player, Point cell) {
        round.bombers[player].origin = round.bombers[player].destination = cell;
    }
    void run(int ticks, Command command = {}) {
        for (int tick = 0; tick < ticks; ++tick) {
            events = round.update({command});
        }
    }
    [[nodiscard]] bool isBurning(Point cell) const { return round.arena[cell].flame.ticksLeft > 0; }

    Round round;
    Round::Events events;
    Bomber& first = round.bombers[0];
};

TEST_F(BombersRound, FlamesCrossWaterAndEndOnWallsAndCrates) {
    round.arena[{5, 5}].explosive = {3, 1, 0};
    round.arena[{6, 5}].terrain = Terrain::Water;
    round.arena[{4, 5}].terrain = Terrain::Wall;
    round.arena[{5, 4}] = {Terrain::Crate, PowerUp::Kick};
    run(1);
    EXPECT_TRUE(isBurning({8, 5}));
    for (const Point cell : {Point{9, 5}, Point{4, 5}, Point{3, 5}, Point{5, 3}, Point{6, 6}}) {
        EXPECT_FALSE(isBurning(cell)) << cell;
    }
    EXPECT_EQ(events.cratesDestroyed[0], 1);
    EXPECT_FALSE(round.arena.isWalkable({5, 4}));
    run(flameTicks);
    EXPECT_TRUE(round.arena.isWalkable({5, 4}));
    EXPECT_EQ((round.arena[{5, 4}].powerUp), PowerUp::Kick);
}

TEST_F(BombersRound, AChainThroughABarrelCreditsTheFirstBombsOwner) {
    round.arena[{5, 5}].explosive = {2, 1, 0};
    round.arena[{7, 5}].explosive = {barrelRange, 0, noPlayer, true};
    moveTo(1, {7, 8});
    run(chainTicks);
    EXPECT_FALSE(round.bombers[1].isAlive());
    EXPECT_EQ(events.knockouts[0], 1);
}

TEST_F(BombersRound, ABombPowerUpAllowsASecondBomb) {
    round.arena[{2, 0}].powerUp = PowerUp::Bomb;
    run(first.ticksPerStep, {Direction::RIGHT, true});
    EXPECT_EQ(round.arena.countBombs(0), 1);
    run(3 * first.ticksPerStep, {Direction::RIGHT, true});
    EXPECT_EQ(round.arena.countBombs(0), 2);
}

TEST_F(BombersRound, AShieldAbsorbsOneExplosion) {
    first.hasShield = true;
    run(1, {Direction::NONE, true});
    run(fuseTicks + flameTicks);
    EXPECT_TRUE(first.isAlive());
    run(1, {Direction::NONE, true});
    run(fuseTicks);
    EXPECT_FALSE(first.isAlive());
}

TEST_F(BombersRound, AKickedBombSlidesUpToAnotherBomber) {
    round.arena[{1, 0}].explosive = {2, fuseTicks, 1};
    run(20, {Direction::RIGHT});
    EXPECT_EQ(first.getCell(), (Point{0, 0}));
    first.canKick = true;
    run(1, {Direction::RIGHT});
    run(80);
    EXPECT_EQ((round.arena[{width - 2, 0}].explosive.owner), 1);
}

TEST_F(BombersRound, BombersBlockEachOther) {
    moveTo(1, {3, 0});
    run(100, {Direction::RIGHT});
    EXPECT_EQ(first.getCell(), (Point{2, 0}));
}

TEST_F(BombersRound, TheWallsReachEveryCellAndIgnoreShields) {
    first.hasShield = true;
    round.tick = suddenDeathTick;
    run(1);
    EXPECT_EQ(round.countSurvivors(), 3);
    run(cellCount * ticksPerWall);
    EXPECT_THAT(round.arena.values, testing::Each(testing::Field(&Square::terrain, Terrain::Wall)));
}

TEST_F(BombersRound, AHardOpponentAvoidsAChainReaction) {
    moveTo(1, {7, 5});
    round.arena[{7, 3}].explosive = {2, fuseTicks, 0};
    round.arena[{5, 3}].explosive = {2, 20, 0};
    Opponent opponent;
    arcade::Random rng;
    while (round.tick < 20 + chainTicks + flameTicks) {
        round.update({Command{}, opponent.chooseCommand(round, 1, Skill::Hard, rng)});
    }
    EXPECT_EQ(round.arena.countBombs(0), 0);
    EXPECT_TRUE(round.bombers[1].isAlive());
}

TEST(Bombers, EveryLayoutConnectsAllItsFloor) {
    for (const Layout& layout : layouts) {
        arcade::Random rng;
        const Arena arena(layout, rng);
        std::string text;
        for (const Point cell : allCells) {
            text += arena[cell].terrain == Terrain::Wall || arena[cell].terrain == Terrain::Water
                        ? "#"
                        : ".";
            text += cell.x == width - 1 ? "\n" : "";
        }
        const TextGrid grid(text);
        const auto getDistance =
            grid.computeDistances({{0, 0}}, [&](Point cell, int) { return grid.at(cell) == '.'; });
        for (const Point cell : grid.findAll(".")) {
            EXPECT_LT(getDistance(cell), TextGrid::unreachable) << layout.name << cell;
        }
    }
}

TEST(Bombers, FourPeopleMoveByTapsAndTheSurvivorWinsTheMatch) {
    GameTester tester(1, {3, 0, 2});
    EXPECT_EQ(tester.frame().head.players, 4);
    tester.run(ticksBeforePlay).tap(Action::Left, 2).run(60);
    EXPECT_EQ(TextGrid(tester).findFirst("3"), (Point{width - 2, 0}));
    EXPECT_EQ(TextGrid(tester).findFirst("2"), startCells[1]);
    tester.tap(Action::Primary, 0)
        .tap(Action::Primary, 1)
        .tap(Action::Primary, 3)
        .run(fuseTicks + 60);
    EXPECT_THAT(tester.picture(), HasSubstr("Player 3 wins the round"));
    EXPECT_STREQ(tester.run(120).frame().head.message, "Player 3 wins the match");
}

TEST(Bombers, ARoundWithNoSurvivorIsReplayed) {
    GameTester tester(1, {3, 0, 2});
    tester.run(ticksBeforePlay);
    for (int player = 0; player < playerCount; ++player) {
        tester.tap(Action::Primary, player);
    }
    EXPECT_THAT(tester.run(fuseTicks + 60).picture(), HasSubstr("A draw"));
    EXPECT_THAT(tester.run(120).picture(), HasSubstr("ROUND 2"));
}

TEST(Bombers, TheComputerFinishesAMatchThatThePersonDoesNotPlay) {
    GameTester tester(1, {0, 0, 2});
    tester.run(5 * 60 * arcade::ticksPerSecond);
    EXPECT_EQ(tester.frame().head.outcome, arcade::Outcome::Lost);
}

/// Plays the first player from the frame alone.
class BombersBot {
public:
    explicit BombersBot(GameTester& tester) : tester_(tester), grid_(tester) {}

    void playStep() {
        if (grid_.count("1") == 0) {
            tester_.run(60);
            return;
        }
        const Point self = grid_.findFirst("1");
        std::vector<Point> bombs = findBombs();
        const bool isSafe = !isThreatened(self, bombs);
        std::vector<Point> goals = findSafeCells(self, bombs, isSafe);
        if (isSafe && shouldPlaceBomb(self, bombs)) {
            tester_.tap(Action::Primary).run();
            return;
        }
        if (isSafe) {
            const Point best = *std::ranges::max_element(
                goals, {}, [&](Point cell) { return getValue(self, cell); });
            goals = {best};
        }
        if (!goals.empty() && !std::ranges::contains(goals, self)) {
            tester_.tap(arcade::actionOf(grid_.findFirstStep(self, goals, obstacles)));
        }
        tester_.run(14);
    }

private:
    static constexpr const char* obstacles = "#x~%oB*!234";

    /// From the sprites, since a player hides the bomb under it in the text.
    std::vector<Point> findBombs() {
        const arcade::abi::FrameData& frame = tester_.frame();
        const auto& tiles = arcade::GameAdapter<Bombers>::getAbout().tiles;
        std::vector<Point> bombs;
        for (const arcade::Sprite& sprite : std::span(frame.sprites, frame.head.spriteCount)) {
            if (sprite.look.tile != arcade::Tile::Empty &&
                tiles.at(static_cast<std::size_t>(sprite.look.tile) - arcade::firstOwnTile).ascii ==
                    'o') {
                bombs.push_back(arcade::cellOf(sprite));
            }
        }
        return bombs;
    }

    /// Assumes that flames have any length, and that a barrel explodes whenever there is a bomb.
    [[nodiscard]] bool isThreatened(Point cell, const std::vector<Point>& bombs) const {
        for (const Direction direction : arcade::directions) {
            for (Point source = cell; !grid_.hasSymbol(source, "#x");
                 source = source + arcade::step(direction)) {
                if (std::ranges::contains(bombs, source) ||
                    (grid_.at(source) == 'B' && !bombs.empty())) {
                    return true;
                }
            }
        }
        return false;
    }

    [[nodiscard]] std::vector<Point> findSafeCells(Point self, const std::vector<Point>& bombs,
                                                   bool avoidsThreats,
                                                   int maxDistance = cellCount) const {
        const auto getDistance = grid_.computeDistances({self}, [&](Point cell, int distance) {
            return distance <= maxDistance && !grid_.hasSymbol(cell, obstacles) &&
                   !(avoidsThreats && isThreatened(cell, bombs));
        });
        std::vector<Point> cells;
        std::ranges::copy_if(allCells, std::back_inserter(cells), [&](Point cell) {
            return getDistance(cell) != TextGrid::unreachable && !isThreatened(cell, bombs);
        });
        return cells;
    }

    [[nodiscard]] bool isBeside(Point cell, const char* symbols) const {
        return std::ranges::any_of(arcade::directions, [&](Direction direction) {
            return grid_.hasSymbol(cell + arcade::step(direction), symbols);
        });
    }

    [[nodiscard]] bool shouldPlaceBomb(Point self, std::vector<Point> bombs) const {
        const bool isBombNear =
            std::ranges::any_of(bombs, [&](Point bomb) { return getSeparation(bomb, self) < 6; });
        bombs.push_back(self);
        return !isBombNear && isBeside(self, "x234") &&
               !findSafeCells(self, bombs, false, 4).empty();
    }

    static int getSeparation(Point first, Point second) {
        return std::abs(first.x - second.x) + std::abs(first.y - second.y);
    }

    /// It collects power-ups, and digs towards the centre, which the walls reach last.
    [[nodiscard]] int getValue(Point self, Point cell) const {
        return (grid_.hasSymbol(cell, "brska") ? 12 : 0) -
               2 * getSeparation(cell, {width / 2, height / 2}) - getSeparation(cell, self) +
               (isBeside(cell, "x") ? 3 : 0);
    }

    GameTester& tester_;
    TextGrid grid_;
};

TEST(Bombers, ABotFinishesEveryMatchAndWinsOne) {
    bool hasWon = false;
    for (int seed = 1; seed <= 20 && !hasWon; ++seed) {
        GameTester tester(seed, {0, 1, 2});
        for (int stepCount = 0; stepCount < 5'000 && !tester.over(); ++stepCount) {
            BombersBot(tester).playStep();
        }
        ASSERT_TRUE(tester.over()) << "seed " << seed;
        hasWon = tester.frame().head.outcome == arcade::Outcome::Won;
        EXPECT_TRUE(!hasWon || tester.score() >= 1000);
    }
    EXPECT_TRUE(hasWon);
}

} // namespace
} // namespace bombers
