#include "core/os/Poller.hpp"

#include <algorithm>

namespace arcade {

void Poller::addDeadline(std::optional<TimePoint> time) {
    if (time && (!deadline_ || *time < *deadline_)) {
        deadline_ = time;
    }
}

void Poller::add(Wait wait) {
    addReadable(wait.descriptor);
    if (wait.milliseconds >= 0) {
        addDeadline(Clock::now() + std::chrono::milliseconds(wait.milliseconds));
    }
}

void Poller::wait() {
    timespec timeout{};
    if (const TimePoint now = Clock::now(); deadline_ && *deadline_ > now) {
        timeout = {(*deadline_ - now) / 1s, (*deadline_ - now) % 1s / 1ns};
    }
    ppoll(descriptors_.data(), descriptors_.size(), deadline_ ? &timeout : nullptr, nullptr);
    polled_.swap(descriptors_);
    descriptors_.clear();
    deadline_.reset();
}

bool Poller::isReady(int descriptor) const {
    return std::ranges::any_of(
        polled_, [&](const pollfd& entry) { return entry.fd == descriptor && entry.revents != 0; });
}

} // namespace arcade
