#include "core/app/ui/SaveStateScreen.hpp"

#include "core/app/ui/Dialog.hpp"
#include "core/app/ui/Thumbnail.hpp"
#include "core/app/ui/UnfinishedDialog.hpp"
#include "core/base/Text.hpp"
#include "core/engine/recording/Playback.hpp"
#include "core/os/Paths.hpp"

#include <algorithm>

namespace arcade {
namespace {

constexpr int slotListColumns = 36;

Rect getSlotScreenArea(Point size) {
    return centerRect({size.x, size.y - 1}, std::min(size.x, 130), std::min(size.y - 1, 46));
}

} // namespace

SaveStateScreen::SaveStateScreen(Navigator& navigator, PlayerProfile& profile,
                                 NotificationQueue& notifications, SaveStateRequest request)
    : navigator_(navigator), profile_(profile), notifications_(notifications),
      request_(std::move(request)), store_(request_.storageId), slots_(store_.listSlots()) {}

Rect SaveStateScreen::getListPanel() const {
    const Rect area = getSlotScreenArea(navigator_.getCanvasSize());
    return {area.x, area.y, slotListColumns, area.height};
}

void SaveStateScreen::confirm(const std::string& verb, const std::string& name,
                              std::function<void()> action) {
    navigator_.openDialog({verb + " this save state?",
                           Color::Orange,
                           {{name, Color::Yellow}},
                           {{"Cancel"}, {verb, std::move(action)}},
                           36});
}

void SaveStateScreen::promptForName() {
    std::string name;
    for (int number = 1; name.empty() || std::ranges::contains(slots_, name, &Slot::name);) {
        name = fmt::format("Slot {}", number++);
    }
    navigator_.openTextEditor("Name of the slot", name,
                              [this](const std::string& text) { requestSave(text); });
}

void SaveStateScreen::requestSave(const std::string& name) {
    if (std::ranges::contains(store_.listSlots(), name, &Slot::name)) {
        confirm("Replace", name, [this, name] { save(name); });
    } else {
        save(name);
    }
}

void SaveStateScreen::save(const std::string& name) {
    try {
        store_.writeSlot(name, *request_.recording);
        notifications_.showInfo("Saved " + name);
        navigator_.closeScreen();
    } catch (const Error& error) {
        notifications_.showWarning(fmt::format("Not saved: {}", error.what()));
    }
}

void SaveStateScreen::remove(const std::string& name) {
    try {
        store_.removeSlot(name);
    } catch (const Error& error) {
        notifications_.showWarning(fmt::format("Not deleted: {}", error.what()));
    }
    slots_ = store_.listSlots();
    selectedRow_ = 0;
    focus_ = {};
}

std::vector<Button> SaveStateScreen::makeButtons() {
    constexpr int deleteColumns = 8;
    const Rect interior = getPanelInterior(getListPanel());
    const int visibleRowCount = interior.height - 2;
    firstRow_ =
        computeScrollOffset(firstRow_, selectedRow_, visibleRowCount, getRowCount(), scrollMargin_);
    std::vector<Button> buttons;
    for (int row = firstRow_; row < std::min(getRowCount(), firstRow_ + visibleRowCount); ++row) {
        const Rect area{interior.x - 1, interior.y + row - firstRow_,
                        interior.width + 2 - deleteColumns, 1};
        const auto select = [this, row] { selectedRow_ = row; };
        if (row < getFirstSlotRow()) {
            buttons.push_back({.id = "new",
                               .area = area,
                               .label = "New slot…",
                               .press = [this] { promptForName(); },
                               .color = Color::Lime,
                               .onFocus = select});
            continue;
        }
        const Slot& slot = slots_.begin()[row - getFirstSlotRow()];
        const auto choose = [this, slot] {
            isSaving() ? requestSave(slot.name)
                       : navigator_.startGame({.game = request_.game,
                                               .storageId = request_.storageId,
                                               .saveState = slot.file});
        };
        const auto requestRemove = [this, name = slot.name] {
            confirm("Delete", name, [this, name] { remove(name); });
        };
        buttons.push_back({.id = slot.file,
                           .area = area,
                           .label = sanitizeText(slot.name),
                           .press = choose,
                           .onFocus = select});
        buttons.push_back({.id = "delete " + slot.name,
                           .area = {area.x + area.width, area.y, deleteColumns, 1},
                           .label = "Delete",
                           .press = requestRemove,
                           .color = Color::Grey,
                           .onFocus = select});
    }
    Point position{interior.x - 1, interior.y + interior.height - 1};
    buttons.push_back(
        makeInlineButton(position, "back", "Back", [this] { navigator_.closeScreen(); }));
    return buttons;
}

void SaveStateScreen::handleEvent(const InputEvent& event) {
    scrollMargin_ = getScrollMargin(event);
    if (!focus_.handleEvent(event, makeButtons(), navigator_) && event.presses(Command::Menu)) {
        navigator_.closeScreen();
    }
}

void SaveStateScreen::drawSlot(ICanvas& canvas, Rect panel) {
    const int index = selectedRow_ - getFirstSlotRow();
    const Slot* slot = index >= 0 && index < std::ssize(slots_) ? &slots_.begin()[index] : nullptr;
    Rect area = drawPanel(canvas, panel,
                          slot != nullptr ? formatLocalTime(slot->time, "%Y-%m-%d %H:%M") : "");
    if (slot == nullptr && !isSaving()) {
        drawWrappedText(canvas, area, "No save states yet. Save one from the pause menu.",
                        Color::Grey);
        return;
    }
    // A new slot shows the session that is about to be saved.
    if (const Path file = slot != nullptr ? slot->file : "new"; file != thumbnail_.file) {
        const auto describe = [&](const Recording& recording) {
            return Thumbnail{file,
                             makePreview(recording.getHeader().game,
                                         Playback(recording).getFrame(recording.getLength())),
                             describeSession(recording)};
        };
        try {
            thumbnail_ =
                slot != nullptr ? describe(Recording(file)) : describe(*request_.recording);
        } catch (const Error& error) {
            thumbnail_ = {file, {.error = error.what()}};
        }
    }
    if (!thumbnail_.preview.info) {
        drawWrappedText(canvas, area, thumbnail_.preview.error, Color::Orange);
        return;
    }
    area.height -= 4;
    drawThumbnail(canvas, area, thumbnail_.preview.frame, *thumbnail_.preview.info);
    drawWrappedText(canvas, {area.x, area.y + area.height + 1, area.width, 2}, thumbnail_.summary,
                    Color::White);
    drawTextLine(canvas, {area.x, area.y + area.height + 3}, "Loading marks the score as assisted.",
                 Color::Grey, area.width);
}

void SaveStateScreen::draw(ICanvas& canvas) {
    const Rect area = getSlotScreenArea(canvas.size());
    const Rect list = getListPanel();
    drawPanel(canvas, list, isSaving() ? "Save state" : "Load state", Color::Cyan);
    focus_.draw(canvas, makeButtons());
    drawScrollBar(canvas, {list.x + list.width - 1, list.y + 1, 1, list.height - 4}, firstRow_,
                  getRowCount());
    drawSlot(canvas, {area.x + list.width, area.y, area.width - list.width, area.height});
    drawHints(canvas, canvas.size().y - 1,
              {{"↑↓←→", "Move"},
               {profile_.getMenuHint(Command::Accept), "Choose"},
               {profile_.getMenuHint(Command::Menu), "Back"}});
}

} // namespace arcade
