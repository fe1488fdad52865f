#include "Terminal.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <utf8proc.h>
#include <vterm.h>

#include <cstring>

namespace arcade::rig {
namespace {

/// libvterm garbles a character that is split between two writes.
std::size_t getCompleteUtf8Length(std::string_view bytes) {
    for (std::size_t distance = 1; distance <= 3 && distance <= bytes.size(); ++distance) {
        const auto byte = static_cast<std::uint8_t>(bytes[bytes.size() - distance]);
        if (utf8proc_utf8class[byte] > static_cast<int>(distance)) {
            return bytes.size() - distance;
        }
    }
    return bytes.size();
}

int getPaletteIndex(const VTermColor& color) {
    const bool isDefault = (color.type & VTERM_COLOR_DEFAULT_MASK) != 0;
    return !isDefault && VTERM_COLOR_IS_INDEXED(&color) ? color.indexed.idx : -1;
}

bool occursAfter(const std::string& bytes, const std::string& later, const std::string& earlier) {
    return bytes.rfind(later) + 1 > bytes.rfind(earlier) + 1;
}

bool areSettingsEqual(const termios& a, const termios& b) {
    return a.c_iflag == b.c_iflag && a.c_oflag == b.c_oflag && a.c_cflag == b.c_cflag &&
           a.c_lflag == b.c_lflag && std::memcmp(a.c_cc, b.c_cc, sizeof a.c_cc) == 0;
}

} // namespace

Terminal::Terminal(Point size)
    : master_(posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC | O_NONBLOCK), "posix_openpt"),
      emulator_(vterm_new(size.y, size.x), vterm_free) {
    unlockpt(master_.get());
    device_ = {open(ptsname(master_.get()), O_RDWR | O_NOCTTY | O_CLOEXEC), "open"};
    originalSettings_ = settings();
    vterm_set_utf8(emulator_.get(), 1);
    vterm_output_set_callback(
        emulator_.get(),
        [](const char* bytes, std::size_t count, void* self) {
            static_cast<Terminal*>(self)->type({bytes, count});
        },
        this);
    VTermScreen* screen = vterm_obtain_screen(emulator_.get());
    vterm_screen_enable_altscreen(screen, 1);
    vterm_screen_reset(screen, 1);
    resize(size);
}

Terminal::~Terminal() = default;

Process& Terminal::start(Command command) {
    command.environment.emplace("TERM", "xterm-256color");
    process_.reset();
    process_ = std::make_unique<Process>(command, device_);
    return *process_;
}

void Terminal::type(std::string_view bytes) const {
    EXPECT_TRUE(waitForCondition([&] {
        const ssize_t count = write(master_.get(), bytes.data(), bytes.size());
        bytes.remove_prefix(count > 0 ? static_cast<std::size_t>(count) : 0);
        return bytes.empty();
    })) << "timed out writing input to the terminal";
}

void Terminal::click(Point cell) const {
    const std::string report =
        "\033[<0;" + std::to_string(cell.x + 1) + ";" + std::to_string(cell.y + 1);
    type(report + "M" + report + "m");
}

void Terminal::resize(Point size) {
    size_ = size;
    vterm_set_size(emulator_.get(), size.y, size.x);
    const winsize window{static_cast<unsigned short>(size.y), static_cast<unsigned short>(size.x)};
    ioctl(master_.get(), TIOCSWINSZ, &window);
}

void Terminal::pump(std::size_t maxBytes) {
    char bytes[4096];
    for (const std::size_t end = output_.size() + maxBytes; output_.size() < end;) {
        const ssize_t count =
            read(master_.get(), bytes, std::min(sizeof bytes, end - output_.size()));
        if (count <= 0) {
            break;
        }
        output_.append(bytes, static_cast<std::size_t>(count));
    }
    const std::size_t completeLength = getCompleteUtf8Length(output_);
    vterm_input_write(emulator_.get(), output_.data() + emulatedLength_,
                      completeLength - emulatedLength_);
    emulatedLength_ = completeLength;
}

testing::AssertionResult Terminal::waitUntil(const std::function<bool()>& condition,
                                             Duration timeout) {
    const auto pumpAndCheck = [&] {
        pump();
        return condition();
    };
    if (waitForCondition(pumpAndCheck, timeout)) {
        return testing::AssertionSuccess();
    }
    return testing::AssertionFailure() << "the screen shows:\n" << screen();
}

testing::AssertionResult Terminal::waitFor(std::string_view text, Duration timeout) {
    return waitUntil([&] { return screen().contains(text); }, timeout);
}

testing::AssertionResult Terminal::waitForNo(std::string_view text) {
    return waitUntil([&] { return !screen().contains(text); });
}

int Terminal::waitForExit(Duration timeout) {
    const bool hasExited = waitUntil([&] { return process_->status().has_value(); }, timeout);
    pump();
    return hasExited ? process_->wait() : -1;
}

ScreenCell Terminal::cell(Point position) const {
    VTermScreenCell cell{};
    vterm_screen_get_cell(vterm_obtain_screen(emulator_.get()), {position.y, position.x}, &cell);
    std::string text = cell.chars[0] == 0 ? " " : "";
    for (const std::uint32_t character : cell.chars) {
        if (character == 0 || character == UINT32_MAX) {
            break;
        }
        std::uint8_t bytes[4];
        text.append(bytes,
                    bytes + utf8proc_encode_char(static_cast<std::int32_t>(character), bytes));
    }
    return {text, getPaletteIndex(cell.fg), getPaletteIndex(cell.bg), cell.attrs.bold != 0,
            cell.attrs.reverse != 0};
}

std::string Terminal::screen() const {
    std::string text;
    for (int y = 0; y < size_.y; ++y) {
        for (int x = 0; x < size_.x; ++x) {
            text += cell({x, y}).text;
        }
        text.erase(text.find_last_not_of(' ') + 1);
        text += '\n';
    }
    return text.erase(text.find_last_not_of('\n') + 1);
}

std::optional<Point> Terminal::find(std::string_view text) const {
    for (int y = 0; y < size_.y; ++y) {
        std::string row;
        std::vector<int> columnOfByte;
        for (int x = 0; x < size_.x; ++x) {
            row += cell({x, y}).text;
            columnOfByte.resize(row.size(), x);
        }
        if (const std::size_t index = row.find(text); index != std::string::npos) {
            return Point{columnOfByte[index], y};
        }
    }
    return std::nullopt;
}

termios Terminal::settings() const {
    termios current{};
    tcgetattr(master_.get(), &current);
    return current;
}

std::string Terminal::readPendingInput() const {
    // Canonical mode would buffer an incomplete line. The exit of a session leader hangs up
    // device_, so this opens another descriptor.
    const Descriptor device(open(ptsname(master_.get()), O_RDWR | O_NOCTTY | O_NONBLOCK), "open");
    const termios before = settings();
    termios raw = before;
    cfmakeraw(&raw);
    tcsetattr(device.get(), TCSANOW, &raw);
    char bytes[256];
    const ssize_t count = read(device.get(), bytes, sizeof bytes);
    tcsetattr(device.get(), TCSANOW, &before);
    return {bytes, count > 0 ? static_cast<std::size_t>(count) : 0};
}

testing::AssertionResult Terminal::isStateRestored() {
    pump();
    if (!areSettingsEqual(settings(), originalSettings_) ||
        (fcntl(device_.get(), F_GETFL) & O_NONBLOCK) != 0) {
        return testing::AssertionFailure()
               << "the termios settings or O_NONBLOCK were not restored";
    }
    for (const std::string mode : {"1", "1000", "1002", "1003", "1004", "1006", "1049", "2004"}) {
        if (occursAfter(output_, "\033[?" + mode + "h", "\033[?" + mode + "l")) {
            return testing::AssertionFailure() << "mode " << mode << " is still on";
        }
    }
    if (occursAfter(output_, "\033[?25l", "\033[?25h")) {
        return testing::AssertionFailure() << "the cursor is hidden";
    }
    if (occursAfter(output_, "\033[>", "\033[<u")) {
        return testing::AssertionFailure() << "the keyboard protocol is still on";
    }
    VTermValue background{};
    vterm_state_get_penattr(vterm_obtain_state(emulator_.get()), VTERM_ATTR_BACKGROUND,
                            &background);
    if (getPaletteIndex(background.color) >= 0) {
        return testing::AssertionFailure() << "a background colour is still set";
    }
    if (const std::string pending = readPendingInput(); !pending.empty()) {
        return testing::AssertionFailure() << "unread input: " << testing::PrintToString(pending);
    }
    return testing::AssertionSuccess();
}

} // namespace arcade::rig
