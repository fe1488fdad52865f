#include "TerminalDisplayFixture.hpp"

#include <fcntl.h>
#include <malloc.h>

#include <clocale>
#include <csignal>
#include <cstddef>
#include <filesystem>
#include <iterator>
#include <string>

namespace arcade {
namespace {

using testing::HasSubstr;
using testing::Not;

class TerminalConnection : public TerminalDisplayFixture {
protected:
    testing::AssertionResult presentHello() {
        display->drawText({0, 0}, "hello", Color::Yellow, Color::Navy);
        return presentAndWaitFor("hello");
    }

    /// A frame in which every cell differs from the one before.
    void presentNoise(int number) {
        for (int index = 0; index < 80 * 24; ++index) {
            const char letter[] = {static_cast<char>('a' + (index * 7 + number) % 26), 0};
            display->drawText({index % 80, index / 80}, letter,
                              static_cast<Color>(1 + (index / 8 + number) % 15), Color::Default);
        }
        display->drawText({0, 0}, ("picture " + std::to_string(number) + ".").c_str(), Color::White,
                          Color::Default);
        display->present();
    }

    void expectFramesSkipped() {
        for (int number = 0; number < 100; ++number) {
            presentNoise(number);
            drainEvents();
        }
        terminal.type("\021");
        EXPECT_TRUE(rig::waitForCondition([&] { return drainEvents(), eventLog == "Ctrl+q"; }));
        EXPECT_TRUE(pumpUntil([&] { return terminal.screen().starts_with("picture 99."); }));
    }
};

TEST_F(TerminalConnection, RejectsANonTerminalWithoutWritingToIt) {
    const rig::Descriptor null(::open("/dev/null", O_RDWR), "open");
    EXPECT_THAT(open({}, null.get()), HasSubstr("not a terminal"));
    EXPECT_THAT(open({{"TERM", "dumb"}}), HasSubstr("TERM=dumb"));
    close();
    EXPECT_TRUE(terminal.isStateRestored());
    EXPECT_EQ(terminal.output(), "");
}

TEST_F(TerminalConnection, WorksUnderAnyCommonOrUnknownName) {
    for (const char* name :
         {"", "no-such-terminal", "xterm", "tmux-256color", "screen", "linux", "vt100"}) {
        ASSERT_EQ(open({{"TERM", name}, {"LINES", "5"}, {"COLUMNS", "3"}}), "") << name;
        EXPECT_EQ(display->size(), (Point{80, 24}));
        EXPECT_TRUE(presentHello()) << name;
        close();
        EXPECT_TRUE(terminal.isStateRestored()) << name;
    }
}

TEST_F(TerminalConnection, ControlKeysArriveAsKeysAndEscapeNeedsNoOtherByte) {
    ASSERT_EQ(open(), "");
    ASSERT_TRUE(presentHello());
    terminal.type("\003\032\021\023\r\n\033");
    EXPECT_TRUE(waitForEvents("Ctrl+c Ctrl+z Ctrl+q Ctrl+s Enter Ctrl+j Escape"));
}

TEST_F(TerminalConnection, AStillScreenWritesNothingAndSetsNoTimer) {
    ASSERT_EQ(open(), "");
    ASSERT_TRUE(presentHello());
    terminal.type("\r");
    ASSERT_TRUE(waitForEvents("Enter"));
    const std::string before = terminal.output();
    ASSERT_TRUE(presentHello());
    terminal.type("\r");
    ASSERT_TRUE(waitForEvents("Enter Enter"));
    EXPECT_EQ(terminal.output(), before);
    EXPECT_EQ(display->wait().milliseconds, -1);
}

TEST_F(TerminalConnection, TracksTheTerminalSize) {
    ASSERT_EQ(open(), "");
    ASSERT_TRUE(presentHello());
    terminal.resize({100, 30});
    ASSERT_TRUE(waitForEvents("redraw"));
    EXPECT_EQ(display->size(), (Point{100, 30}));
    display->drawText({97, 29}, "ends", Color::White, Color::Default);
    EXPECT_TRUE(presentAndWaitFor(std::string(29, '\n') + "\n" + std::string(97, ' ') + "end"));
}

TEST_F(TerminalConnection, AHangUpIsReportedOnceAndEndsPolling) {
    ASSERT_EQ(open(), "");
    terminal.hangUp();
    EXPECT_TRUE(rig::waitForCondition([&] { return drainEvents(), eventLog == "lost"; }));
    EXPECT_EQ(display->wait().descriptor, -1);
    EXPECT_EQ(display->wait().milliseconds, -1);
}

TEST_F(TerminalConnection, TheKittyProtocolIsUsedOnlyWhereOffered) {
    ASSERT_EQ(open(), "");
    ASSERT_TRUE(presentHello());
    EXPECT_THAT(terminal.output(), Not(HasSubstr("\033[>")));
    terminal.type("\033[?0u");
    ASSERT_TRUE(pumpUntil([&] { return terminal.output().ends_with("\033[>31u\033[?u"); }));
    terminal.type("\033[?31u\033[A\033[1;1:3A");
    EXPECT_TRUE(waitForEvents("press:Up release:Up"));
    close();
    EXPECT_TRUE(terminal.isStateRestored());
}

TEST_F(TerminalConnection, RescueRestoresTheTerminal) {
    terminal.start({{"echo", "before"}});
    ASSERT_EQ(terminal.waitForExit(), 0);
    ASSERT_EQ(open(), "");
    ASSERT_TRUE(presentHello());
    terminal.type("\033[<35;4;4Mleft over");
    runWhilePumping([&] { display->rescue(); });
    EXPECT_TRUE(terminal.isStateRestored());
    EXPECT_EQ(terminal.screen(), "before");
}

TEST_F(TerminalConnection, ASlowTerminalGetsOnlyTheLatestFrame) {
    ASSERT_EQ(open(), "");
    ASSERT_TRUE(presentHello());
    terminal.type("\r");
    ASSERT_TRUE(waitForEvents("Enter"));
    eventLog.clear();
    expectFramesSkipped();
    EXPECT_LT(terminal.output().size(), 20'000U) << "one frame is about 5,000 bytes";
}

TEST_F(TerminalConnection, ATerminalThatNeverReadsDoesNotBlock) {
    ASSERT_EQ(open(), "");
    expectFramesSkipped();
}

TEST_F(TerminalConnection, LeaksNothingAcrossRepeatedOpens) {
    const auto countDescriptors = [] {
        return std::distance(std::filesystem::directory_iterator("/proc/self/fd"), {});
    };
    const auto reopenDisplay = [&](int times) {
        for (int round = 0; round < times; ++round) {
            ASSERT_EQ(open(), "");
            ASSERT_TRUE(presentHello());
            close();
        }
    };
    const auto getHeapUsage = [&] { return mallinfo2().uordblks - terminal.output().capacity(); };
    reopenDisplay(10);
    const auto descriptorsBefore = countDescriptors();
    const std::size_t heapBefore = getHeapUsage();
    reopenDisplay(100);
    EXPECT_EQ(countDescriptors(), descriptorsBefore);
    // ncurses 6.6 itself leaks 3.6 kB for each newterm(). One leaked frame would be 23 kB.
    EXPECT_LT(static_cast<std::ptrdiff_t>(getHeapUsage() - heapBefore), 100 * 4'000);
    EXPECT_STREQ(std::setlocale(LC_NUMERIC, nullptr), "C");
    for (const int number : {SIGINT, SIGTERM, SIGTSTP, SIGWINCH}) {
        EXPECT_EQ(std::signal(number, SIG_DFL), SIG_DFL) << number;
    }
}

} // namespace
} // namespace arcade
