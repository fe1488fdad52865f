#pragma once

#include <sys/inotify.h>
#include <unistd.h>

namespace arcade {

/// A descriptor that becomes readable when an input device appears or its permissions change.
class HotplugMonitor {
public:
    HotplugMonitor() : descriptor_(inotify_init1(IN_NONBLOCK | IN_CLOEXEC)) {
        inotify_add_watch(descriptor_, "/dev/input", IN_CREATE | IN_ATTRIB);
    }
    HotplugMonitor(const HotplugMonitor&) = delete;
    HotplugMonitor& operator=(const HotplugMonitor&) = delete;
    ~HotplugMonitor() { close(descriptor_); }

    /// -1 if inotify is unavailable.
    [[nodiscard]] int getDescriptor() const { return descriptor_; }

    /// Returns whether there were events since the last call.
    [[nodiscard]] bool drainEvents() const {
        char events[4096];
        return read(descriptor_, events, sizeof events) > 0;
    }

private:
    int descriptor_;
};

} // namespace arcade
