#include "tests/support/TerminalSession.hpp"

#include <gmock/gmock.h>

namespace arcade::rig {
namespace {

TEST(SessionControl, PlayersThreeAndFourHaveKeysAndRestartAsksFirst) {
    const TempHome home;
    TerminalSession session(home, getTestModulePath("party"));
    ASSERT_TRUE(session.waitFor("Log:"));
    session.type("ijklou845609");
    ASSERT_TRUE(session.waitFor("Log:3U3L3D3R3A3S4U4L4D4R4A4S"));

    for (const char* cancelKey : {keys::enter, "m"}) {
        session.type("rr");
        ASSERT_TRUE(session.waitFor("Restart?"));
        session.type(cancelKey);
        ASSERT_TRUE(session.waitUntil([&] {
            return !session.screen().contains("Restart?") &&
                   session.screen().contains("Log:3U3L3D3R3A3S4U4L4D4R4A4S");
        }));
    }
    session.type("r");
    ASSERT_TRUE(session.waitFor("Restart?"));
    session.type(std::string(keys::down) + keys::enter);
    EXPECT_TRUE(session.waitFor("Log: "));
}

TEST(SessionControl, AGameCanTurnRewindOff) {
    const TempHome home;
    TerminalSession session(home, getTestModulePath("party"));
    ASSERT_TRUE(session.waitFor("Help"));
    EXPECT_THAT(session.screen(), testing::Not(testing::HasSubstr("Rewind")));
    session.type("o");
    ASSERT_TRUE(session.waitFor("Log:3A"));
    session.type("\x7f");
    ASSERT_TRUE(session.waitFor("This game has no"));
    session.type("0");
    EXPECT_TRUE(session.waitFor("Log:3A4A"));
}

} // namespace
} // namespace arcade::rig
