#pragma once

#include <arcade/device/IDisplay.hpp>

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace arcade::terminal {

/// The features that a terminal supports.
struct TerminalCapabilities {
    bool hasUnicode = true;
    bool hasColors = true;
    /// 256 colours or more, instead of 8.
    bool has256Colors = true;
    /// Whether the terminal may be queried for the kitty graphics protocol.
    bool allowsGraphics = false;
};

/// One character cell.
struct Glyph {
    /// The `character` of the second cell of a wide one.
    static constexpr char32_t wideContinuation = 0;
    static constexpr std::uint32_t noRgb = UINT32_MAX;

    char32_t character = U' ';
    /// A combining mark, or 0.
    char32_t combiningMark = 0;
    Color foreground = Color::White;
    Color background = Color::Black;
    /// 0xRRGGBB or noRgb. On a terminal with 256 colours or more they replace the two above.
    std::uint32_t foregroundRgb = noRgb, backgroundRgb = noRgb;

    /// A colour of the palette keeps the entry that the host's own screens use for it.
    static constexpr std::uint32_t toExactRgb(std::uint32_t rrggbb, Color nearest) {
        return rrggbb == rgb(nearest) ? noRgb : rrggbb;
    }

    friend bool operator==(const Glyph&, const Glyph&) = default;
};

/// In character cells: 0, 1 or 2.
int getColumnCount(char32_t character);
int getColumnCount(std::string_view text);
/// Whether `color` is shown as the background on a terminal without colours.
bool isDark(Color color);

Rect intersectRects(Rect a, Rect b);

/// A frame in character cells, holding only characters that its TerminalCapabilities allow.
class Canvas {
public:
    Canvas() = default;
    Canvas(Point size, TerminalCapabilities capabilities);

    [[nodiscard]] Point getSize() const { return size_; }
    [[nodiscard]] TerminalCapabilities getCapabilities() const { return capabilities_; }
    [[nodiscard]] std::span<const Glyph> getRow(int y) const;

    void clear();
    /// Drawing outside `area` is ignored until resetClip().
    void setClip(Rect area);
    void resetClip() { clip_ = {0, 0, size_.x, size_.y}; }

    /// A Default `background` keeps the cell's current one.
    void drawCharacter(Point position, char32_t character, Color foreground,
                       Color background = Color::Default);
    /// Sets the Glyph members of these names, until the cell is next drawn.
    void setExactColors(Point position, std::uint32_t foregroundRgb, std::uint32_t backgroundRgb);
    /// Colours the upper half of cell (x, y / 2) if `y` is even, and else the lower half.
    /// `nearest` is the palette colour that is nearest to `rrggbb`.
    void drawHalfBlock(Point pixel, std::uint32_t rrggbb, Color nearest);
    void fillRect(Rect area, char32_t character, Color foreground,
                  Color background = Color::Default);
    void drawOutline(Rect area, Color foreground);
    void drawText(Point position, std::string_view line, Color foreground,
                  Color background = Color::Default);

private:
    [[nodiscard]] bool isInsideClip(Point position) const;
    Glyph& getGlyph(Point position) { return glyphs_.begin()[position.y * size_.x + position.x]; }
    void setGlyph(Point position, char32_t character, Color foreground, Color background);

    Point size_;
    TerminalCapabilities capabilities_;
    Rect clip_;
    std::vector<Glyph> glyphs_;
};

} // namespace arcade::terminal
