#include "InputFixture.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <string>
#include <string_view>

namespace arcade {
namespace {

/// What a terminal sends for a key that is held after it was pressed.
void sendAutoRepeat(InputFixture& input, std::string_view key, Duration delay = 500ms,
                    int count = 60) {
    input.advanceTime(delay);
    for (int sent = 0; sent < count; ++sent) {
        input.tapKey(key);
        input.advanceTime(30ms);
    }
}

TEST(KeyHoldDetector, ATapIsHeldBrieflyOrUntilAnotherKey) {
    InputFixture input;
    input.tapKey("Up");
    input.advanceTime(KeyHoldDetector::holdTime - 1ms);
    EXPECT_EQ(input.drainEvents(), "+up");
    input.tapKey("Left");
    input.advanceTime(KeyHoldDetector::holdTime);
    EXPECT_EQ(input.drainEvents(), "-up +left -left");
}

TEST(KeyHoldDetector, EveryTapCountsAtAnySteadyPace) {
    for (const std::string action : {"up", "pause"}) {
        for (const Duration gap : {0ms, 10ms, 40ms, 100ms, 150ms, 300ms, 2000ms}) {
            InputFixture input;
            for (int count = 0; count < 3; ++count) {
                input.tapKey(action == "up" ? "Up" : "P");
                input.advanceTime(gap);
            }
            input.advanceTime(1s);
            const std::string tapKey = fmt::format("+{0} -{0}", action);
            EXPECT_EQ(input.drainEvents(), joinStrings({tapKey, tapKey, tapKey}, " "))
                << gap / 1ms << " ms";
        }
    }
}

TEST(KeyHoldDetector, AutoRepeatIsOneHoldDespiteStallsAndBursts) {
    InputFixture input;
    input.tapKey("Up");
    sendAutoRepeat(input, "Up");
    input.advanceTime(80ms);
    input.tapKey("Up");
    input.tapKey("Up");
    sendAutoRepeat(input, "Up", 30ms);
    EXPECT_EQ(input.drainEvents(), "+up -up +up");
    sendAutoRepeat(input, "Up", 120ms);
    input.advanceTime(KeyHoldDetector::holdTime);
    EXPECT_EQ(input.drainEvents(), "-up +up -up");
}

TEST(KeyHoldDetector, ASecondTapOfAMoveDoesNotWait) {
    InputFixture input;
    input.tapKey("Up");
    input.advanceTime(300ms);
    input.tapKey("Up");
    EXPECT_EQ(input.drainEvents(), "+up -up +up");
}

TEST(KeyHoldDetector, AHeldHotkeyActsOnce) {
    InputFixture input;
    input.tapKey("P");
    sendAutoRepeat(input, "P");
    // The connection stalls, and what was held up arrives at once.
    input.advanceTime(400ms);
    for (int count = 0; count < 13; ++count) {
        input.tapKey("P");
    }
    sendAutoRepeat(input, "P", 30ms);
    input.advanceTime(1s);
    EXPECT_EQ(input.drainEvents(), "+pause -pause");
}

struct RepeatRate {
    Duration delay, interval;
};

/// The defaults and limits of GNOME, KDE, Xfce, X.org, macOS, Windows and the Linux console.
constexpr RepeatRate desktopRates[] = {
    {100ms, 10ms},  {150ms, 20ms}, {200ms, 5ms},   {225ms, 30ms},  {250ms, 33ms},  {250ms, 100ms},
    {500ms, 30ms},  {500ms, 83ms}, {600ms, 40ms},  {660ms, 40ms},  {1800ms, 90ms}, {2000ms, 100ms},
    {5000ms, 40ms}, {100ms, 70ms}, {500ms, 180ms}, {250ms, 400ms}, {1000ms, 500ms}};

/// Holds `key` for 40 repeats with up to 2 ms of jitter, and returns the number of presses.
std::ptrdiff_t countPressesOfHold(InputFixture& input, std::string_view key, RepeatRate rate) {
    input.tapKey(key);
    input.advanceTime(rate.delay);
    for (int index = 0; index < 40; ++index) {
        input.tapKey(key);
        input.advanceTime(rate.interval + (index % 3 - 1) * 1ms);
    }
    input.advanceTime(10s);
    return std::ranges::count(input.drainEvents(), '+');
}

TEST(KeyHoldDetector, DetectsAHoldAtEveryDesktopRate) {
    for (const RepeatRate rate : desktopRates) {
        SCOPED_TRACE(
            fmt::format("delay {} ms, interval {} ms", rate.delay / 1ms, rate.interval / 1ms));
        InputFixture screenshot, pause, move;
        EXPECT_EQ(countPressesOfHold(screenshot, "F12", rate), 1);
        // At a rate that a player can tap, the first hold has to prove itself.
        const bool isSlow =
            rate.interval > std::min(rate.delay * 2 / 3, KeyHoldDetector::shortDeferral);
        EXPECT_EQ(countPressesOfHold(pause, "P", rate), isSlow ? 5 : 1);
        EXPECT_EQ(countPressesOfHold(move, "Up", rate),
                  rate.interval > KeyHoldDetector::fastInterval ? 5 : 2);
        move.swapDisplay();
        EXPECT_EQ(countPressesOfHold(move, "P", rate), 1);
        EXPECT_EQ(countPressesOfHold(move, "Left", rate), 2);
    }
}

TEST(KeyHoldDetector, CountsEveryTapOfAnUnevenRhythm) {
    constexpr Duration gaps[] = {700ms, 160ms, 148ms, 171ms, 155ms, 157ms,
                                 140ms, 420ms, 180ms, 166ms, 1s};
    for (const char* key : {"Up", "P", "F3", "F12"}) {
        InputFixture input;
        for (const Duration gap : gaps) {
            input.tapKey(key);
            input.advanceTime(std::string_view(key) == "F12" ? 2 * gap + (gap == 157ms ? 20ms : 0ms)
                                                             : gap);
        }
        EXPECT_EQ(std::ranges::count(input.drainEvents(), '+'), std::ssize(gaps)) << key;
    }
}

TEST(KeyHoldDetector, AKeyHeldIntoAMenuChoosesNothing) {
    InputFixture input;
    input.tapKey("Enter");
    input.mapper.setMode(makeMenuMode());
    sendAutoRepeat(input, "Enter");
    EXPECT_EQ(input.drainEvents(), "+accept -accept");
}

TEST(KeyHoldDetector, MenusMoveWithTheTerminalsOwnRepeats) {
    InputFixture input(makeMenuMode());
    input.tapKey("Down");
    sendAutoRepeat(input, "Down", 500ms, 3);
    input.advanceTime(1s);
    EXPECT_EQ(input.drainEvents(), "+down -down +down *down *down -down");
}

TEST(KeyHoldDetector, TheKeyThatSwappedToTheTerminalCountsAgainOnlyAsATap) {
    for (const bool held : {true, false}) {
        InputFixture input;
        input.pressKey("F6");
        input.swapDisplay();
        input.drainEvents();
        sendAutoRepeat(input, "F6", 20ms, held ? 100 : 1);
        input.advanceTime(1s);
        EXPECT_EQ(input.drainEvents(), held ? "" : "+next_display -next_display");
    }
}

} // namespace
} // namespace arcade
