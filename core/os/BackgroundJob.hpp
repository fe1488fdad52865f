#pragma once

#include "core/base/Error.hpp"
#include "core/os/Fd.hpp"
#include "core/os/Poller.hpp"

#include <sys/eventfd.h>

#include <optional>
#include <thread>
#include <utility>

namespace arcade {

/// Runs one function at a time on a thread of its own, and wakes a Poller when it has returned.
/// The destructor waits for it.
template <class Result> class BackgroundJob {
public:
    [[nodiscard]] bool isRunning() const { return thread_.joinable(); }

    /// No job may be running. `function` must not throw.
    template <class Function> void start(Function function) {
        doneEvent_ = Fd(checkSyscall(eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK), "eventfd"));
        thread_ = std::jthread([this, run = std::move(function)] {
            result_ = run();
            eventfd_write(doneEvent_.get(), 1);
        });
    }

    /// The result, once, if the function has returned.
    std::optional<Result> takeResult() {
        eventfd_t count = 0;
        return isRunning() && eventfd_read(doneEvent_.get(), &count) == 0 ? waitForResult()
                                                                          : std::nullopt;
    }

    /// Empty if no job is running.
    std::optional<Result> waitForResult() {
        thread_ = {};
        doneEvent_ = {};
        return std::exchange(result_, std::nullopt);
    }

    void registerPollSources(Poller& poller) const { poller.addReadable(doneEvent_.get()); }

private:
    Fd doneEvent_;
    std::optional<Result> result_;
    std::jthread thread_;
};

} // namespace arcade
