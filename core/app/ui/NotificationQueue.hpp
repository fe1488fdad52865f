#pragma once

#include "core/base/Error.hpp"
#include "core/os/Poller.hpp"

#include <arcade/device/IDisplay.hpp>

#include <optional>
#include <string>
#include <vector>

namespace arcade {

/// Timed messages at the bottom of the screen. Short ones go to the sidebar if there is one, so
/// that the board need not move.
class NotificationQueue {
public:
    struct Notification {
        std::string text;
        bool isWarning;
        TimePoint expiryTime;
    };

    /// Replaces the previous info notification.
    void showInfo(const std::string& text) { add(text, false); }
    /// Has a longer timeout than showInfo(), and is also printed to standard error.
    void showWarning(const std::string& text);
    [[nodiscard]] WarningCallback getWarningCallback() {
        return [this](const std::string& text) { showWarning(text); };
    }

    /// Removes expired notifications. Returns true if the queue has changed since the last call.
    bool update();
    void registerPollSources(Poller& poller) const;
    /// The bottom rows that draw() covers on a canvas of `columns`.
    [[nodiscard]] int countFooterRows(int columns, const std::optional<Rect>& sidebar) const;
    void draw(ICanvas& canvas, const std::optional<Rect>& sidebar) const;

private:
    void add(const std::string& text, bool isWarning);

    std::vector<Notification> notifications_;
    bool changed_ = false;
};

/// Prints `arcade: TEXT` to standard error as one sanitized line.
void printError(std::string_view text);

} // namespace arcade
