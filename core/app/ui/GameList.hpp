#pragma once

#include "core/app/input/InputMapper.hpp"
#include "core/engine/modules/ModuleRegistry.hpp"
#include "core/engine/simulation/PreviewCache.hpp"

#include <arcade/device/IDisplay.hpp>

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace arcade {

/// The menu's scrolling list: the games, then the files that cannot be used.
class GameList {
public:
    enum class Style {
        /// Lines of text in a panel.
        Lines,
        /// Three rows for each game, with an icon.
        Cards,
    };

    /// `selectedGame` may be empty.
    GameList(ModuleRegistry& registry, PreviewCache& previews, Path selectedGame)
        : registry_(registry), previews_(previews), selectedGame_(std::move(selectedGame)) {}

    /// Reads more of the registry. Returns true unless the list was already complete.
    bool update();
    /// Discards the entries, after a module has changed.
    void invalidate();
    [[nodiscard]] bool isComplete() const { return isComplete_; }

    [[nodiscard]] int getCount() const { return static_cast<int>(entries_.size()); }
    /// Equal to getCount() until the selected game has been listed.
    [[nodiscard]] int getSelectedIndex() const;
    /// Null until the selected game has been listed.
    [[nodiscard]] const ModuleInfo* findSelected() const;
    /// `index` wraps around.
    void select(int index);
    /// True if another game that has been in view has the title of `entry`.
    [[nodiscard]] bool hasTitleClash(const ModuleInfo& entry) const;

    /// Scrolls to the selection, and requests the previews of the entries in view. The functions
    /// below use this layout.
    void layOut(Rect area, Style style);
    [[nodiscard]] Rect getEntryArea(int index) const;
    /// Highlights and returns the entry at the position of `event`, if any.
    std::optional<int> updateHover(const InputEvent& event);
    void draw(ICanvas& canvas, bool isFocused) const;

private:
    [[nodiscard]] const Preview* findPreview(const ModuleInfo& entry) const;
    [[nodiscard]] Rect getEntriesArea() const;
    [[nodiscard]] int getEntryHeight() const;
    [[nodiscard]] int getEndIndex() const;
    void scrollToSelection();
    /// What distinguishes `entry` from the others with its title, or empty if there are none.
    [[nodiscard]] std::string getQualifier(const ModuleInfo& entry) const;
    void drawEntry(ICanvas& canvas, int index, bool isFocused) const;

    ModuleRegistry& registry_;
    PreviewCache& previews_;
    Path selectedGame_;
    std::vector<ModuleInfo> entries_;
    bool isComplete_ = false;
    /// The games that have been in view, by title.
    std::map<std::string, std::map<Path, ModuleInfo>> gamesByTitle_;
    std::map<Path, Look> icons_;

    Rect area_;
    Style style_ = Style::Lines;
    int firstIndex_ = 0;
    std::optional<int> hoveredIndex_;
};

} // namespace arcade
