#pragma once

#include "graphicals/ncurses/Canvas.hpp"
#include "graphicals/ncurses/RedundantSgrFilter.hpp"

#include <cstdio>
#include <memory>
#include <span>
#include <stdexcept>
#include <string>
#include <vector>

struct screen;

namespace arcade::terminal {

/// Computes the bytes that turn one frame into the next on the terminal that TERM names.
/// ncurses writes them to a file in memory, so it never blocks and never touches the terminal.
class Curses {
public:
    /// Throws std::runtime_error if the terminal has no cursor addressing.
    explicit Curses(Point size);

    [[nodiscard]] TerminalCapabilities getCapabilities() const { return capabilities_; }
    /// The bytes that undo what the first output did.
    [[nodiscard]] static std::string getRestoreSequence();

    /// The next output starts with a black screen.
    void resize(Point size);
    /// `frame` has the size of the last resize().
    void drawFrame(const Canvas& frame);
    /// ncurses moves the cursor relatively, so other output must start and end at a known position.
    void moveCursorHome() const;
    /// The bytes for all that was done since the last call.
    std::string takeOutput();

private:
    struct Close {
        void operator()(std::FILE* file) const;
        void operator()(::screen* screen) const;
    };

    void drawRow(int y, std::span<const Glyph> row) const;

    std::unique_ptr<std::FILE, Close> file_;
    std::unique_ptr<::screen, Close> screen_;
    TerminalCapabilities capabilities_;
    std::vector<std::vector<Glyph>> displayedRows_;
    RedundantSgrFilter sgrFilter_;
};

} // namespace arcade::terminal
