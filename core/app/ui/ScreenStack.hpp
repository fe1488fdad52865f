#pragma once

#include "core/app/ui/Screen.hpp"

#include <memory>
#include <ranges>
#include <vector>

namespace arcade {

/// The open screens. A closed one stays alive until destroyClosedScreens(), since its own code may
/// have closed it.
class ScreenStack {
public:
    void push(std::unique_ptr<Screen> screen) {
        if (!open_.empty()) {
            open_.back()->interrupt();
        }
        open_.push_back(std::move(screen));
    }

    void pop() {
        closed_.push_back(std::move(open_.back()));
        open_.pop_back();
        closed_.back()->onExit();
    }

    void destroyClosedScreens() { closed_.clear(); }

    /// Null if no screen is open.
    [[nodiscard]] Screen* getActive() const { return open_.empty() ? nullptr : open_.back().get(); }
    /// The active one is last.
    [[nodiscard]] std::vector<Screen*> getAll() const {
        return open_ | std::views::transform(&std::unique_ptr<Screen>::get) |
               std::ranges::to<std::vector>();
    }

private:
    std::vector<std::unique_ptr<Screen>> open_, closed_;
};

} // namespace arcade
