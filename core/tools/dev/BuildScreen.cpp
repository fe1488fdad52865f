#include "core/tools/dev/BuildScreen.hpp"

#include "core/base/Text.hpp"
#include "core/render/Drawing.hpp"

#include <algorithm>

namespace arcade {
namespace {

struct MessageRow {
    std::string text;
    Color color;
};

std::vector<MessageRow> layOutMessages(const std::vector<std::string>& messages, int columns) {
    constexpr std::size_t maxRowCount = 1000;
    std::vector<MessageRow> rows;
    for (auto line = messages.begin(); line != messages.end() && rows.size() < maxRowCount;
         ++line) {
        const auto contains = [&](const char* word) { return line->contains(word); };
        const Color color = contains("error:") || contains("CMake Error") ? Color::Red
                            : contains("warning:")                        ? Color::Yellow
                            : line->starts_with(' ')                      ? Color::White
                                                                          : Color::Grey;
        // Source excerpts are truncated, not wrapped, so that the caret line stays aligned.
        const bool isSourceExcerpt = line->starts_with(' ') && contains(" | ");
        const std::string text = sanitizeText(*line);
        for (std::string& row : isSourceExcerpt || getTextWidth(text) <= columns
                                    ? std::vector{text}
                                    : wrapText(text, columns)) {
            rows.push_back({std::move(row), color});
        }
    }
    return rows;
}

} // namespace

void BuildScreen::draw(ICanvas& canvas) {
    const Point size = canvas.size();
    const Hint exitHint{profile_.getMenuHint(Command::Menu), coversGame_ ? "Back" : "Quit"};
    if (builder_.getState() != Builder::State::Failed) {
        firstRow_ = 0;
        drawCenteredText(
            canvas, centerRect(size, size.x, 1),
            fmt::format("Building {}…", builder_.getProjectDirectory().filename().native()),
            Color::Grey);
        return drawHints(canvas, size.y - 1, {exitHint});
    }
    const Rect interior = drawPanel(canvas, {0, 0, size.x, size.y - 1},
                                    "The build failed: save to try again", Color::Orange);
    const std::vector<MessageRow> rows = layOutMessages(builder_.getMessages(), interior.width);
    const int hiddenRowCount = std::max(0, static_cast<int>(rows.size()) - interior.height);
    firstRow_ = std::clamp(firstRow_, 0, hiddenRowCount);
    for (int y = 0; y < interior.height && firstRow_ + y < std::ssize(rows); ++y) {
        const MessageRow& row = rows.begin()[firstRow_ + y];
        drawTextLine(canvas, {interior.x, interior.y + y}, row.text, row.color, interior.width);
    }
    drawHints(canvas, size.y - 1, {{hiddenRowCount > 0 ? "↑ ↓" : "", "Scroll"}, exitHint});
}

void BuildScreen::handleEvent(const InputEvent& event) {
    if (event.presses(Command::Up) || event.presses(Command::Down)) {
        firstRow_ += event.presses(Command::Up) ? -1 : 1;
    } else if (event.kind == InputEvent::Kind::Wheel) {
        firstRow_ -= event.value;
    } else if (event.presses(Command::Menu)) {
        navigator_.closeScreen();
    }
}

} // namespace arcade
