// Properties of any stream of device events.

#include "InputFixture.hpp"

#include <rapidcheck.h>

#include <algorithm>
#include <cstdint>
#include <set>
#include <string>
#include <vector>

namespace arcade {
namespace {

int generateBelow(int limit) {
    return *rc::gen::resize(100, rc::gen::inRange(0, limit));
}

/// Any event but a loss of focus, sensible or not, or a wait, a swap or a change of screen.
void sendRandomEvent(InputFixture& input) {
    using enum DeviceEvent::Kind;
    constexpr const char* keys[] = {"Up", "W", "Shift+W", "Space", "Enter", "P", "Backspace", "Q"};
    const auto pad = static_cast<std::uint8_t>(generateBelow(3));
    const auto code = static_cast<std::uint32_t>(generateBelow(16));
    switch (generateBelow(10)) {
    case 0: return input.sendEvent({generateBelow(2) == 0 ? MousePress : MouseRelease, code % 3});
    case 1: return input.sendEvent({generateBelow(2) == 0 ? PadPress : PadRelease, code, 0, pad});
    case 2:
        return input.sendEvent(
            {PadMove, code % 7, 0, pad, static_cast<float>(generateBelow(21) - 10) / 10});
    case 3: return input.advanceTime(generateBelow(400) * 1ms);
    case 4: {
        InputMode mode =
            generateBelow(3) == 0 ? makeMenuMode() : makeGameMode(1 + generateBelow(2));
        mode.typing = generateBelow(4) == 0 ? Typing::On : Typing::Off;
        return input.mapper.setMode(mode);
    }
    case 5:
        return code == 0 ? input.swapDisplay()
                         : input.sendEvent({code == 1 ? PadRemoved : Text, 'w'});
    default:
        return input.sendEvent(static_cast<DeviceEvent::Kind>(generateBelow(4)), keys[code % 8]);
    }
}

/// Reads the queue into the names of what is held. Presses and releases must alternate.
void trackHeldActions(InputFixture& input, std::set<std::string>& held) {
    for (const std::string& word : splitText(input.drainEvents(), " ")) {
        if (word[0] == '+') {
            RC_ASSERT(held.insert(word.substr(1)).second);
        } else if (word[0] == '-') {
            RC_ASSERT(held.erase(word.substr(1)) == 1U);
        }
    }
}

TEST(RandomEventStream, BalancesPressesAndReleasesAndHoldsNothingAfterFocusIsLost) {
    EXPECT_TRUE(rc::check([] {
        InputFixture input;
        std::set<std::string> held;
        for (int step = generateBelow(80); step > 0; --step) {
            sendRandomEvent(input);
            trackHeldActions(input, held);
        }
        for (const std::string& name : listTargetNames(makeDuelGame())) {
            RC_ASSERT(input.mapper.isHeld(*parseTarget(name, makeDuelGame())) ==
                      held.contains(name));
        }
        input.sendEvent({DeviceEvent::Kind::FocusLost});
        trackHeldActions(input, held);
        RC_ASSERT(held.empty());
        input.advanceTime(10s);
        RC_ASSERT(input.drainEvents() == "");
    }));
}

TEST(RandomEventStream, LosesNoTapAndKeepsTheirOrder) {
    EXPECT_TRUE(rc::check([] {
        constexpr const char* keys[][2] = {{"Up", "up"}, {"A", "left"}, {"P", "pause"}};
        InputFixture window;
        InputFixture terminal;
        std::vector<std::string> expected;
        for (int step = generateBelow(40); step > 0; --step) {
            const auto& [key, action] = keys[generateBelow(3)];
            expected.push_back(std::string("+") + action + " -" + action);
            window.pressKey(key);
            window.releaseKey(key);
            terminal.tapKey(key);
            terminal.advanceTime(KeyHoldDetector::shortDeferral + 1ms + generateBelow(400) * 1ms);
        }
        terminal.advanceTime(1s);
        RC_ASSERT(window.drainEvents() == joinStrings(expected, " "));
        RC_ASSERT(terminal.drainEvents() == joinStrings(expected, " "));
    }));
}

TEST(RandomEventStream, StaysBoundedAndBalancedWhenUnread) {
    InputFixture input;
    input.pressKey("Left");
    for (std::uint32_t count = 0; count < 2000; ++count) {
        input.pressKey("Up");
        input.releaseKey("Up");
        input.sendEvent({DeviceEvent::Kind::PointerMove});
    }
    input.releaseKey("Left");
    const std::vector<std::string> words = splitText(input.drainEvents(), " ");
    EXPECT_LE(words.size(), InputMapper::maxQueuedEvents + 2);
    EXPECT_EQ(std::ranges::count(words, "+up"), std::ranges::count(words, "-up"));
    EXPECT_EQ(words.back(), "-left");
}

} // namespace
} // namespace arcade
