#pragma once

#include <chrono>
#include <functional>
#include <thread>

namespace arcade::rig {

using Duration = std::chrono::milliseconds;

/// Long enough for a loaded machine. It expires only in a failing test.
inline constexpr Duration defaultTimeout{20'000};

/// Polls `condition`, and returns whether it became true within `timeout`.
[[nodiscard]] inline bool waitForCondition(const std::function<bool()>& condition,
                                           Duration timeout = defaultTimeout) {
    const auto deadline = std::chrono::steady_clock::now() + timeout;
    while (!condition()) {
        if (std::chrono::steady_clock::now() >= deadline) {
            return false;
        }
        std::this_thread::sleep_for(Duration(2));
    }
    return true;
}

} // namespace arcade::rig
