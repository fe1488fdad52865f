#include "graphicals/ncurses/TerminalConnection.hpp"

#include "graphicals/ncurses/KittyGraphics.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <span>
#include <string_view>

namespace arcade::terminal {
namespace {

using namespace std::chrono_literals;

// No cursor; buttons, drags, motion and their SGR form; focus reports; bracketed paste.
constexpr std::string_view modesOn =
    "\033[?25l\033[?1000h\033[?1002h\033[?1003h\033[?1006h\033[?1004h\033[?2004h";
constexpr std::string_view modesOff =
    "\033[?2004l\033[?1004l\033[?1006l\033[?1003l\033[?1002l\033[?1000l\033[?25h";
constexpr std::string_view attributesQuery = "\033[c";
constexpr std::string_view kittyQuery = "\033[?u";
constexpr std::string_view pushKitty = "\033[>31u";
constexpr std::string_view popKitty = "\033[<u";
// A terminal that prints the query instead of parsing it has the row erased again.
constexpr std::string_view beforeGraphicsQuery = "\0337", afterGraphicsQuery = "\0338\033[K";
// A cell of a board that is drawn in pixels does not end where a character does.
constexpr std::string_view pixelMouseOn = "\033[?1016h\033[?1016$p", pixelMouseOff = "\033[?1016l";

constexpr std::size_t bytesPerQuery = 512;
/// The time a byte takes on the slowest supported link.
constexpr auto slowLinkByteTime = 100us;
/// A fifth of a second on that link.
constexpr std::size_t windowBytes = 2048;
/// A response later than this is considered lost.
constexpr auto responseTimeout = 2s;
/// restore() does not wait for a terminal that has not responded this long after opening.
constexpr auto firstResponseTimeout = 250ms;
constexpr auto shutdownTimeout = 500ms;
constexpr int retryMilliseconds = 10;

int getMillisecondsUntil(std::chrono::steady_clock::time_point time) {
    const auto remaining = time - std::chrono::steady_clock::now();
    return std::max(
        0, static_cast<int>(std::chrono::ceil<std::chrono::milliseconds>(remaining).count()));
}

bool waitUntilReady(int descriptor, short events, int milliseconds) {
    pollfd watch{descriptor, events, 0};
    int ready = 0;
    while ((ready = poll(&watch, 1, milliseconds)) < 0 && errno == EINTR) {
    }
    return ready > 0;
}

/// The number of bytes written, or -1 if the terminal is gone.
ssize_t writeNonBlocking(int descriptor, std::string_view bytes) {
    // The shell shares these flags, so they are changed for one call only.
    const int flags = fcntl(descriptor, F_GETFL);
    fcntl(descriptor, F_SETFL, flags | O_NONBLOCK);
    const ssize_t count = write(descriptor, bytes.data(), bytes.size());
    const bool full = count < 0 && (errno == EAGAIN || errno == EINTR);
    fcntl(descriptor, F_SETFL, flags);
    return full ? 0 : count;
}

/// In pixels, or (0, 0) if the terminal gives no plausible size.
Point queryCellSize(int descriptor) {
    constexpr int maxPixels = 16384;
    winsize size{};
    if (ioctl(descriptor, TIOCGWINSZ, &size) != 0 || size.ws_col == 0 || size.ws_row == 0 ||
        size.ws_xpixel < size.ws_col || size.ws_ypixel < size.ws_row ||
        std::max(size.ws_xpixel, size.ws_ypixel) > maxPixels) {
        return {};
    }
    return {size.ws_xpixel / size.ws_col, size.ws_ypixel / size.ws_row};
}

} // namespace

TerminalConnection::TerminalConnection(std::string_view initSequence,
                                       std::string_view restoreSequence, bool queriesGraphics)
    : input_(fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 3)),
      output_(fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 3)), restoreSequence_(restoreSequence) {
    tcgetattr(input_, &originalTermios_);
    termios raw = originalTermios_;
    cfmakeraw(&raw);
    raw.c_cc[VMIN] = 0;
    tcsetattr(input_, TCSANOW, &raw);
    if (queriesGraphics && queryCellSize(output_) != Point{}) {
        pendingOutput_.append(beforeGraphicsQuery)
            .append(kitty::graphicsQuery)
            .append(afterGraphicsQuery);
    }
    pendingOutput_.append(initSequence).append(modesOn).append(kittyQuery);
    sendQuery();
    flush();
}

TerminalConnection::~TerminalConnection() {
    if (!isRestored_ && writeBefore(Clock::now() + shutdownTimeout, pendingOutput_)) {
        pendingOutput_.clear();
    }
    restore();
    close(input_);
    close(output_);
}

Point TerminalConnection::querySize(int descriptor) {
    constexpr int maxSide = 1000;
    winsize size{};
    if (ioctl(descriptor, TIOCGWINSZ, &size) != 0 || size.ws_col == 0 || size.ws_row == 0) {
        return {80, 24};
    }
    return {std::min<int>(size.ws_col, maxSide), std::min<int>(size.ws_row, maxSide)};
}

Point TerminalConnection::getGraphicsCellSize() const {
    return isGraphicsEnabled_ ? queryCellSize(output_) : Point{};
}

void TerminalConnection::send(std::string_view bytes) {
    pendingOutput_ += bytes;
    bytesSinceQuery_ += bytes.size();
    if (bytesSinceQuery_ >= bytesPerQuery && parser_.getResponseCount() > 0) {
        sendQuery();
    }
    flush();
}

void TerminalConnection::sendQuery() {
    pendingOutput_ += attributesQuery;
    pendingQueries_.push_back(bytesSinceQuery_);
    unacknowledgedBytes_ += bytesSinceQuery_;
    bytesSinceQuery_ = 0;
    lastQueryTime_ = Clock::now();
}

void TerminalConnection::flush() {
    if (!pendingOutput_.empty() && !isRestored_) {
        const ssize_t count = writeNonBlocking(output_, pendingOutput_);
        pendingOutput_.erase(0,
                             count < 0 ? pendingOutput_.size() : static_cast<std::size_t>(count));
    }
}

bool TerminalConnection::isWindowFull() const {
    return unacknowledgedBytes_ >= windowBytes;
}

bool TerminalConnection::isBusy() const {
    return !pendingOutput_.empty() || isWindowFull();
}

void TerminalConnection::processIo(std::deque<DeviceEvent>& events) {
    if (isLost_) {
        return;
    }
    readInput(events);
    processResponses();
    if (parser_.supportsKitty() && !isKittyEnabled_) {
        // The response to this second query marks where taps end and presses begin.
        isKittyEnabled_ = true;
        pendingOutput_.append(pushKitty).append(kittyQuery);
    }
    if (parser_.supportsGraphics() && !isGraphicsEnabled_) {
        isGraphicsEnabled_ = true;
        pendingOutput_ += pixelMouseOn;
    }
    flush();
}

void TerminalConnection::appendEvents(std::deque<DeviceEvent>& events,
                                      std::span<const DeviceEvent> decoded) const {
    for (DeviceEvent event : decoded) {
        using enum DeviceEvent::Kind;
        if (parser_.reportsPixels() &&
            (event.kind == PointerMove || event.kind == MousePress || event.kind == MouseRelease)) {
            const Point cellSize = queryCellSize(output_);
            event.x /= static_cast<float>(std::max(cellSize.x, 1));
            event.y /= static_cast<float>(std::max(cellSize.y, 1));
        }
        events.push_back(event);
    }
}

void TerminalConnection::readInput(std::deque<DeviceEvent>& events) {
    if (!waitUntilReady(input_, POLLIN, 0)) {
        const std::chrono::milliseconds timeout{parser_.getTimeoutMs()};
        if (timeout >= 0ms && Clock::now() >= lastInputTime_ + timeout) {
            appendEvents(events, parser_.expire());
        }
        return;
    }
    char bytes[1024];
    const ssize_t count = read(input_, bytes, sizeof bytes);
    // Reading nothing may also mean that another process was quicker.
    if (count <= 0 && (isatty(input_) == 0 || (count < 0 && errno == EIO))) {
        isLost_ = true;
        events.push_back({DeviceEvent::Kind::Lost});
    }
    for (ssize_t index = 0; index < count; ++index) {
        appendEvents(events, parser_.feed(bytes[index]));
    }
    lastInputTime_ = Clock::now();
}

void TerminalConnection::processResponses() {
    for (; processedResponseCount_ < parser_.getResponseCount(); ++processedResponseCount_) {
        if (!pendingQueries_.empty()) {
            unacknowledgedBytes_ -= pendingQueries_.front();
            pendingQueries_.pop_front();
        }
    }
    if (isWindowFull() && Clock::now() >= lastQueryTime_ + responseTimeout) {
        pendingQueries_.clear();
        unacknowledgedBytes_ = 0;
    }
}

Wait TerminalConnection::getWait() const {
    if (isLost_) {
        return {};
    }
    Wait next{input_, pendingOutput_.empty() ? -1 : retryMilliseconds};
    const auto addDeadline = [&](Clock::time_point time) {
        const int remaining = getMillisecondsUntil(time);
        next.milliseconds =
            next.milliseconds < 0 ? remaining : std::min(next.milliseconds, remaining);
    };
    if (parser_.getTimeoutMs() >= 0) {
        addDeadline(lastInputTime_ + std::chrono::milliseconds(parser_.getTimeoutMs()));
    }
    if (isWindowFull()) {
        addDeadline(lastQueryTime_ + responseTimeout);
    }
    return next;
}

void TerminalConnection::restore() noexcept {
    if (isRestored_.exchange(true)) {
        return;
    }
    const auto backlog =
        std::min<Clock::duration>(slowLinkByteTime * unacknowledgedBytes_, responseTimeout);
    const Clock::time_point deadline = Clock::now() + shutdownTimeout + backlog;
    if (isGraphicsEnabled_) {
        writeBefore(deadline, pendingOutput_.empty() ? "" : kitty::abortSequence);
        writeBefore(deadline, kitty::deleteVisibleImages);
        writeBefore(deadline, pixelMouseOff);
    }
    writeBefore(deadline, isKittyEnabled_ ? popKitty : "");
    writeBefore(deadline, modesOff);
    writeBefore(deadline, restoreSequence_);

    // Responses, key releases and mouse reports that are in transit must not reach the shell.
    const Clock::time_point drainDeadline =
        parser_.getResponseCount() > 0 ? deadline : openTime_ + firstResponseTimeout;
    if (Clock::now() < drainDeadline) {
        writeBefore(deadline, attributesQuery);
        discardResponses(drainDeadline, pendingQueries_.size() + 1);
    }
    tcflush(input_, TCIFLUSH);
    tcsetattr(input_, TCSANOW, &originalTermios_);
}

bool TerminalConnection::writeBefore(Clock::time_point deadline, std::string_view bytes) const {
    while (!bytes.empty()) {
        const ssize_t count = writeNonBlocking(output_, bytes);
        if (count < 0 || (count == 0 && Clock::now() >= deadline)) {
            return false;
        }
        if (count == 0) {
            waitUntilReady(output_, POLLOUT, retryMilliseconds);
        }
        bytes.remove_prefix(static_cast<std::size_t>(count));
    }
    return true;
}

void TerminalConnection::discardResponses(Clock::time_point deadline, std::uint64_t count) {
    const std::uint64_t last = parser_.getResponseCount() + count;
    char byte = 0;
    while (parser_.getResponseCount() < last && Clock::now() < deadline &&
           waitUntilReady(input_, POLLIN, getMillisecondsUntil(deadline)) &&
           read(input_, &byte, 1) == 1) {
        parser_.feed(byte);
    }
}

} // namespace arcade::terminal
