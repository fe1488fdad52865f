#include <arcade/Testing.hpp>

#include <gmock/gmock.h>

#include <string>

namespace arcade {
namespace {

/// Logs each tick's input events, then `+` if Action::Primary is held and `.` otherwise.
struct InputLogGame : Game {
    std::string log;

    static void describe(About& about) { about.repeats = {{Action::Left, 4, 2}}; }
    void tick(const Input& input) override {
        for (const ActionEvent event : input) {
            log += (event.pressed ? "UDLRA" : "udlra")[static_cast<int>(event.action)];
        }
        log += input.held(Action::Primary) ? "+" : ".";
    }
    void draw(Frame& frame) const override { frame.board(1, 1); }
};

TEST(Input, TapsBetweenTwoTicksKeepTheirOrderAndAreNeverHeld) {
    Tester<InputLogGame> tester;
    tester.tap(Action::Primary).tap(Action::Up).run(2);
    EXPECT_EQ(tester.game().log, "AaUu..");
}

TEST(Input, RedundantPressesAndReleasesAreIgnored) {
    Tester<InputLogGame> tester;
    tester.release(Action::Primary).run().press(Action::Primary).run().press(Action::Primary).run();
    EXPECT_EQ(tester.game().log, ".A++");
}

TEST(Input, OnlyDeclaredActionsAutoRepeat) {
    Tester<InputLogGame> tester;
    tester.press(Action::Left).press(Action::Right).run(9);
    EXPECT_EQ(tester.game().log, "LR....L..L..L.");
}

TEST(Input, APressDoesNotRepeatDuringItsSuppressionTicks) {
    detail::InputStateBuilder builder({{Action::Down, 1, 1}});
    builder.setAction(Action::Down, 0, true, 3);
    std::string presses;
    for (int tick = 0; tick < 6; ++tick) {
        builder.dispatchTick([&](const abi::InputState& state) {
            presses += Input(state).pressed(Action::Down) ? 'D' : '.';
        });
    }
    EXPECT_EQ(presses, "D...DD");
}

} // namespace
} // namespace arcade
