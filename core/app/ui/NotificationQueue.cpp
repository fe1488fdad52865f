#include "core/app/ui/NotificationQueue.hpp"

#include "core/base/Text.hpp"
#include "core/render/Drawing.hpp"

#include <utility>

namespace arcade {
namespace {

constexpr std::size_t maxNotificationLineCount = 3;

std::vector<std::string> wrapNotification(const NotificationQueue::Notification& notification,
                                          int columns) {
    std::vector<std::string> lines = wrapText(notification.text, columns);
    lines.resize(std::min(lines.size(), maxNotificationLineCount));
    return lines;
}

bool fitsSidebar(const NotificationQueue::Notification& notification,
                 const std::optional<Rect>& sidebar) {
    return sidebar && !notification.isWarning &&
           wrapText(notification.text, sidebar->width).size() <= maxNotificationLineCount;
}

} // namespace

void NotificationQueue::showWarning(const std::string& text) {
    printError(text);
    add(text, true);
}

void NotificationQueue::add(const std::string& text, bool isWarning) {
    constexpr std::size_t maxNotificationCount = 3;
    const std::string line = sanitizeText(text);
    std::erase_if(notifications_, [&](const Notification& existing) {
        return !existing.isWarning || existing.text == line;
    });
    if (notifications_.size() == maxNotificationCount) {
        notifications_.erase(notifications_.begin());
    }
    notifications_.push_back({line, isWarning, Clock::now() + (isWarning ? 6000ms : 1500ms)});
    changed_ = true;
}

bool NotificationQueue::update() {
    const auto expiredCount = std::erase_if(notifications_, [](const Notification& existing) {
        return existing.expiryTime <= Clock::now();
    });
    return std::exchange(changed_, false) || expiredCount > 0;
}

void NotificationQueue::registerPollSources(Poller& poller) const {
    for (const Notification& notification : notifications_) {
        poller.addDeadline(changed_ ? TimePoint{} : notification.expiryTime);
    }
}

int NotificationQueue::countFooterRows(int columns, const std::optional<Rect>& sidebar) const {
    std::size_t count = 0;
    for (const Notification& notification : notifications_) {
        count += fitsSidebar(notification, sidebar)
                     ? 0
                     : wrapNotification(notification, columns - 2).size();
    }
    return static_cast<int>(count);
}

void NotificationQueue::draw(ICanvas& canvas, const std::optional<Rect>& sidebar) const {
    Rect footer{0, 0, canvas.size().x, canvas.size().y};
    for (const Notification& notification : notifications_) {
        const bool isInSidebar = fitsSidebar(notification, sidebar);
        Rect area = isInSidebar ? *sidebar : footer;
        const std::vector<std::string> lines =
            wrapNotification(notification, area.width - (isInSidebar ? 0 : 2));
        const auto lineCount = static_cast<int>(lines.size());
        area = {area.x, area.y + area.height - lineCount, area.width, lineCount};
        footer.height -= isInSidebar ? 0 : lineCount;
        canvas.drawRect(area, notification.isWarning ? Color::Orange : Color::Navy, Color::Default);
        for (const std::string& line : lines) {
            drawCenteredText(canvas, area, line,
                             notification.isWarning ? Color::Black : Color::White);
            ++area.y;
        }
    }
}

void printError(std::string_view text) {
    std::fprintf(stderr, "arcade: %s\n", sanitizeText(text).c_str());
}

} // namespace arcade
