#include "InputFixture.hpp"

#include <memory>
#include <string>
#include <utility>

namespace arcade {
namespace {

using enum DeviceEvent::Kind;

TEST(InputMapper, KeepsTapsInOrderAndAnEmptyQueueIsHarmless) {
    InputFixture input;
    EXPECT_EQ(input.drainEvents(), "");
    input.releaseKey("Down");
    for (const char* key : {"Up", "Left", "Up"}) {
        input.pressKey(key);
        input.releaseKey(key);
    }
    EXPECT_EQ(input.drainEvents(), "+up -up +left -left +up -up");
}

TEST(InputMapper, ReleasesAnActionWithItsLastBinding) {
    InputFixture input;
    input.pressKey("W");
    input.pressKey("Up");
    input.sendEvent(PadPress, "Pad:DPadUp");
    input.releaseKey("W");
    input.sendEvent(PadRelease, "Pad:DPadUp");
    EXPECT_EQ(input.drainEvents(), "+up");
    EXPECT_TRUE(input.mapper.isHeld({Command::Up}));
    input.releaseKey("Ctrl+Up");
    EXPECT_EQ(input.drainEvents(), "-up");
}

TEST(InputMapper, RepeatsMovesInMenusAndNothingElse) {
    for (const char* key : {"Down", "Enter", "F6"}) {
        InputFixture menu(makeMenuMode());
        InputFixture play;
        for (InputFixture* input : {&menu, &play}) {
            input->pressKey(key);
            input->drainEvents();
            input->sendEvent(KeyRepeat, key);
            input->advanceTime(InputMapper::repeatDelay + InputMapper::repeatInterval);
        }
        EXPECT_EQ(menu.drainEvents(), std::string(key) == "Down" ? "*down *down" : "");
        EXPECT_EQ(play.drainEvents(), "");
    }
}

TEST(InputMapper, ConfiguresKeyRepeatAndTextRepeatSeparately) {
    for (const bool keys : {true, false}) {
        InputMode mode = makeMenuMode();
        mode.typing = Typing::On;
        InputFixture input(mode);
        input.mapper.configure({.keyRepeat = keys, .textRepeat = !keys});
        for (const auto kind : {KeyPress, KeyRepeat}) {
            input.sendEvent(kind, "a");
            input.sendEvent({Text, 'a'});
        }
        input.pressKey("Down");
        input.advanceTime(InputMapper::repeatDelay);
        EXPECT_EQ(input.drainEvents(), keys ? "'a +down *down" : "'a 'a +down");
    }
}

TEST(InputMapper, TypingFiresNoLetterHotkey) {
    InputMode mode = makeMenuMode();
    mode.typing = Typing::On;
    InputFixture input(mode);
    for (const char32_t letter : std::u32string(U"gm é")) {
        input.sendEvent({KeyPress, letter});
        input.sendEvent({Text, letter});
    }
    input.pressKey("Backspace");
    input.pressKey("Ctrl+Q");
    EXPECT_EQ(input.drainEvents(), "'g 'm '  ?É 'é '\b +quit");
}

TEST(InputMapper, AKeyThatOpensATextFieldTypesNothingInIt) {
    InputMode mode = makeMenuMode();
    InputFixture input(mode);
    input.pressKey("Space");
    mode.typing = Typing::On;
    input.mapper.setMode(mode);
    input.sendEvent({Text, ' '});
    input.sendEvent(KeyRepeat, "Space");
    input.sendEvent({Text, ' '});
    EXPECT_EQ(input.drainEvents(), "+action");
}

TEST(InputMapper, WhatIsHeldIntoAnotherScreenDoesNothingThere) {
    InputFixture input;
    input.pressKey("Space");
    input.pressKey("Down");
    input.mapper.setMode(makeMenuMode());
    input.sendEvent(KeyRepeat, "Space");
    input.advanceTime(1s);
    input.releaseKey("Space");
    EXPECT_EQ(input.drainEvents(), "+action +down -action -down");
    input.pressKey("Space");
    EXPECT_EQ(input.drainEvents(), "+action");
}

TEST(InputMapper, LosingFocusOrAPadReleasesEverything) {
    for (const auto loss : {FocusLost, PadRemoved}) {
        InputFixture input;
        input.pressKey("Left");
        input.sendEvent(MousePress, "Mouse:Right");
        input.moveAxis(PadAxis::LeftY, 1);
        input.drainEvents();
        input.sendEvent({loss});
        input.releaseKey("Left");
        EXPECT_EQ(input.drainEvents(), "-down -second -left interrupted");
    }
}

TEST(InputMapper, AClickIsOneEventInEveryMode) {
    InputMode capturing = makeMenuMode();
    capturing.captures = true;
    const InputMode rebound{std::make_shared<Keymap>(Keymap::forMenus({{"pause", {leftButton}}}))};
    for (const auto& [mode, expected] : {std::pair{makeMenuMode(), "pointer click"},
                                         {rebound, "pointer click"},
                                         {makeGameMode(), "pointer +action"},
                                         {capturing, "pointer ?Mouse:Left"}}) {
        InputFixture input(mode);
        input.sendEvent(MousePress, "Mouse:Left");
        EXPECT_EQ(input.drainEvents(), expected);
    }
}

TEST(InputMapper, CapturesAnythingButReservedControls) {
    InputMode mode = makeMenuMode();
    mode.captures = true;
    InputFixture input(mode);
    for (const char* key : {"F6", "Ctrl+Q", "Escape", "Ctrl+C"}) {
        input.pressKey(key);
    }
    EXPECT_EQ(input.drainEvents(), "?F6 ?Ctrl+Q +menu +quit");
}

TEST(InputMapper, AddsUpFractionsOfANotch) {
    InputFixture input;
    for (const float notches : {0.5F, 0.25F, 0.25F, -2.0F, NAN}) {
        input.sendEvent({.kind = Wheel, .y = notches});
    }
    EXPECT_EQ(input.drainEvents(), "wheel1 wheel-2");
}

TEST(InputMapper, GivesEachPlayerAPadAndHalfTheKeyboard) {
    InputFixture input(makeGameMode(2));
    input.sendEvent(PadPress, "Pad:DPadUp", 1);
    input.sendEvent(PadPress, "Pad:DPadUp", 0);
    input.pressKey("A");
    input.pressKey("Left");
    input.pressKey("Q");
    EXPECT_EQ(input.drainEvents(), "+2:up +up +2:left +left +2:hold");
}

TEST(AnalogStickMapper, PressPastTheDeadZoneAndDoNotChatterOnItsEdge) {
    InputFixture input;
    input.mapper.configure({.deadZone = 0.3F});
    input.moveAxis(PadAxis::LeftX, 0.29F);
    EXPECT_EQ(input.drainEvents(), "");
    for (const float value : {0.31F, 0.29F, 0.31F, 0.25F}) {
        input.moveAxis(PadAxis::LeftX, value);
    }
    EXPECT_EQ(input.drainEvents(), "+right");
    input.moveAxis(PadAxis::LeftX, 0.2F);
    EXPECT_EQ(input.drainEvents(), "-right");
}

TEST(AnalogStickMapper, PointAlongTheClearlyStrongerAxis) {
    InputFixture input;
    input.moveAxis(PadAxis::LeftX, -0.7F);
    input.moveAxis(PadAxis::LeftY, -0.75F);
    EXPECT_EQ(input.drainEvents(), "+left");
    input.moveAxis(PadAxis::LeftY, -1);
    input.moveAxis(PadAxis::LeftTrigger, 1);
    EXPECT_EQ(input.drainEvents(), "-left +up +rewind");
}

} // namespace
} // namespace arcade
