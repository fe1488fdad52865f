#include "TerminalDisplayFixture.hpp"
#include "tests/support/XServer.hpp"

#include <fcntl.h>

#include <cstdint>
#include <string>

namespace arcade {
namespace {

using KittyTerminal = TerminalDisplayFixture;

TEST_F(KittyTerminal, ReportsReleasesRussianKeysAndTheMouseAndShowsImages) {
    const rig::TempHome home;
    const rig::XServer server(rig::XServer::Manager::Openbox);
    // The server gives the test keyboard its own layout on first use.
    server.key("Shift_L");
    ASSERT_EQ(rig::run(server.on(home.command({"setxkbmap", "ru"}))).status, 0);
    const rig::Process kitty(server.on(
        home.command({"kitty", "--config", "NONE", "sh", "-c", "tty >name; exec sleep 120"})));
    ASSERT_TRUE(rig::waitForCondition([&] { return home.read("name").ends_with('\n'); }))
        << kitty.err();
    std::string name = home.read("name");
    name.pop_back();
    const rig::Descriptor device(::open(name.c_str(), O_RDWR | O_NOCTTY | O_CLOEXEC), "open");
    ASSERT_EQ(open({{"TERM", "xterm-kitty"}}, device.get()), "");
    ASSERT_TRUE(server.focusWindow());

    display->drawRect({0, 0, 10, 5}, Color::Yellow, Color::Default);
    display->present();
    constexpr std::uint32_t xtermGold = 0xffd700;
    ASSERT_TRUE(pumpUntil([&] { return server.picture().count(xtermGold) > 0; }));
    // Keys are taps until kitty has enabled the protocol.
    ASSERT_TRUE(pumpUntil([&] { return server.key("Up"), eventLog.ends_with("release:Up"); }));

    const std::string keycodeOfW = "25";
    server.xdotool({"key", "Escape", keycodeOfW, "ctrl+Left"});
    server.movePointer({2, 2});
    server.click(3);
    EXPECT_TRUE(pumpUntil([&] { return eventLog.ends_with("down2@0,0 up2@0,0"); }));
    EXPECT_THAT(eventLog, testing::ContainsRegex("press:Escape .*release:Escape symbol:#1094 "
                                                 "press:w text:#1094 .*release:w press:Ctrl.Left"));

    // Only an image has the palette's exact colours.
    const Look cells[] = {Tile::Block, Look(Tile::Block, Color::Blue)};
    const Sprite sprite{subcells / 2, 0, subcells / 2, Look(Tile::Block, Color::Pink)};
    const Board board{
        .width = 2, .height = 1, .cells = cells, .sprites = &sprite, .spriteCount = 1};
    const auto countPixels = [&](Color color) { return server.picture().count(rgb(color)); };
    display->drawGrid({0, 0, 40, 10}, board);
    display->present();
    EXPECT_TRUE(
        pumpUntil([&] { return countPixels(Color::Pink) > 0 && countPixels(Color::Blue) > 0; }));
    display->drawGrid({0, 0, 40, 10}, board);
    display->drawRect({20, 0, 20, 10}, Color::Yellow, Color::Default);
    display->present();
    EXPECT_TRUE(pumpUntil([&] { return countPixels(Color::Blue) == 0; }));
    EXPECT_GT(countPixels(Color::Pink), 0);
    close();
    EXPECT_TRUE(rig::waitForCondition([&] { return countPixels(Color::Pink) == 0; }));
}

} // namespace
} // namespace arcade
