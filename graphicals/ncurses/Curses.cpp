#include "graphicals/ncurses/Curses.hpp"

#include "graphicals/ncurses/Terminfo.hpp"
#include "graphicals/raster/CharacterScene.hpp"

#define NCURSES_NOMACROS
#include <curses.h>
#include <langinfo.h>
#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <clocale>
#include <csignal>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <iterator>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace arcade::terminal {
namespace {

/// A Color on a terminal with 256 colours, and on one with 8.
struct PaletteEntry {
    int index256, index8;
    bool bold = false;
};

constexpr PaletteEntry palette[colorCount] = {
    {16, COLOR_BLACK},          {220, COLOR_YELLOW, true}, {203, COLOR_RED, true},
    {212, COLOR_MAGENTA, true}, {81, COLOR_CYAN, true},    {215, COLOR_YELLOW},
    {27, COLOR_BLUE, true},     {231, COLOR_WHITE, true},  {35, COLOR_GREEN},
    {135, COLOR_MAGENTA},       {247, COLOR_WHITE},        {60, COLOR_BLUE},
    {130, COLOR_RED},           {155, COLOR_GREEN, true},  {18, COLOR_BLUE},
    {223, COLOR_WHITE},         {16, COLOR_BLACK},         {234, COLOR_BLACK}};

std::string_view getEnvironment(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

std::string_view getCapability(const char* name) {
    const char* value = tigetstr(name);
    return value != nullptr ? value : "";
}

/// ssh often forwards the name of a UTF-8 locale that this machine does not have.
bool initLocale() {
    if (std::setlocale(LC_CTYPE, "") == nullptr) {
        for (const char* name : {"LC_ALL", "LC_CTYPE", "LANG"}) {
            if (const std::string value(getEnvironment(name)); !value.empty()) {
                std::setlocale(LC_CTYPE,
                               strcasestr(value.c_str(), "utf") != nullptr ? "C.UTF-8" : "C");
                break;
            }
        }
    }
    return std::string_view(nl_langinfo(CODESET)) == "UTF-8";
}

/// ncurses permanently installs handlers for these signals if they have none, so placeholders are
/// installed while it starts. They are blocked meanwhile, so none is lost.
class ScopedSignalHandlers {
public:
    ScopedSignalHandlers() {
        sigset_t blocked;
        sigfillset(&blocked);
        pthread_sigmask(SIG_BLOCK, &blocked, &mask_);
        struct sigaction placeholder{};
        placeholder.sa_handler = [](int) {};
        for (std::size_t index = 0; index < std::size(signals); ++index) {
            sigaction(signals[index], &placeholder, &actions_[index]);
        }
    }
    ~ScopedSignalHandlers() {
        for (std::size_t index = 0; index < std::size(signals); ++index) {
            sigaction(signals[index], &actions_[index], nullptr);
        }
        pthread_sigmask(SIG_SETMASK, &mask_, nullptr);
    }
    ScopedSignalHandlers(const ScopedSignalHandlers&) = delete;
    ScopedSignalHandlers& operator=(const ScopedSignalHandlers&) = delete;

private:
    static constexpr int signals[] = {SIGINT, SIGTERM, SIGTSTP, SIGWINCH};
    struct sigaction actions_[std::size(signals)]{};
    sigset_t mask_{};
};

SCREEN* startScreen(std::FILE* file) {
    const ScopedSignalHandlers placeholder;
    // The size from LINES, COLUMNS or terminfo lasts only until resize(). With use_env(false),
    // ncurses 6.6 fails for entries that give no size, such as the Linux console's.
    const char* name = getEnvironment("TERM").data();
    return newterm(hasTerminfo(name, fileno(file)) ? name : "xterm-256color", file, file);
}

struct CellStyle {
    attr_t attributes = A_NORMAL;
    int pair = 0;
};

/// The nearest to 0xRRGGBB in the colour cube and the grey ramp of a terminal with 256 colours.
int findNearestIndex256(std::uint32_t rrggbb) {
    constexpr std::uint32_t levels[] = {0, 95, 135, 175, 215, 255};
    std::uint32_t cubeIndex = 0, cubeRgb = 0, sum = 0;
    for (const unsigned shift : {16U, 8U, 0U}) {
        const std::uint32_t channel = rrggbb >> shift & 255;
        const std::uint32_t level = channel < 48 ? 0 : channel < 115 ? 1 : (channel - 35) / 40;
        cubeIndex = 6 * cubeIndex + level;
        cubeRgb |= levels[level] << shift;
        sum += channel;
    }
    const std::uint32_t greyIndex = (std::clamp(sum / 3, 3U, 238U) - 3) / 10;
    const bool isGrey = computeColorDistance(rrggbb, (8 + 10 * greyIndex) * 0x010101) <
                        computeColorDistance(rrggbb, cubeRgb);
    return static_cast<int>(isGrey ? 232 + greyIndex : 16 + cubeIndex);
}

/// For a terminal with 256 colours or more. `exactRgb` replaces `color` unless it is Glyph::noRgb.
int getColorNumber(Color color, std::uint32_t exactRgb) {
    if (COLORS > 256) {
        // Such a terminal takes the numbers under 8 for its basic colours.
        return static_cast<int>(exactRgb == Glyph::noRgb ? rgb(color) : std::max(exactRgb, 8U));
    }
    return exactRgb == Glyph::noRgb ? palette[static_cast<int>(color)].index256
                                    : findNearestIndex256(exactRgb);
}

CellStyle getCellStyle(const Glyph& glyph, bool hasColors) {
    if (!hasColors) {
        return {isDark(glyph.background) ? A_NORMAL : A_REVERSE};
    }
    const PaletteEntry foreground = palette[static_cast<int>(glyph.foreground)];
    const PaletteEntry background = palette[static_cast<int>(glyph.background)];
    if (COLORS >= 256) {
        return {A_NORMAL, alloc_pair(getColorNumber(glyph.foreground, glyph.foregroundRgb),
                                     getColorNumber(glyph.background, glyph.backgroundRgb))};
    }
    const bool block = glyph.character >= U'▀' && glyph.character <= U'▟';
    if (foreground.index8 == background.index8 && glyph.foreground != glyph.background && !block) {
        return {A_NORMAL, alloc_pair(isDark(glyph.background) ? COLOR_WHITE : COLOR_BLACK,
                                     background.index8)};
    }
    // A bold half block would not match its neighbour's background.
    const bool bold = foreground.bold && !block && glyph.foreground != glyph.background;
    return {bold ? A_BOLD : A_NORMAL, alloc_pair(foreground.index8, background.index8)};
}

cchar_t makeCursesCell(const Glyph& glyph, CellStyle style) {
    const wchar_t characters[] = {static_cast<wchar_t>(glyph.character),
                                  static_cast<wchar_t>(glyph.combiningMark), 0};
    cchar_t cell{};
    setcchar(&cell, characters, style.attributes, 0, &style.pair);
    return cell;
}

/// Returns whether anything changed. A space's foreground is invisible, so it gets one that costs
/// no bytes: its neighbour's just after a change, else the one it had.
bool updateRow(std::span<Glyph> displayed, std::span<const Glyph> requested) {
    constexpr std::size_t maxGapCheaperThanCursorMove = 4;
    std::size_t runEnd = 0;
    for (std::size_t x = 0; x < displayed.size(); ++x) {
        Glyph glyph = requested[x];
        const bool blank = glyph.character == U' ';
        glyph.foreground = blank ? displayed[x].foreground : glyph.foreground;
        const bool changes = glyph != displayed[x];
        if (blank && x < runEnd && (changes || glyph.background == displayed[x - 1].background)) {
            glyph.foreground = displayed[x - 1].foreground;
        }
        runEnd = changes ? x + maxGapCheaperThanCursorMove : runEnd;
        displayed[x] = glyph;
    }
    return runEnd > 0;
}

} // namespace

void Curses::Close::operator()(std::FILE* file) const {
    std::fclose(file);
}

void Curses::Close::operator()(SCREEN* screen) const {
    endwin();
    delscreen(screen);
}

Curses::Curses(Point size) : file_(fdopen(memfd_create("curses", MFD_CLOEXEC), "r+")) {
    if (!file_) {
        throw std::runtime_error(std::string("cannot create an in-memory file: ") +
                                 std::strerror(errno));
    }
    const bool utf8 = initLocale();
    screen_.reset(startScreen(file_.get()));
    const std::string_view name = getEnvironment("TERM");
    if (!screen_ || !getCapability("cup").starts_with("\033[")) {
        throw std::runtime_error(
            "the terminal has no ANSI cursor addressing (TERM=" + std::string(name) + ")");
    }
    // The fonts of these lack most of the symbols.
    capabilities_.hasUnicode =
        utf8 && name != "linux" && !name.starts_with("vt1") && !name.starts_with("vt2");
    capabilities_.hasColors =
        getEnvironment("NO_COLOR").empty() && has_colors() && start_color() == OK && COLORS >= 8;
    capabilities_.has256Colors = capabilities_.hasColors && COLORS >= 256;
    // A multiplexer would take the query for a window title.
    const bool isMultiplexed = name.starts_with("tmux") || name.starts_with("screen") ||
                               !getEnvironment("TMUX").empty() || !getEnvironment("STY").empty();
    capabilities_.allowsGraphics = capabilities_.hasColors && !isMultiplexed &&
                                   getEnvironment("ARCADE_TERMINAL_GRAPHICS") != "0";
    if (capabilities_.hasColors) {
        use_default_colors(); // Shortens the reset that ends each update.
    }
    typeahead(-1);
    leaveok(stdscr, true);
    resize(size);
}

std::string Curses::getRestoreSequence() {
    // Always clears first: GNU screen advertises an alternate screen, but has none by default.
    return "\033[m\033[H\033[J" + std::string(getCapability("rmcup"));
}

void Curses::resize(Point size) {
    resize_term(size.y, size.x);
    const cchar_t blank =
        makeCursesCell({}, {A_NORMAL, getCellStyle({}, capabilities_.hasColors).pair});
    wbkgrndset(stdscr, &blank);
    wclear(stdscr);
    wrefresh(stdscr);
    displayedRows_.assign(static_cast<std::size_t>(size.y),
                          std::vector<Glyph>(static_cast<std::size_t>(size.x)));
}

void Curses::drawFrame(const Canvas& frame) {
    for (int y = 0; y < frame.getSize().y; ++y) {
        if (std::vector<Glyph>& row = displayedRows_.begin()[y]; updateRow(row, frame.getRow(y))) {
            drawRow(y, row);
        }
    }
}

void Curses::drawRow(int y, std::span<const Glyph> row) const {
    std::vector<cchar_t> cells;
    cells.reserve(row.size() + 1);
    for (const Glyph& glyph : row) {
        if (glyph.character != Glyph::wideContinuation) {
            cells.push_back(makeCursesCell(glyph, getCellStyle(glyph, capabilities_.hasColors)));
        }
    }
    cells.emplace_back();
    mvwadd_wchstr(stdscr, y, 0, cells.data());
    // Given several rows at once, ncurses scrolls the screen when a sprite moved down.
    wrefresh(stdscr);
}

void Curses::moveCursorHome() const {
    // Not mvcur(), which writes to stdout.
    leaveok(stdscr, false);
    wmove(stdscr, 0, 0);
    wrefresh(stdscr);
    leaveok(stdscr, true);
}

std::string Curses::takeOutput() {
    const int descriptor = fileno(file_.get());
    std::string bytes(static_cast<std::size_t>(lseek(descriptor, 0, SEEK_CUR)), '\0');
    if (bytes.empty() || pread(descriptor, bytes.data(), bytes.size(), 0) < 0) {
        return {};
    }
    lseek(descriptor, 0, SEEK_SET);
    return capabilities_.has256Colors ? sgrFilter_.filterOutput(bytes) : bytes;
}

} // namespace arcade::terminal
