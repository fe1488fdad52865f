#include <arcade/device/IDisplay.hpp>

#include <fcntl.h>
#include <termios.h>
#include <unistd.h>

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

using namespace arcade;

/// 80 by 24 characters of ASCII, with no colours.
class PlainDisplay : public IDisplay {
public:
    ~PlainDisplay() override {
        if (outputFd_ >= 0) {
            PlainDisplay::rescue();
            close(outputFd_);
        }
    }

    const char* open() override {
        if (isatty(STDOUT_FILENO) == 0 || tcgetattr(STDIN_FILENO, &originalTermios_) != 0) {
            return "stdin and stdout must be a terminal";
        }
        outputFd_ = fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 3);
        termios raw = originalTermios_;
        raw.c_lflag &= ~static_cast<tcflag_t>(ICANON | ECHO);
        raw.c_cc[VMIN] = raw.c_cc[VTIME] = 0;
        tcsetattr(outputFd_, TCSANOW, &raw);
        writeBytes("\033[?1049h\033[?25l");
        return nullptr;
    }

    void rescue() noexcept override {
        writeBytes("\033[?25h\033[?1049l");
        tcsetattr(outputFd_, TCSANOW, &originalTermios_);
    }

    Point size() const override { return {columns, rows}; }

    void drawRect(Rect area, Color fill, Color border) override {
        for (int y = 0; y < area.height; ++y) {
            for (int x = 0; x < area.width; ++x) {
                const bool isEdge = !Point{x - 1, y - 1}.inside(area.width - 2, area.height - 2);
                if (isEdge && border != Color::Default) {
                    putCharacter({area.x + x, area.y + y}, '+');
                } else if (fill != Color::Default) {
                    putCharacter({area.x + x, area.y + y}, ' ');
                }
            }
        }
    }

    void drawText(Point at, const char* text, Color /*color*/, Color /*background*/) override {
        for (const char byte : std::string_view(text)) {
            if ((byte & 0xc0) != 0x80) { // The first byte of a character.
                putCharacter({at.x++, at.y}, (byte & 0x80) == 0 ? byte : '?');
            }
        }
    }

    Placement drawGrid(Rect area, const Board& board) override {
        const int width = std::min(board.width, area.width);
        const int height = std::min(board.height, area.height);
        const Point origin{area.x + (area.width - width) / 2, area.y + (area.height - height) / 2};
        const auto drawCell = [&](Point cell, Look look) {
            const TileImage* image = board.imageOf(look);
            const char ascii = image != nullptr ? image->ascii : asciiOf(look.tile);
            if (cell.inside(width, height)) {
                putCharacter(origin + cell,
                             look.glyph != 0 && look.glyph < 127 ? char(look.glyph) : ascii);
            }
        };
        for (int index = 0; index < board.width * board.height; ++index) {
            drawCell({index % board.width, index / board.width}, board.cells[index]);
        }
        for (int index = 0; index < board.spriteCount; ++index) {
            drawCell(cellOf(board.sprites[index]), board.sprites[index].look);
        }
        const auto left = float(origin.x), top = float(origin.y);
        return {left, top, 1, 1, left, top, left + float(width), top + float(height)};
    }

    void present() override {
        for (std::size_t y = 0; y < backBuffer_.size(); ++y) {
            if (backBuffer_[y] != frontBuffer_[y]) {
                writeBytes("\033[" + std::to_string(y + 1) + "H" + backBuffer_[y]);
            }
            frontBuffer_[y] = backBuffer_[y];
            backBuffer_[y].assign(columns, ' ');
        }
    }

    bool nextEvent(DeviceEvent& event) override {
        unsigned char byte = 0;
        if (read(STDIN_FILENO, &byte, 1) != 1) {
            event = {DeviceEvent::Kind::Lost};
            return isatty(STDIN_FILENO) == 0;
        }
        event = {DeviceEvent::Kind::KeyTap, byte};
        if (byte == '\n' || byte == '\033') {
            event.code = byte == '\n' ? KeyEnter : KeyEscape;
        }
        return true;
    }

    Wait wait() const override { return {STDIN_FILENO}; }

private:
    static constexpr int columns = 80, rows = 24;

    void putCharacter(Point at, char character) {
        if (at.inside(columns, rows)) {
            backBuffer_[std::size_t(at.y)][std::size_t(at.x)] = character;
        }
    }

    void writeBytes(std::string_view bytes) const {
        [[maybe_unused]] const ssize_t writtenBytes = write(outputFd_, bytes.data(), bytes.size());
    }

    int outputFd_ = -1;
    termios originalTermios_{};
    std::vector<std::string> backBuffer_{rows, std::string(columns, ' ')}, frontBuffer_{rows};
};

ARCADE_DISPLAY(PlainDisplay, "Plain", Surface::Terminal)
