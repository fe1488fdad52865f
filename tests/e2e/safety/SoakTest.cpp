#include "tests/support/TerminalSession.hpp"
#include "tests/support/XServer.hpp"

#include <arcade/Color.hpp>
#include <arcade/Random.hpp>

#include <iostream>

namespace arcade::rig {
namespace {

struct Usage {
    long kibibytes, threads, descriptors, children;
};

/// Cycles through the three displays, with another game and some random keys on each.
class Soak : public testing::Test {
protected:
    void cycleDisplays() {
        ASSERT_TRUE(waitForTerminalDisplay(true));
        ASSERT_NO_FATAL_FAILURE(playAndSwap(false));
        unsigned long window = 0;
        for (int count = 0; count < 2; ++count) {
            ASSERT_TRUE(session.waitUntil([&] {
                const unsigned long now = server.window();
                return now != 0 && now != window;
            }));
            // A window takes keys once it has drawn.
            ASSERT_TRUE(server.waitFor(rgb(Color::White)) && server.focusWindow(window));
            window = server.window();
            ASSERT_TRUE(waitForTerminalDisplay(false));
            ASSERT_TRUE(session.waitUntil([&] { return bool(session.isStateRestored()); }));
            ASSERT_NO_FATAL_FAILURE(playAndSwap(true));
        }
        ASSERT_TRUE(waitForTerminalDisplay(true));
    }

    [[nodiscard]] Usage readUsage() const {
        const Path process = "/proc/" + std::to_string(session.host().id());
        const std::string status = home.read(process / "status");
        return {parseNumberAfter(status, "VmRSS:"), parseNumberAfter(status, "Threads:"),
                std::distance(std::filesystem::directory_iterator(process / "fd"), {}),
                std::ssize(listChildProcesses(session.host().id()))};
    }

    TempHome home;
    XServer server;
    TerminalSession session{server.on(home.arcade({"ncurses", "--game", "pacman"}))};

private:
    struct Key {
        const char *bytes, *name;
    };

    /// A game may hide the sidebar, so no one text is always on the screen.
    [[nodiscard]] testing::AssertionResult waitForTerminalDisplay(bool isOpen) {
        return session.waitUntil(
            [&] { return (std::ranges::count(session.screen(), '\n') > 15) == isOpen; });
    }

    void pressKeys(const std::vector<Key>& presses, bool inWindow) const {
        Arguments names{"key", "--delay", "1"};
        std::string bytes;
        for (const Key& key : presses) {
            names.emplace_back(key.name);
            bytes += key.bytes;
        }
        inWindow ? server.xdotool(names) : session.type(bytes);
    }

    void playAndSwap(bool inWindow) {
        // None of these can choose Quit or another display in a menu.
        constexpr Key safeKeys[] = {{keys::up, "Up"},     {keys::down, "Down"},
                                    {keys::left, "Left"}, {keys::right, "Right"},
                                    {"\t", "Tab"},        {keys::backspace, "BackSpace"},
                                    {keys::f8, "F8"},     {"p", "p"}};
        const std::vector<pid_t> before = listChildProcesses(session.host().id());
        pressKeys({{keys::f7, "F7"}}, inWindow);
        ASSERT_TRUE(session.waitUntil([&] {
            const std::vector<pid_t> now = listChildProcesses(session.host().id());
            return now.size() == 1 && !std::ranges::contains(before, now[0]);
        }));
        std::vector<Key> presses(6);
        std::ranges::generate(presses,
                              [&] { return safeKeys[random_.below(std::size(safeKeys))]; });
        presses.push_back({keys::f6, "F6"});
        pressKeys(presses, inWindow);
    }

    Random random_{1};
};

// ARCADE_SOAK is the number of display swaps, and so of game switches.
TEST_F(Soak, LeaksNoMemoryDescriptorThreadOrChild) {
#ifdef __SANITIZE_ADDRESS__
    GTEST_SKIP() << "the sanitizer holds on to freed memory";
#endif
    const char* requested = std::getenv("ARCADE_SOAK");
    const long swaps = requested != nullptr ? std::strtol(requested, nullptr, 10) : 15;
    const auto report = [&](long done) {
        const Usage now = readUsage();
        std::cout << done << " swaps: " << now.kibibytes << " KiB, " << now.threads << " threads, "
                  << now.descriptors << " descriptors, " << now.children << " children\n"
                  << std::flush;
        return now;
    };
    for (int warmUpCount = 0; warmUpCount < 2; ++warmUpCount) {
        ASSERT_NO_FATAL_FAILURE(cycleDisplays());
    }
    const Usage first = report(0);
    long done = 0;
    while (done < swaps) {
        ASSERT_NO_FATAL_FAILURE(cycleDisplays());
        done += 3;
        if (done % 150 == 0) {
            report(done);
        }
    }
    // Under 0.5 MiB a swap, even for the default count.
    constexpr long maxGrowthKibibytes = 7L * 1024;
    // Sound, and so its thread and descriptors, may not have started at the first sample.
    EXPECT_TRUE(session.waitUntil([&] {
        const Usage now = readUsage();
        return now.threads <= first.threads + 2 && now.descriptors <= first.descriptors + 2 &&
               now.children == 1 && now.kibibytes < first.kibibytes + maxGrowthKibibytes;
    }));
    report(done);
    EXPECT_EQ(session.quit(), 0);
}

} // namespace
} // namespace arcade::rig
