#pragma once

#include "Process.hpp"

#include <arcade/Point.hpp>

#include <gtest/gtest.h>
#include <termios.h>

#include <memory>

struct VTerm;

namespace arcade::rig {

/// What xterm sends for some keys.
namespace keys {
inline constexpr const char *up = "\033[A", *down = "\033[B", *right = "\033[C", *left = "\033[D";
inline constexpr const char *enter = "\r", *escape = "\033", *backspace = "\177";
inline constexpr const char *f1 = "\033OP", *f5 = "\033[15~", *f6 = "\033[17~", *f7 = "\033[18~";
inline constexpr const char *f8 = "\033[19~", *f12 = "\033[24~";
inline constexpr const char *ctrlC = "\003", *ctrlQ = "\021", *ctrlZ = "\032";
} // namespace keys

struct ScreenCell {
    /// UTF-8. Empty in the second cell of a wide character.
    std::string text;
    /// Indexes into the terminal's palette, or -1 for its default.
    int ink, paper;
    bool bold, reversed;
};

/// A pseudo-terminal with an emulator on its master side, which responds to terminal queries.
/// It reads only in pump() and in the calls that wait.
class Terminal {
public:
    explicit Terminal(Point size = {80, 24});
    ~Terminal();
    Terminal(const Terminal&) = delete;
    Terminal& operator=(const Terminal&) = delete;

    /// Kills any previous process and runs `command`. TERM defaults to xterm-256color.
    Process& start(Command command);
    /// The slave side, which programs use.
    [[nodiscard]] const Descriptor& device() const { return device_; }

    void type(std::string_view bytes) const;
    /// A left click on the zero-based `cell`.
    void click(Point cell) const;
    void resize(Point size);
    /// As when the terminal's window is closed.
    void hangUp() { master_ = {}; }

    /// Feeds pending output to the emulator. Reads at most `maxBytes`, so that it returns even if
    /// the program never stops writing.
    void pump(std::size_t maxBytes = 256 * 1024);
    [[nodiscard]] testing::AssertionResult waitUntil(const std::function<bool()>& condition,
                                                     Duration timeout = defaultTimeout);
    /// Both put the screen in their failure message.
    [[nodiscard]] testing::AssertionResult waitFor(std::string_view text,
                                                   Duration timeout = defaultTimeout);
    [[nodiscard]] testing::AssertionResult waitForNo(std::string_view text);
    /// As Process::wait(), for the program last started.
    [[nodiscard]] int waitForExit(Duration timeout = defaultTimeout);

    /// A line for each row, without trailing spaces or trailing empty rows.
    [[nodiscard]] std::string screen() const;
    [[nodiscard]] ScreenCell cell(Point position) const;
    /// The cell where `text` first starts.
    [[nodiscard]] std::optional<Point> find(std::string_view text) const;
    /// Every byte written to the terminal.
    [[nodiscard]] const std::string& output() const { return output_; }
    [[nodiscard]] termios settings() const;
    /// Compares settings, modes, keyboard protocol and colours with those at the start, and looks
    /// for unread input.
    [[nodiscard]] testing::AssertionResult isStateRestored();

private:
    [[nodiscard]] std::string readPendingInput() const;

    Point size_;
    Descriptor master_, device_;
    termios originalSettings_{};
    std::unique_ptr<VTerm, void (*)(VTerm*)> emulator_;
    std::string output_;
    std::size_t emulatedLength_ = 0;
    std::unique_ptr<Process> process_;
};

} // namespace arcade::rig
