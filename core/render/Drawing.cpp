#include "core/render/Drawing.hpp"

#include "core/base/Text.hpp"

#include <fmt/format.h>

namespace arcade {

int drawTextLine(ICanvas& canvas, Point position, std::string_view text, Color color, int columns,
                 Color background) {
    const std::string visible = truncateText(sanitizeText(text), columns);
    canvas.drawText(position, visible.c_str(), color, background);
    return getTextWidth(visible);
}

void drawCenteredText(ICanvas& canvas, Rect area, std::string_view text, Color color) {
    const int margin = std::max(0, area.width - getTextWidth(text)) / 2;
    drawTextLine(canvas, {area.x + margin, area.y}, text, color, area.width);
}

int drawWrappedText(ICanvas& canvas, Rect area, std::string_view text, Color color) {
    std::vector<std::string> lines = wrapText(sanitizeText(text), area.width);
    if (std::ssize(lines) > area.height) {
        lines.resize(static_cast<std::size_t>(std::max(area.height, 1)));
        lines.back() += "…";
    }
    for (const std::string& line : lines) {
        drawTextLine(canvas, {area.x, area.y++}, line, color, area.width);
    }
    return static_cast<int>(lines.size());
}

Rect drawPanel(ICanvas& canvas, Rect area, std::string_view title, Color border) {
    canvas.drawRect(area, Color::Black, border);
    if (!title.empty()) {
        drawTextLine(canvas, {area.x + 2, area.y}, " " + truncateText(title, area.width - 6) + " ",
                     border == Color::Slate ? Color::Cyan : border);
    }
    return getPanelInterior(area);
}

void drawHints(ICanvas& canvas, int row, const std::vector<Hint>& hints, Color descriptionColor) {
    constexpr int gap = 2;
    std::vector<Hint> visible;
    int width = -gap;
    for (const Hint& hint : hints) {
        const int hintWidth = gap + getTextWidth(hint.key) + 1 + getTextWidth(hint.description);
        if (!hint.key.empty() && width + hintWidth <= canvas.size().x) {
            visible.push_back(hint);
            width += hintWidth;
        }
    }
    int x = (canvas.size().x - width) / 2;
    for (const Hint& hint : visible) {
        x += drawTextLine(canvas, {x, row}, hint.key, hint.keyColor) + 1;
        x += drawTextLine(canvas, {x, row}, hint.description, descriptionColor) + gap;
    }
}

void drawProgressBar(ICanvas& canvas, int row, double fraction) {
    const int width = canvas.size().x;
    for (int x = 0; x < width; ++x) {
        const bool isFilled = x + 1 <= fraction * width;
        canvas.drawText({x, row}, isFilled ? "█" : "─", isFilled ? Color::Cyan : Color::Slate,
                        Color::Black);
    }
}

void drawLogo(ICanvas& canvas, Rect area) {
    constexpr std::string_view rows[] = {
        " ###  ####   ####  ###  ####  #####", "## ## ## ## ##    ## ## ## ## ##   ",
        "##### ####  ##    ##### ## ## #### ", "## ## ## ## ##    ## ## ## ## ##   ",
        "## ## ## ##  #### ## ## ####  #####"};
    constexpr Color colors[] = {Color::Yellow, Color::Orange, Color::Red, Color::Pink,
                                Color::Purple};
    std::vector<Look> cells;
    for (std::size_t row = 0; row < std::size(rows); ++row) {
        for (const char pixel : rows[row]) {
            cells.push_back(pixel == '#' ? Look{Tile::Block, colors[row]} : Look{});
        }
    }
    canvas.drawGrid(area, {static_cast<int>(rows[0].size()), std::size(rows), cells.data()});
}

void drawTooSmall(ICanvas& canvas, Point minSize) {
    const Point size = canvas.size();
    drawWrappedText(canvas, {0, std::max(0, size.y / 2 - 1), std::max(1, size.x), size.y},
                    fmt::format("ARCADE needs {}x{}. This terminal is {}x{}, too small. Paused.",
                                minSize.x, minSize.y, size.x, size.y),
                    Color::Yellow);
}

} // namespace arcade
