#pragma once

#include "core/app/storage/SaveStateStore.hpp"
#include "core/app/ui/Buttons.hpp"
#include "core/app/ui/NotificationQueue.hpp"
#include "core/app/ui/PlayerProfile.hpp"
#include "core/app/ui/Screen.hpp"
#include "core/engine/simulation/PreviewCache.hpp"

#include <functional>
#include <string>
#include <vector>

namespace arcade {

/// Lists a game's save states with the selected one's thumbnail, to load one or to save in one.
class SaveStateScreen final : public Screen {
public:
    SaveStateScreen(Navigator& navigator, PlayerProfile& profile, NotificationQueue& notifications,
                    SaveStateRequest request);

    void draw(ICanvas& canvas) override;
    void handleEvent(const InputEvent& event) override;
    InputMode getInputMode() override { return profile_.getMenuInputMode(); }

private:
    using Slot = SaveStateStore::Slot;

    /// What is shown of one slot.
    struct Thumbnail {
        Path file;
        Preview preview;
        std::string summary;
    };

    [[nodiscard]] bool isSaving() const { return request_.recording != nullptr; }
    /// When saving, the first row is for a new slot.
    [[nodiscard]] int getFirstSlotRow() const { return isSaving() ? 1 : 0; }
    [[nodiscard]] int getRowCount() const {
        return getFirstSlotRow() + static_cast<int>(slots_.size());
    }
    [[nodiscard]] Rect getListPanel() const;
    std::vector<Button> makeButtons();
    void drawSlot(ICanvas& canvas, Rect panel);
    void promptForName();
    /// Asks first if there is a slot called `name`.
    void requestSave(const std::string& name);
    void save(const std::string& name);
    void remove(const std::string& name);
    void confirm(const std::string& verb, const std::string& name, std::function<void()> action);

    Navigator& navigator_;
    PlayerProfile& profile_;
    NotificationQueue& notifications_;
    SaveStateRequest request_;
    SaveStateStore store_;
    std::vector<Slot> slots_;
    Thumbnail thumbnail_;
    int selectedRow_ = 0, firstRow_ = 0, scrollMargin_ = 0;
    Focus focus_;
};

} // namespace arcade
