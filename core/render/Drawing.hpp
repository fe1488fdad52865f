#pragma once

#include <arcade/device/IDisplay.hpp>

#include <string>
#include <vector>

// The drawing primitives of the screens.
namespace arcade {

/// Every screen is laid out for at least this many characters.
inline constexpr Point minCanvasSize{80, 24};

/// Draws `text` sanitized and truncated to `columns`. Returns the width drawn.
int drawTextLine(ICanvas& canvas, Point position, std::string_view text, Color color,
                 int columns = 1000, Color background = Color::Default);
/// Centres `text` in the top row of `area`.
void drawCenteredText(ICanvas& canvas, Rect area, std::string_view text, Color color);
/// Wraps `text` in `area`, with an ellipsis if it overflows. Returns the number of rows drawn.
int drawWrappedText(ICanvas& canvas, Rect area, std::string_view text, Color color);

/// Draws a bordered box with a title. Returns getPanelInterior(area).
Rect drawPanel(ICanvas& canvas, Rect area, std::string_view title, Color border = Color::Slate);
constexpr Rect getPanelInterior(Rect area) {
    return {area.x + 2, area.y + 1, area.width - 4, area.height - 2};
}
constexpr Rect centerRect(Point size, int width, int height) {
    return {(size.x - width) / 2, (size.y - height) / 2, width, height};
}

struct Hint {
    std::string key, description;
    Color keyColor = Color::White;
};

/// Draws the hints that fit, centred in `row`. Skips hints with an empty key.
void drawHints(ICanvas& canvas, int row, const std::vector<Hint>& hints,
               Color descriptionColor = Color::Grey);
/// A bar across the whole of `row`, filled to `fraction`, which is from 0 to 1.
void drawProgressBar(ICanvas& canvas, int row, double fraction);
void drawLogo(ICanvas& canvas, Rect area);
/// Draws the message that replaces a screen when the canvas is smaller than `minSize`.
void drawTooSmall(ICanvas& canvas, Point minSize);

} // namespace arcade
