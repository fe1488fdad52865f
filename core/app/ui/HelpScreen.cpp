#include "core/app/ui/HelpScreen.hpp"

#include "core/app/ui/Buttons.hpp"
#include "core/app/ui/ControlLabels.hpp"
#include "core/base/Text.hpp"
#include "core/render/Drawing.hpp"

#include <algorithm>

namespace arcade {
namespace {

constexpr int helpColumnWidth = 38;

} // namespace

HelpScreen::HelpScreen(Navigator& navigator, PlayerProfile& profile, Path file, GameInfo game,
                       int playerCount)
    : navigator_(navigator), profile_(profile), file_(std::move(file)), game_(std::move(game)),
      playerCount_(playerCount) {}

std::vector<HelpScreen::Row> HelpScreen::makeRows() const {
    const Keymap keymap = profile_.makeGameKeymap(file_, game_, playerCount_);
    std::vector<Row> rows;
    const auto addParagraph = [&](std::string_view text, Color color) {
        for (std::string& line : wrapText(text, 2 * helpColumnWidth)) {
            rows.push_back({std::move(line), color});
        }
    };
    addParagraph(profile_.expandKeyNames(game_.help, file_, game_), Color::White);
    rows.resize(rows.size() + (rows.empty() ? 0 : 1));

    std::size_t nextRows[] = {rows.size(), rows.size()};
    const auto addHint = [&](int column, const std::string& keys, const std::string& label) {
        if (!keys.empty()) {
            rows.resize(std::max(rows.size(), nextRows[column] + 1));
            rows[nextRows[column]++].hints[column] = {keys, label};
        }
    };
    for (int player = 0; player < playerCount_; ++player) {
        for (const ControlLabel& control : listGameControls(profile_, keymap, game_, player, 2)) {
            addHint(0, control.keys,
                    (playerCount_ > 1 ? fmt::format("P{} ", player + 1) : "") + control.label);
        }
    }
    // An IGameModule game always gets it. For the others it is an action like any other.
    const bool usesRetry = game_.classic && game_.controls.empty();
    addHint(0, usesRetry ? profile_.getHint(keymap, {Command::Retry}, 2) : "", "Retry");
    for (const StandardCommand& standard : getStandardCommands().subspan(firstOwnAction)) {
        if (standard.command != Command::Rewind || game_.allowsRewind) {
            addHint(1, profile_.getHint(keymap, {standard.command}, 2), formatLabel(standard.name));
        }
    }
    rows.emplace_back();
    addParagraph(describeCommand(Command::Restart), Color::Grey);
    addParagraph(usesRetry ? describeCommand(Command::Retry) : "", Color::Grey);
    return rows;
}

void HelpScreen::draw(ICanvas& canvas) {
    const std::vector<Row> rows = makeRows();
    const auto rowCount = static_cast<int>(rows.size());
    const Point size = canvas.size();
    const Rect box = centerRect({size.x, size.y - 1}, 80, std::min(rowCount + 2, size.y - 1));
    const Rect interior =
        drawPanel(canvas, box, game_.title.empty() ? "Help" : "Help: " + game_.title);
    firstRow_ = std::clamp(firstRow_, 0, rowCount - interior.height);
    for (int index = 0; index < interior.height; ++index) {
        const Row& row = rows.begin()[firstRow_ + index];
        Point position{interior.x, interior.y + index};
        drawTextLine(canvas, position, row.text, row.color);
        for (const Hint& hint : row.hints) {
            drawTextLine(canvas, position, hint.description, Color::Grey, 17);
            drawTextLine(canvas, position + Point{18, 0}, hint.key, Color::Yellow,
                         helpColumnWidth - 19);
            position.x += helpColumnWidth;
        }
    }
    drawScrollBar(canvas, {box.x + box.width - 1, interior.y, 1, interior.height}, firstRow_,
                  rowCount);
    drawHints(canvas, size.y - 1,
              {{rowCount > interior.height ? "↑ ↓" : "", "Scroll"},
               {profile_.getMenuHint(Command::Menu), "Back"}});
}

void HelpScreen::handleEvent(const InputEvent& event) {
    if (event.presses(Command::Up) || event.presses(Command::Down)) {
        firstRow_ += event.presses(Command::Up) ? -1 : 1;
    } else if (event.kind == InputEvent::Kind::Wheel) {
        firstRow_ -= event.value;
    } else if (event.kind == InputEvent::Kind::Press || event.kind == InputEvent::Kind::Click) {
        navigator_.closeScreen();
    }
}

} // namespace arcade
