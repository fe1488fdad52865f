#include "core/app/ui/GameList.hpp"

#include "core/app/ui/Buttons.hpp"
#include "core/app/ui/Thumbnail.hpp"
#include "core/base/Text.hpp"
#include "core/render/Drawing.hpp"

#include <algorithm>

namespace arcade {
namespace {

std::string getAuthor(const ModuleInfo& game) {
    return game.manifest ? game.manifest->author : "";
}

Color getEntryColor(bool isSelected, bool isHovered, bool isBroken) {
    if (isSelected || isHovered) {
        return isSelected ? Color::Yellow : Color::Cyan;
    }
    return isBroken ? Color::Grey : Color::White;
}

const char* getEntryPrefix(bool isSelected, bool hasWarning) {
    return isSelected ? " ▶ " : hasWarning ? " ! " : "   ";
}

} // namespace

bool GameList::update() {
    if (isComplete_) {
        return false;
    }
    // A short budget for the first frame, then time slices that keep input latency low.
    registry_.read(entries_.empty() ? 1ms : 8ms);
    isComplete_ = registry_.isComplete();
    entries_ = registry_.getModules(ModuleKind::Game);
    if (isComplete_) {
        entries_.append_range(registry_.inspectShadowedGames());
        std::ranges::stable_sort(entries_, {}, &ModuleInfo::name);
    }
    entries_.append_range(registry_.getModules(ModuleKind::Unusable));
    if (findSelected() == nullptr && (isComplete_ || selectedGame_.empty())) {
        select(0);
    }
    return true;
}

void GameList::invalidate() {
    entries_.clear();
    gamesByTitle_.clear();
    icons_.clear();
    isComplete_ = false;
}

int GameList::getSelectedIndex() const {
    return static_cast<int>(std::ranges::find(entries_, selectedGame_, &ModuleInfo::path) -
                            entries_.begin());
}

const ModuleInfo* GameList::findSelected() const {
    const int index = getSelectedIndex();
    return index < getCount() ? &entries_.begin()[index] : nullptr;
}

void GameList::select(int index) {
    if (!entries_.empty()) {
        selectedGame_ = entries_.begin()[index % getCount()].path;
        hoveredIndex_.reset();
    }
}

const Preview* GameList::findPreview(const ModuleInfo& entry) const {
    return entry.kind == ModuleKind::Game ? previews_.find(entry.path) : nullptr;
}

bool GameList::hasTitleClash(const ModuleInfo& entry) const {
    return !getQualifier(entry).empty();
}

std::string GameList::getQualifier(const ModuleInfo& entry) const {
    const Preview* preview = findPreview(entry);
    const auto games = preview != nullptr && preview->info
                           ? gamesByTitle_.find(preview->info->title)
                           : gamesByTitle_.end();
    if (games == gamesByTitle_.end() || games->second.size() < 2) {
        return {};
    }
    const auto isUnique = [&](const auto& getText) {
        return std::ranges::count_if(games->second, [&](const auto& game) {
                   return getText(game.second) == getText(entry);
               }) == 1;
    };
    if (!getAuthor(entry).empty() && isUnique(getAuthor)) {
        return getAuthor(entry);
    }
    return isUnique(std::mem_fn(&ModuleInfo::name))
               ? entry.name
               : sanitizeText((entry.path.parent_path().filename() / entry.name).native());
}

Rect GameList::getEntriesArea() const {
    return style_ == Style::Cards
               ? Rect{area_.x, area_.y, area_.width, area_.height - 1}
               : Rect{area_.x + 1, area_.y + 1, area_.width - 2, area_.height - 2};
}

int GameList::getEntryHeight() const {
    if (style_ == Style::Cards) {
        return 3;
    }
    const auto isClash = [](const auto& games) { return games.second.size() > 1; };
    return std::ranges::any_of(gamesByTitle_, isClash) ? 2 : 1;
}

int GameList::getEndIndex() const {
    return std::min(getCount(), firstIndex_ + getEntriesArea().height / getEntryHeight());
}

Rect GameList::getEntryArea(int index) const {
    const Rect area = getEntriesArea();
    const int height = getEntryHeight();
    return {area.x, area.y + (index - firstIndex_) * height, area.width, height};
}

void GameList::scrollToSelection() {
    firstIndex_ = computeScrollOffset(firstIndex_, getSelectedIndex(),
                                      getEntriesArea().height / getEntryHeight(), getCount(), 0);
}

void GameList::layOut(Rect area, Style style) {
    area_ = area;
    style_ = style;
    if (entries_.empty()) {
        update();
    }
    scrollToSelection();
    // So that the selected game's preview is made first.
    if (const ModuleInfo* selected = findSelected()) {
        std::ignore = findPreview(*selected);
    }
    for (int index = firstIndex_, end = getEndIndex(); index < end; ++index) {
        const ModuleInfo& entry = entries_.begin()[index];
        if (const Preview* preview = findPreview(entry); preview != nullptr && preview->info) {
            gamesByTitle_[preview->info->title].try_emplace(entry.path, entry);
            if (style == Style::Cards && !icons_.contains(entry.path)) {
                icons_[entry.path] = selectIcon(preview->frame, *preview->info);
            }
        }
    }
    // The first clash makes the entries taller.
    scrollToSelection();
}

std::optional<int> GameList::updateHover(const InputEvent& event) {
    hoveredIndex_.reset();
    for (int index = firstIndex_, end = getEndIndex(); index < end; ++index) {
        if (event.isInside(getEntryArea(index))) {
            hoveredIndex_ = index;
        }
    }
    return hoveredIndex_;
}

void GameList::drawEntry(ICanvas& canvas, int index, bool isFocused) const {
    const ModuleInfo& entry = entries_.begin()[index];
    const Preview* preview = findPreview(entry);
    const bool hasInfo = preview != nullptr && preview->info;
    const bool isSelected = entry.path == selectedGame_;
    const bool isBroken =
        entry.kind != ModuleKind::Game || (preview != nullptr && !preview->error.empty());
    const bool hasWarning = isBroken || !previews_.describeIdConflict(entry.path).empty();
    const std::string& title = hasInfo ? preview->info->title : entry.name;
    const Color color = getEntryColor(isSelected, index == hoveredIndex_, isBroken);
    const Rect area = getEntryArea(index);
    Point position{area.x + 3, area.y};
    if (style_ == Style::Cards) {
        if (isSelected || index == hoveredIndex_) {
            canvas.drawRect(area, Color::Default,
                            isSelected && isFocused ? Color::Yellow : Color::Slate);
        }
        if (hasWarning) {
            drawTextLine(canvas, {area.x + 2, area.y + 1}, "!", Color::Orange);
        } else if (hasInfo && icons_.contains(entry.path)) {
            drawIcon(canvas, {area.x + 1, area.y, 3, area.height}, icons_.at(entry.path),
                     *preview->info);
        }
        position = {area.x + 5, area.y + 1};
        drawTextLine(canvas, position, title, color, area.width - 6);
    } else {
        const bool isInverted = isSelected && isFocused;
        drawTextLine(canvas, {area.x, area.y},
                     padText(getEntryPrefix(isSelected, hasWarning) + title, area.width),
                     isInverted ? Color::Black : color, area.width,
                     isInverted ? Color::Yellow : Color::Default);
    }
    if (const std::string qualifier = getQualifier(entry); !qualifier.empty()) {
        drawTextLine(canvas, position + Point{0, 1}, qualifier, Color::Grey,
                     area.x + area.width - position.x - 1);
    }
}

void GameList::draw(ICanvas& canvas, bool isFocused) const {
    const int end = getEndIndex();
    const std::string position = firstIndex_ > 0 || end < getCount()
                                     ? fmt::format("{}/{}", getSelectedIndex() + 1, getCount())
                                     : "";
    if (style_ == Style::Lines) {
        drawPanel(canvas, area_, position.empty() ? "Games" : position);
    } else if (!position.empty()) {
        drawCenteredText(canvas, {area_.x, area_.y + area_.height - 1, area_.width, 1},
                         fmt::format("{} {} {}", firstIndex_ > 0 ? "▲" : " ", position,
                                     end < getCount() ? "▼" : " "),
                         Color::Grey);
    }
    for (int index = firstIndex_; index < end; ++index) {
        drawEntry(canvas, index, isFocused);
    }
}

} // namespace arcade
