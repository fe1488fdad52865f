#pragma once

#include <arcade/device/DeviceEvent.hpp>

#include <poll.h>

#include <chrono>
#include <optional>
#include <vector>

namespace arcade {

using Clock = std::chrono::steady_clock;
using TimePoint = Clock::time_point;
using Duration = Clock::duration;
using namespace std::chrono_literals;

/// Collects descriptors and deadlines, then blocks on all of them in one ppoll() call.
class Poller {
public:
    void addReadable(int descriptor) { descriptors_.push_back({descriptor, POLLIN, 0}); }
    void addWritable(int descriptor) { descriptors_.push_back({descriptor, POLLOUT, 0}); }
    void addDeadline(std::optional<TimePoint> time);
    void wakeImmediately() { addDeadline(TimePoint{}); }
    void add(Wait wait);

    /// Blocks until a descriptor is ready, the earliest deadline passes or a signal arrives. Then
    /// clears the descriptors and the deadline.
    void wait();
    /// True if the last wait() reported an event on `descriptor`.
    [[nodiscard]] bool isReady(int descriptor) const;

private:
    std::vector<pollfd> descriptors_, polled_;
    std::optional<TimePoint> deadline_;
};

} // namespace arcade
