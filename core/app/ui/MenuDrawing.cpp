// The layout and drawing of MenuScreen.

#include "core/app/ui/MenuScreen.hpp"

#include "core/base/Text.hpp"
#include "core/os/Paths.hpp"
#include "core/render/Drawing.hpp"

#include <algorithm>

namespace arcade {
namespace {

/// Returns the leading sentences of `text` that fit in `area`, and at least the first.
std::string takeSentences(const std::string& text, Rect area) {
    std::size_t end = text.find(". ");
    while (end != std::string::npos) {
        const std::size_t next = text.find(". ", end + 1);
        const std::size_t length = next == std::string::npos ? next : next + 1;
        if (std::ssize(wrapText(text.substr(0, length), area.width)) > area.height) {
            return text.substr(0, end + 1);
        }
        end = next;
    }
    return text;
}

} // namespace

std::vector<std::string> MenuScreen::formatSettingsErrors() const {
    constexpr std::size_t maxLineCount = 4;
    std::vector<std::string> lines;
    for (const std::string_view error : services_.settingsErrors) {
        // The file's name is enough here. Standard error has its path, and every error.
        const std::string directory = getConfigDirectory() / "";
        lines.append_range(wrapText(
            error.substr(error.starts_with(directory) ? directory.size() : 0), minSize.x - 2));
        if (lines.size() > maxLineCount) {
            lines.resize(maxLineCount);
            lines.back() = fmt::format("… {} errors in all", services_.settingsErrors.size());
            break;
        }
    }
    return lines;
}

MenuScreen::Layout MenuScreen::computeLayout() const {
    const Point size = services_.navigator.getCanvasSize();
    const Rect area = centerRect(size, std::min(size.x, 150), std::min(size.y, 54));
    const int margin = area.height >= 28 ? 1 : 0;
    const int top = area.y + 3 + margin;
    const int height =
        area.y + area.height - 1 - top - static_cast<int>(formatSettingsErrors().size());
    const int extraWidth = (area.width - minSize.x) / 8;
    const int gamesWidth = 18 + extraWidth;
    const int scoresWidth = 22 + extraWidth;
    return {{area.x, area.y + margin, area.width, 3},
            {area.x, top, gamesWidth, height},
            {area.x + gamesWidth, top, area.width - gamesWidth - scoresWidth, height},
            {area.x + area.width - scoresWidth, top, scoresWidth, height}};
}

void MenuScreen::updatePreview() {
    const Preview* preview = findSelectedPreview();
    if (preview == nullptr || !preview->error.empty()) {
        return preview_.clear();
    }
    const Path path = getSelectedPath();
    preview_.select({path, services_.profile.getOptions(path, *preview->info)}, *preview->info);
    if (services_.devices.isWindow()) {
        preview_.scheduleDemo(getCache().scores.getBestRecording(), Clock::now());
    }
}

/// `buttonRow` is the first row of the buttons in `panel`.
void MenuScreen::drawAbout(ICanvas& canvas, Rect panel, int buttonRow) {
    const Preview* preview = findSelectedPreview();
    const GameInfo& game = getSelectedInfo();
    const ModuleInfo placeholder{
        .error = games_.isComplete() ? "No games were found. Drop one into lib/." : ""};
    const ModuleInfo& entry =
        games_.findSelected() != nullptr ? *games_.findSelected() : placeholder;
    const std::string fileName = entry.path.filename();
    Rect area = drawPanel(canvas, panel,
                          game.id.empty()               ? entry.name
                          : games_.hasTitleClash(entry) ? game.title + " · " + fileName
                                                        : game.title);
    area.height = buttonRow - 1 - area.y;
    if (preview == nullptr || !preview->error.empty()) {
        drawWrappedText(canvas, area,
                        preview != nullptr                        ? preview->error
                        : entry.error.empty() || fileName.empty() ? entry.error
                                                                  : fileName + ": " + entry.error,
                        Color::Orange);
        return;
    }
    if (entry.manifest && !(entry.manifest->version + entry.manifest->author).empty()) {
        drawTextLine(canvas, {area.x, area.y++}, describeRelease(*entry.manifest), Color::White,
                     area.width);
        --area.height;
    }
    const std::string conflict = services_.previews.describeIdConflict(entry.path);
    const std::string& description = entry.manifest && !entry.manifest->description.empty()
                                         ? entry.manifest->description
                                         : game.help;
    Rect textArea{area.x, 0, area.width, conflict.empty() ? std::max(2, area.height / 7) : 4};
    const std::string text =
        conflict.empty()
            ? takeSentences(services_.profile.expandKeyNames(description, entry.path, game),
                            textArea)
            : conflict;
    textArea.height =
        std::min(static_cast<int>(wrapText(text, area.width).size()), area.height * 2 / 5);
    area.height -= textArea.height;
    textArea.y = area.y + area.height;
    preview_.draw(canvas, area, *preview);
    drawWrappedText(canvas, textArea, text, conflict.empty() ? Color::Grey : Color::Orange);
}

void MenuScreen::drawFooter(ICanvas& canvas, Point position, const Button& focused) {
    const char* verb = focused.group == ScoresGroup  ? "Watch"
                       : focused.group != GamesGroup ? "Choose"
                       : cache_.unfinishedCount > 0  ? "Continue"
                                                     : "Play";
    for (const std::string& line : formatSettingsErrors()) {
        drawTextLine(canvas, position, line, Color::Orange);
        ++position.y;
    }
    PlayerProfile& profile = services_.profile;
    drawHints(
        canvas, position.y,
        {{focused.adjust ? "↑↓" : "↑↓←→", "Move"},
         focused.adjust ? Hint{"←→", "Change"} : Hint{profile.getMenuHint(Command::Accept), verb},
         {profile.getMenuHint(Command::NextDisplay), "Display"},
         {profile.getMenuHint(Command::NextGame), "Next game"},
         {profile.getMenuHint(Command::Help), "Help"},
         {profile.getMenuHint(Command::Quit), "Quit"}});
}

void MenuScreen::draw(ICanvas& canvas) {
    const std::vector<Button> buttons = makeButtons();
    const Button& focused = focus_.getFocusedButton(buttons);
    const Layout layout = computeLayout();
    const int bottom = layout.games.y + layout.games.height;
    const auto firstAction = std::ranges::find(buttons, ActionsGroup, &Button::group);
    updatePreview();
    MenuHeader::draw(canvas, layout.header);
    games_.draw(canvas, focused.group == GamesGroup);
    drawAbout(canvas, layout.about, firstAction != buttons.end() ? firstAction->area.y : bottom);
    cache_.scores.draw(canvas, layout.scores);
    focus_.draw(canvas, buttons);
    drawFooter(canvas, {layout.games.x + 1, bottom}, focused);
}

} // namespace arcade
