#include "WindowText.hpp"

#include "graphicals/raster/Raster.hpp"

#include <algorithm>
#include <cstdint>
#include <map>
#include <string>

namespace arcade::rig {
namespace {

int getCharacterWidth(const Picture& window) {
    return std::min(window.width / Raster::columns, window.height / (2 * Raster::rows));
}

/// A hash of which pixels of a cell differ from its first, so that colours do not matter.
std::uint64_t hashCellShape(Point cell, const Picture& window) {
    const int width = getCharacterWidth(window);
    const Point corner = getCellCenter(cell, window) - Point{width / 2, width};
    const std::uint32_t* row = &window.pixels[corner.y * window.width + corner.x];
    const std::uint32_t background = *row;
    std::uint64_t shape = 0;
    for (int y = 0; y < 2 * width; ++y, row += window.width) {
        for (int x = 0; x < width; ++x) {
            shape = shape * 1'000'003 + (row[x] != background ? 1 : 0);
        }
    }
    return shape;
}

std::map<std::uint64_t, char> buildGlyphTable(const Picture& window) {
    const auto getSheetCell = [](char letter) { return Point{letter % 16, letter / 16}; };
    Raster raster(window.width, window.height);
    for (char letter = ' '; letter < '~'; ++letter) {
        raster.drawText(getSheetCell(letter), std::string(1, letter).c_str(), Color::White,
                        Color::Default);
    }
    raster.renderFrame();
    const Picture sheet{window.width,
                        window.height,
                        {raster.getPixels(), raster.getPixels() + window.pixels.size()}};
    std::map<std::uint64_t, char> font;
    for (char letter = ' '; letter < '~'; ++letter) {
        font.emplace(hashCellShape(getSheetCell(letter), sheet), letter);
    }
    return font;
}

} // namespace

Point getCellCenter(Point cell, const Picture& window) {
    const int width = getCharacterWidth(window);
    return {(window.width - Raster::columns * width) / 2 + cell.x * width + width / 2,
            (window.height - Raster::rows * 2 * width) / 2 + cell.y * 2 * width + width};
}

std::string recognizeText(const Picture& window) {
    static std::map<int, std::map<std::uint64_t, char>> fonts;
    if (getCharacterWidth(window) == 0) {
        return {};
    }
    std::map<std::uint64_t, char>& font = fonts[getCharacterWidth(window)];
    if (font.empty()) {
        font = buildGlyphTable(window);
    }
    std::string text;
    for (int y = 0; y < Raster::rows; ++y, text += '\n') {
        for (int x = 0; x < Raster::columns; ++x) {
            const auto letter = font.find(hashCellShape({x, y}, window));
            text += letter != font.end() ? letter->second : '~';
        }
    }
    return text;
}

} // namespace arcade::rig
