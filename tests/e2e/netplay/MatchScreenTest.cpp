#include "tests/support/HostedMatch.hpp"
#include "tests/support/LossyRelay.hpp"
#include "tests/support/TerminalSession.hpp"
#include "tests/support/XServer.hpp"

#include <arcade/Color.hpp>

#include <gmock/gmock.h>

namespace arcade::rig {
namespace {

/// A host in a terminal, in the lobby of a game for two.
class MatchScreenTest : public testing::Test {
protected:
    static void clickText(TerminalSession& session, const char* text) {
        ASSERT_TRUE(session.waitFor(text));
        session.click(session.find(text).value_or(Point{}));
    }

    TempHome hostHome, guestHome;
    Path game = getTestModulePath("duel");
    TerminalSession host{makeHostCommand(hostHome, {game, "ncurses"})};
    std::string invite = waitForInvite(hostHome);
};

TEST_F(MatchScreenTest, AGuestJoinsFromTheMenuGetsTheGamePausesAndPlaysARematch) {
    const LossyRelay relay(invite);
    ASSERT_TRUE(host.waitFor(invite));
    TerminalSession guest(guestHome.arcade({"ncurses", "--player", "Ada"}));
    clickText(guest, "Join");
    ASSERT_TRUE(guest.waitFor("invite"));
    guest.type(relay.getInvite() + keys::enter);
    clickText(guest, "Download and play");
    clickText(guest, "Ready");
    ASSERT_TRUE(host.waitFor("ms   ready"));
    EXPECT_THAT(host.screen(), testing::HasSubstr("Ada"));
    host.type(keys::enter);

    ASSERT_TRUE(guest.waitFor("Log:"));
    guest.type(keys::up);
    ASSERT_TRUE(host.waitFor("Log:2U"));
    guest.type("p");
    ASSERT_TRUE(host.waitFor("Paused by Ada"));
    host.type("p");
    ASSERT_TRUE(host.waitForNo("Paused by"));
    host.type("x");
    ASSERT_TRUE(guest.waitFor("The duel is over"));
    clickText(guest, "Rematch");
    clickText(host, "Rematch");
    ASSERT_TRUE(guest.waitFor("Save:Log:2U1S"));

    EXPECT_EQ(host.quit(), 0);
    ASSERT_TRUE(guest.waitFor("The host has left"));
    EXPECT_EQ(guest.quit(), 0);
    EXPECT_THAT(findFiles(hostHome.data(), ".save"), testing::SizeIs(1));
    EXPECT_THAT(findFiles(guestHome.data(), ".save"), testing::IsEmpty());
    EXPECT_THAT(findFiles(guestHome.data(), ".arcrec"), testing::SizeIs(2));
}

TEST_F(MatchScreenTest, AGuestInAWindowSwapsDisplayAndTheHostPlaysOnWhenItIsKilled) {
    const XServer server;
    const Process guest(server.on(guestHome.arcade({"join", invite, "sdl2", "--game", game})));
    ASSERT_TRUE(server.waitFor(rgb(Color::White)) && server.focusWindow());
    server.key("Return");
    ASSERT_TRUE(host.waitFor("ms   ready"));
    host.type(keys::enter);
    ASSERT_TRUE(host.waitFor("Log:"));
    const auto pressUntilLogged = [&](const char* key, const char* text) {
        return host.waitUntil([&] {
            server.key(key);
            return host.screen().contains(text);
        });
    };
    ASSERT_TRUE(pressUntilLogged("Down", "2D"));

    const unsigned long window = server.window();
    server.key("F6");
    ASSERT_TRUE(server.focusWindow(window) && server.waitFor(rgb(Color::White)));
    ASSERT_TRUE(pressUntilLogged("Left", "2L"));

    guest.signal(SIGKILL);
    ASSERT_TRUE(host.waitFor("dropped"));
    clickText(host, "Play on");
    ASSERT_TRUE(host.waitForNo("dropped"));
    host.type("x");
    EXPECT_TRUE(host.waitFor("The duel is over"));
}

} // namespace
} // namespace arcade::rig
