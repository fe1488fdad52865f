#pragma once

#include "graphicals/ncurses/InputParser.hpp"

#include <termios.h>

#include <arcade/Point.hpp>

#include <atomic>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <span>
#include <string>
#include <string_view>

namespace arcade::terminal {

/// Owns the terminal on descriptors 0 and 1: its modes, and the bytes both ways.
///
/// Buffers in the kernel and in ssh hide a slow link, so it periodically queries the terminal's
/// device attributes. Each response acknowledges the bytes sent before its query.
class TerminalConnection {
public:
    /// Sends `initSequence` now and `restoreSequence` in restore(). Both descriptors must be
    /// terminals. `queriesGraphics` allows the query for the kitty graphics protocol.
    TerminalConnection(std::string_view initSequence, std::string_view restoreSequence,
                       bool queriesGraphics);
    ~TerminalConnection();
    TerminalConnection(const TerminalConnection&) = delete;
    TerminalConnection& operator=(const TerminalConnection&) = delete;

    /// In character cells.
    static Point querySize(int descriptor);
    [[nodiscard]] Point getSize() const { return querySize(output_); }
    /// The size of a character cell in pixels, once the terminal has confirmed the kitty graphics
    /// protocol. Otherwise (0, 0).
    [[nodiscard]] Point getGraphicsCellSize() const;

    /// Never blocks: what does not fit goes in a later processIo().
    void send(std::string_view bytes);
    /// True while another frame would only queue behind the earlier ones.
    [[nodiscard]] bool isBusy() const;
    /// Reads available input and writes pending output. Never blocks.
    void processIo(std::deque<DeviceEvent>& events);
    [[nodiscard]] Wait getWait() const;
    [[nodiscard]] bool isLost() const { return isLost_; }
    /// Restores the terminal, once. Async-signal-safe.
    void restore() noexcept;

private:
    using Clock = std::chrono::steady_clock;

    void sendQuery();
    void flush();
    void appendEvents(std::deque<DeviceEvent>& events, std::span<const DeviceEvent> decoded) const;
    void readInput(std::deque<DeviceEvent>& events);
    void processResponses();
    [[nodiscard]] bool isWindowFull() const;
    /// Returns whether all of `bytes` were written.
    bool writeBefore(Clock::time_point deadline, std::string_view bytes) const;
    void discardResponses(Clock::time_point deadline, std::uint64_t count);

    int input_, output_;
    termios originalTermios_{};
    std::string restoreSequence_;
    std::string pendingOutput_;
    InputParser parser_;
    /// For each pending query, the number of bytes sent since the previous query.
    std::deque<std::size_t> pendingQueries_;
    std::size_t unacknowledgedBytes_ = 0, bytesSinceQuery_ = 0;
    std::uint64_t processedResponseCount_ = 0;
    Clock::time_point openTime_ = Clock::now(), lastInputTime_ = openTime_,
                      lastQueryTime_ = openTime_;
    bool isKittyEnabled_ = false;
    bool isGraphicsEnabled_ = false;
    bool isLost_ = false;
    std::atomic<bool> isRestored_ = false;
};

} // namespace arcade::terminal
