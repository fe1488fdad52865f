#include <arcade/Testing.hpp>
#include <arcade/abi/Diagnostics.hpp>
#include <arcade/abi/Session.hpp>

#include <gmock/gmock.h>

#include <string>

namespace arcade {
namespace {

template <class Table, class GameClass> const Table& queryTable() {
    return *static_cast<const Table*>(GameAdapter<GameClass>::queryExtension(Table::name));
}

/// Its private helpers have the names and signatures of IGameModule's methods.
class HelperNamesGame final : public Game {
public:
    std::string log;

    void start() override { init(); }
    void tick(const Input& input) override {
        update();
        if (input.pressed(Action::Primary)) {
            processEvent(GameEvent::ACTION);
        }
    }
    void draw(Frame& frame) const override { frame.board(2, 1, Tile::Dot); }

private:
    void init() override { log += "init "; }
    void update() override { log += "update "; }
    void reset() override { log += "reset "; }
    void processEvent(GameEvent /*event*/) override { reset(); }
};

TEST(Game, HelpersNamedAfterModuleMethodsAreCalledByTheGameAlone) {
    Tester<HelperNamesGame> tester;
    tester.run().tap(Action::Primary).run();
    EXPECT_EQ(tester.game().log, "init update update reset ");
    tester.tap(Action::Retry).run();
    EXPECT_EQ(tester.game().log, "init ");
    EXPECT_EQ(tester.picture(), "..\n");
}

struct SelfResettingGame : Game {
    int value = 0;

    static void describe(About& about) { about.allowsRewind = false; }
    void tick(const Input& input) override {
        ++value;
        if (input.pressed(Action::Primary)) {
            reset();
        }
    }
    void draw(Frame& frame) const override {
        frame.board(3, 2, Tile::Dot);
        frame.text({1, 0}, "Wider than the board");
        frame.text({0, 1}, Digits(value));
    }
};

TEST(Game, InheritedModuleMethodsActOnTheSession) {
    Tester<SelfResettingGame> tester;
    for (int repetition = 0; repetition < 2; ++repetition) {
        EXPECT_EQ(tester.run(3).game().value, 3);
        EXPECT_EQ(tester.tap(Action::Primary).run().game().value, 0);
    }
    EXPECT_EQ(picture(tester.game()), "...\n...\n");
}

TEST(Game, PictureListsTextAfterTheBoard) {
    EXPECT_EQ(Tester<SelfResettingGame>().run(7).picture(), "...\n...\nWider than the board\n7\n");
}

TEST(Game, RewindIsAllowedUnlessDeclaredOtherwise) {
    EXPECT_EQ((queryTable<abi::SessionTable, HelperNamesGame>().allowsRewind), 1U);
    EXPECT_EQ((queryTable<abi::SessionTable, SelfResettingGame>().allowsRewind), 0U);
}

struct LongTuneGame : Game {
    void tick(const Input& input) override {
        if (input.pressed(Action::Second)) {
            const Tone tune[17]{};
            playTune(tune);
        }
        for (int index = 0; index < 20; ++index) {
            play({440, 440, 10});
        }
    }
    void draw(Frame& frame) const override { frame.board(1, 1); }
};

TEST(Game, ReportsLongTunesBeforeTheyArePlayedAndTonesThatWereDropped) {
    const auto getMaxToneCount = queryTable<abi::DiagnosticsTable, LongTuneGame>().getMaxToneCount;
    EXPECT_EQ(getMaxToneCount(), 17U);
    EXPECT_EQ(Tester<LongTuneGame>().run(2).frame().head.toneCount, abi::maxTones);
    EXPECT_EQ(getMaxToneCount(), 20U);
}

} // namespace
} // namespace arcade
