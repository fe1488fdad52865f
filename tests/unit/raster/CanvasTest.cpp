#include "tests/unit/raster/Pixels.hpp"

#include <algorithm>
#include <climits>
#include <iterator>
#include <set>
#include <string>
#include <vector>

namespace arcade {
namespace {

/// Draws `text` at the default size and returns the pixels of its first four cells.
Pixels renderText(const std::string& text) {
    static Raster raster(800, 600);
    raster.drawText({0, 0}, text.c_str(), Color::White, Color::Default);
    raster.renderFrame();
    return copyPixels(raster, {0, 0, 40, 20});
}

TEST(Canvas, IsCentredWithWholePixelCharacters) {
    Raster raster(1000, 500);
    raster.drawRect({-5, -5, 200, 200}, Color::Red, Color::Default);
    raster.renderFrame();
    EXPECT_EQ(findDrawnBounds(raster), (PixelRect{180, 10, 640, 480}));
    EXPECT_FLOAT_EQ(raster.toCanvasPosition(180 + 8 * 3, 10).x, 3.0625F);
    EXPECT_FLOAT_EQ(raster.toCanvasPosition(180, 10 + 16 * 29).y, 29.03125F);
    EXPECT_LT(raster.toCanvasPosition(179, 10).x, 0);
}

TEST(Canvas, EveryBuiltInGlyphIsDistinctAndNotAntiAliased) {
    std::vector<std::string> characters{"←", "↑", "→", "↓", "▶", "◀", "▲",
                                        "▼", "★", "·", "…", "█", "─", "\ufffd"};
    for (char ascii = ' '; ascii <= '~'; ++ascii) {
        characters.emplace_back(1, ascii);
    }
    std::set<Pixels> distinctImages;
    for (const std::string& character : characters) {
        const Pixels pixels = renderText(character);
        EXPECT_TRUE(distinctImages.insert(pixels).second) << character;
        EXPECT_EQ(std::ranges::count(pixels, rgb(Color::Black)) +
                      std::ranges::count(pixels, rgb(Color::White)),
                  std::ssize(pixels))
            << character;
    }
}

TEST(Canvas, OtherScriptsFallBackToSystemFonts) {
    const std::set<Pixels> images{renderText("Ж"), renderText("é"),      renderText("λ"),
                                  renderText(" "), renderText("\ufffd"), renderText("e")};
    EXPECT_EQ(images.size(), 6U);
    EXPECT_EQ(renderText("\xff"), renderText("\ufffd"));
}

TEST(Canvas, WideCharactersOccupyTwoCellsAndCombiningMarksNone) {
    Raster raster(800, 600);
    raster.drawText({1, 1}, "日e\u0301", Color::White, Color::Blue);
    raster.renderFrame();
    EXPECT_EQ(findDrawnBounds(raster), (PixelRect{10, 20, 30, 20}));
}

TEST(Canvas, TextReplacesTheBorderUnderItAndKeepsTheFill) {
    Raster raster(800, 600);
    raster.drawRect({0, 0, 10, 4}, Color::Navy, Color::Cyan);
    raster.drawText({2, 0}, " ", Color::White, Color::Default);
    raster.renderFrame();
    EXPECT_EQ(getPixel(raster, 15, 10), rgb(Color::Cyan));
    EXPECT_EQ(getPixel(raster, 25, 10), rgb(Color::Navy));
    EXPECT_EQ(getPixel(raster, 4, 9), rgb(Color::Navy)) << "the corner is rounded";
}

TEST(Canvas, ExtremeCoordinatesAreClipped) {
    Raster raster(800, 600);
    for (const int extreme : {INT_MIN, INT_MAX}) {
        raster.drawRect({extreme, extreme, extreme, extreme}, Color::Red, Color::Red);
        raster.drawText({extreme, 0}, "far", Color::Red, Color::Red);
        raster.drawText({0, extreme}, "far", Color::Red, Color::Red);
    }
    raster.drawText({78, 29}, "edge", Color::Red, Color::Red);
    raster.renderFrame();
    EXPECT_EQ(findDrawnBounds(raster), (PixelRect{780, 580, 20, 20}));
}

} // namespace
} // namespace arcade
