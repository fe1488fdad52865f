#include "games/caverns/Caverns.hpp"
#include "CavernsBot.hpp"

#include <arcade/Testing.hpp>

#include <gmock/gmock.h>

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace caverns {
namespace {

using arcade::Action;
using testing::HasSubstr;
using Rows = std::vector<std::string>;

/// In the order of Element.
constexpr std::string_view elementSymbols = " .#=DEk!O*L~XW%@";

Cave parseCave(const Rows& rows, int gemQuota = 1) {
    const Point size{static_cast<int>(rows[0].size()), static_cast<int>(rows.size())};
    Cave cave(size, gemQuota);
    for (int index = 0; index < size.x * size.y; ++index) {
        const Point cell{index % size.x, index / size.x};
        cave.setElement(cell, static_cast<Element>(elementSymbols.find(rows[cell.y][cell.x])));
    }
    return cave;
}

/// `moves` has a character for each step: one of `udlr`, `!` to light dynamite, or `.` to wait.
Rows runMoves(Cave& cave, std::string_view moves) {
    for (const char move : moves) {
        const std::size_t direction = std::min<std::size_t>(std::string_view("udlr").find(move), 4);
        cave.runStep({static_cast<Direction>(direction), move == '!'});
    }
    Rows rows(cave.getSize().y);
    for (int y = 0; y < cave.getSize().y; ++y) {
        for (int x = 0; x < cave.getSize().x; ++x) {
            rows[y] += elementSymbols[static_cast<int>(cave.getElement({x, y}))];
        }
    }
    return rows;
}

TEST(CavernsRules, ABoulderRestsOnTheMinerButKillsOnceItFalls) {
    Cave cave = parseCave({"O", "@", "."});
    EXPECT_EQ(runMoves(cave, "..."), (Rows{"O", "@", "."}));
    runMoves(cave, "d..");
    EXPECT_EQ(cave.getStatus(), CaveStatus::Dead);
}

TEST(CavernsRules, BouldersRollAndArePushedOnlyIntoAir) {
    Cave heap = parseCave({"O @", "O .", "..."});
    EXPECT_EQ(runMoves(heap, "..."), (Rows{"  @", "OO.", "..."}));
    Cave corridor = parseCave({"@O ."});
    EXPECT_EQ(runMoves(corridor, "rrr"), Rows{" @O."});
}

TEST(CavernsRules, TheExitNeedsTheQuotaAndADoorNeedsAKey) {
    Cave cave = parseCave({"E@Dk*"});
    EXPECT_EQ(runMoves(cave, "lr"), Rows{"E@Dk*"});
    cave = parseCave({"E@kD*"});
    runMoves(cave, "rrrllll");
    EXPECT_EQ(cave.getStatus(), CaveStatus::Escaped);
    EXPECT_EQ(cave.getKeyCount(), 0);
}

TEST(CavernsRules, ACrushedBatLeavesGemsAndACrawlerKillsAtATouch) {
    Cave roost = parseCave({".O..@", ". ...", ". ...", ".=...", "....."});
    roost.setElement({1, 3}, Element::Bat);
    roost.setElement({1, 2}, Element::Boulder);
    roost.setElement({1, 0}, Element::Dirt);
    EXPECT_EQ(runMoves(roost, "........")[3], ".W...") << "a boulder at rest does not crush";
    roost = parseCave({".O..@", ". ...", ".W...", "....."});
    EXPECT_THAT(runMoves(roost, "............"), testing::Contains("***.."));
    Cave patrol = parseCave({"X   @"});
    runMoves(patrol, ".......");
    EXPECT_EQ(patrol.getStatus(), CaveStatus::Dead);
}

TEST(CavernsRules, DynamiteBreaksBricksAndEnclosedSlimeBecomesGems) {
    Cave vault = parseCave({"  @!=*"});
    EXPECT_EQ(runMoves(vault, "r!lll..............."), Rows{"@    *"});
    Cave pit = parseCave({"@=~~"});
    EXPECT_EQ(runMoves(pit, ".."), Rows{"@=**"});
}

class CavernsGame : public testing::Test {
protected:
    CavernsGame() { std::filesystem::current_path(ARCADE_SOURCE_DIR "/games/caverns"); }
};

TEST_F(CavernsGame, TheBotFinishesEveryCaveWithoutLosingALife) {
    arcade::Tester<Caverns> tester;
    tester.tap(Action::Primary).run();
    for (int index = 0; index < levelCount; ++index) {
        ASSERT_EQ(tester.game().getLevelIndex(), index);
        ASSERT_THAT(tester.picture(), HasSubstr("Cave " + std::to_string(index + 1) + ":"));
        tester.tap(Action::Primary).run();
        for (const Direction direction : CavernsBot::solveCave(tester.game().getCave(), 1000)) {
            if (direction != Direction::NONE) {
                tester.tap(arcade::actionOf(direction));
            }
            tester.run(Caverns::ticksPerStep);
        }
        ASSERT_EQ(tester.game().getPhase(), Caverns::Phase::Escaping) << tester.picture();
        tester.run(2 * arcade::ticksPerSecond);
    }
    EXPECT_EQ(tester.frame().head.outcome, arcade::Outcome::Won);
    EXPECT_EQ(arcade::Tester<Caverns>(1, {}, tester.saved()).game().getLevelIndex(), 9);
}

TEST_F(CavernsGame, OnlyUnlockedCavesCanBeChosen) {
    arcade::Tester<Caverns> tester(1, {}, "30 41 0 7");
    EXPECT_THAT(tester.tap(Action::Right).run().picture(), HasSubstr("[3]"));
    EXPECT_THAT(tester.tap(Action::Left).run().picture(), HasSubstr("Best: 41 gems"));
    EXPECT_EQ(arcade::Tester<Caverns>(1, {}, "\xff junk").game().getLevelIndex(), 0);
}

TEST_F(CavernsGame, GivingUpCostsALifeAndTheCavesScore) {
    arcade::Tester<Caverns> tester;
    tester.tap(Action::Primary).run();
    for (int lives = Caverns::initialLives; lives > 0; --lives) {
        EXPECT_EQ(tester.game().getLives(), lives);
        EXPECT_EQ(tester.score(), 0);
        tester.tap(Action::Primary).run().press(Action::Right).run(30).release(Action::Right);
        EXPECT_GT(tester.score(), 0);
        tester.tap(Caverns::giveUp).run(1 + 2 * arcade::ticksPerSecond);
    }
    EXPECT_TRUE(tester.over());
}

} // namespace
} // namespace caverns
