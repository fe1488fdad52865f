#include "games/centipede/Centipede.hpp"
#include "TextGrid.hpp"

#include <algorithm>
#include <cstdint>
#include <set>
#include <string>
#include <vector>

namespace centipede {
namespace {

using arcade::Action;
using arcade::Rows;
using arcade::TextGrid;
using GameTester = arcade::Tester<Centipede>;

/// The first wave's centipede on an initially empty mushroom grid.
struct SwarmFixture {
    SwarmFixture& advanceCells(int cells) {
        for (; cells > 0; --cells) {
            for (const Point before = swarm[0].to; swarm[0].to == before;) {
                swarm.tick(mushrooms);
            }
        }
        return *this;
    }

    [[nodiscard]] Rows renderRows(int count) const {
        Rows text(count, std::string(width, ' '));
        for (int index = 0; index < width * count; ++index) {
            const Mushroom mushroom = mushrooms.at({index % width, index / width});
            text[index / width][index % width] = " T!"[(mushroom.health > 0) + mushroom.poisoned];
        }
        for (int index = 0; index < Swarm::segmentCount; ++index) {
            if (const Segment& segment = swarm[index]; segment.alive && segment.to.y < count) {
                text[segment.to.y][segment.to.x] = swarm.isHead(index) ? '@' : 'o';
            }
        }
        return text;
    }

    MushroomGrid mushrooms;
    Swarm swarm;
};

TEST(Centipede, DropsARowAndTurnsAtAMushroom) {
    SwarmFixture fixture;
    fixture.mushrooms.addMushroom({15, 0});
    EXPECT_EQ(fixture.advanceCells(6).renderRows(2), (Rows{"      oooooooooT         ", //
                                                           "            @oo          "}));
}

TEST(Centipede, AHitLeavesAMushroomAndTheNextSegmentBecomesAHead) {
    SwarmFixture fixture;
    fixture.swarm.killSegment(4, fixture.mushrooms);
    EXPECT_EQ(fixture.renderRows(1), Rows{"oooooo@Tooo@             "});
    EXPECT_EQ(fixture.advanceCells(3).renderRows(2), (Rows{"   ooooT   ooo@          ", //
                                                           "    @oo                  "}));
}

TEST(Centipede, DescendsStraightAfterAPoisonedMushroom) {
    SwarmFixture fixture;
    fixture.mushrooms.set({13, 0}, {Mushroom::fullHealth, true});
    EXPECT_EQ(fixture.advanceCells(4).renderRows(4), (Rows{"    ooooooooo!           ", //
                                                           "            o            ", //
                                                           "            o            ", //
                                                           "            @            "}));
}

TEST(Centipede, StaysInTheGunZoneAfterReachingTheBottom) {
    SwarmFixture fixture;
    fixture.advanceCells(width * height);
    std::set<int> rows;
    for (int step = 0; step < width * 10; ++step) {
        rows.insert(fixture.advanceCells(1).swarm[0].to.y);
    }
    EXPECT_THAT(rows, testing::ElementsAre(17, 18, 19, 20, 21));
}

TEST(Centipede, LaterWavesReplaceSegmentsWithSeparateHeads) {
    EXPECT_EQ((SwarmFixture{{}, Swarm(3)}.renderRows(1)), Rows{"ooooooooo@            @ @"});
}

TEST(Centipede, FleasAddMushroomsFromWave2AndScorpionsPoisonFromWave3) {
    for (const int wave : {1, 2, 3}) {
        SwarmFixture fixture;
        Enemies enemies;
        arcade::Random rng(1);
        for (int tick = 0; tick < 4000; ++tick) {
            enemies.tick(wave, fixture.mushrooms, rng);
        }
        const std::string rendered = testing::PrintToString(fixture.renderRows(height));
        EXPECT_EQ(rendered.contains('T'), wave >= 2);
        EXPECT_EQ(rendered.contains('!'), wave >= 3);
    }
}

TEST(Centipede, TheGunMovesAndFiresTogether) {
    GameTester tester;
    tester.press(Action::Left).press(Action::Primary).run(16);
    EXPECT_EQ(getFocus(tester), (Point{9, 21}));
    EXPECT_EQ(TextGrid(tester).count("|"), 1);
}

TEST(Centipede, ATapOrATerminalsInferredHoldMovesExactlyOneCell) {
    for (int hold = 0; hold <= 8; ++hold) {
        GameTester tester;
        tester.press(Action::Right).run(hold).release(Action::Right).run(20);
        EXPECT_EQ(getFocus(tester), (Point{13, 21})) << "held for " << hold;
    }
}

TEST(Centipede, AutoFireDamagesAMushroomWithNoKeyHeld) {
    GameTester tester;
    EXPECT_EQ(TextGrid(tester).count("|t:."), 0);
    tester.tap(Action::Second);
    std::set<char> symbols;
    for (int tick = 0; tick < 100; ++tick) {
        const TextGrid grid(tester.run());
        for (const Point cell : grid.findAll("|t:.")) {
            symbols.insert(grid.at(cell));
        }
    }
    EXPECT_THAT(symbols, testing::UnorderedElementsAre('|', 't', ':', '.'));
    EXPECT_EQ(getHudValue(tester, "Auto-fire"), "on");
    EXPECT_EQ(TextGrid(tester.tap(Action::Second).run(30)).count("|"), 0);
}

TEST(Centipede, AGunThatNeverFiresLosesItsThreeLives) {
    GameTester tester;
    EXPECT_TRUE(tester.run(20'000).over());
    EXPECT_EQ(getHudValue(tester, "Lives"), "0");
}

TEST(Centipede, ABotClearsTwoWaves) {
    GameTester tester;
    tester.tap(Action::Second);
    while (getHudValue(tester, "Wave") != "3" && !tester.over()) {
        const std::vector<Point> targets = TextGrid(tester).findAll("@oM");
        const int deltaX = targets.empty() ? 0 : targets.back().x - getFocus(tester).x;
        tester.release(deltaX > 0 ? Action::Left : Action::Right);
        tester.press(deltaX > 0 ? Action::Right : Action::Left).run(8);
    }
    EXPECT_EQ(getHudValue(tester, "Wave"), "3");
    EXPECT_GE(tester.score(), 300 + 21 * 10);
}

RC_GTEST_PROP(Centipede, AtMostOneShotExistsAndTheGunStaysInItsZone, (std::uint64_t seed)) {
    GameTester tester(seed);
    for (const Action action : arcade::generateActions(6)) {
        const int before = tester.score();
        tester.press(action).run(15).release(action);
        const arcade::abi::FrameData& frame = tester.frame();
        const auto isShot = [](const arcade::Sprite& sprite) {
            const int tileIndex = static_cast<int>(sprite.look.tile) - arcade::firstOwnTile;
            return arcade::GameAdapter<Centipede>::getAbout().tiles.at(tileIndex).ascii == '|';
        };
        RC_ASSERT(std::count_if(frame.sprites, frame.sprites + frame.head.spriteCount, isShot) <=
                  1);
        RC_ASSERT((Point{frame.head.focusX, frame.head.focusY - gunZoneTop}.inside(width, 5)));
        RC_ASSERT(tester.score() >= before);
    }
}

} // namespace
} // namespace centipede
