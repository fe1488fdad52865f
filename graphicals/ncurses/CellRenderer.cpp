#include "graphicals/ncurses/CellRenderer.hpp"

#include <algorithm>
#include <string_view>

namespace arcade::terminal {
namespace {

/// A tile in two columns.
struct TileGlyphs {
    std::u32string_view unicode, ascii;
    /// The Unicode form uses the tile's colour as its background.
    bool isInverted = false;
};

// Arrays by side are in Direction's order: up, down, left, right, none.
int getDirectionIndex(Look look) {
    return static_cast<int>(look.direction());
}

TileGlyphs getPacmanGlyphs(Look look) {
    constexpr TileGlyphs open[] = {{U"◥◤", U"\\/", true},
                                   {U"◢◣", U"/\\", true},
                                   {U"▶·", U">)", true},
                                   {U"·◀", U"(<", true},
                                   {U"·◀", U"(<", true}};
    constexpr TileGlyphs closed[] = {{U"▝▘", U"()", true},
                                     {U"▗▖", U"()", true},
                                     {U"━·", U"-)", true},
                                     {U"·━", U"(-", true},
                                     {U"·━", U"(-", true}};
    constexpr TileGlyphs dying[] = {open[0],        {U"◣◢", U"\\_"}, {U"▄▄", U"__"},
                                    {U"▗▖", U".."}, {U"><", U"><"},  {U"··", U"''"}};
    if (look.phase() >= pacmanDying) {
        return dying[(look.phase() - pacmanDying) / 2];
    }
    return (look.phase() < pacmanShut - 1 ? open : closed)[getDirectionIndex(look)];
}

TileGlyphs getGhostGlyphs(Look look) {
    constexpr TileGlyphs normal[] = {{U"◓◓", U"MM", true},
                                     {U"◒◒", U"MM", true},
                                     {U"◐◐", U"<M", true},
                                     {U"◑◑", U"M>", true},
                                     {U"◉◉", U"MM", true}};
    if (look.phase() >= ghostEyes) {
        return {U"°°", U"\"\""};
    }
    return look.phase() >= ghostFrightened ? TileGlyphs{U"~~", U"ww", true}
                                           : normal[getDirectionIndex(look)];
}

TileGlyphs getSnakeHeadGlyphs(Look look) {
    constexpr TileGlyphs heads[] = {{U"''", U"@^", true},
                                    {U"..", U"@v", true},
                                    {U": ", U"<@", true},
                                    {U" :", U"@>", true},
                                    {U"••", U"@@", true}};
    return heads[getDirectionIndex(look)];
}

TileGlyphs getSnakeBodyGlyphs(Look look) {
    constexpr TileGlyphs whole{U"██", U"[]"};
    constexpr TileGlyphs bySides[] = {
        whole,          {U"▜▛", U"`'"}, {U"▟▙", U".,"}, {U"██", U"[]"},
        {U"█╸", U"=-"}, {U"█▛", U"='"}, {U"█▙", U"=,"}, whole,
        {U"╺█", U"-="}, {U"▜█", U"`="}, {U"▟█", U".="}, whole,
        {U"██", U"=="}, whole,          whole,          whole};
    return bySides[look.sides()];
}

TileGlyphs getTileGlyphs(Look look) {
    switch (look.tile) {
    case Tile::Dot: return {U"· ", U". "};
    case Tile::PowerDot: return {U"● ", U"o "};
    case Tile::Pacman: return getPacmanGlyphs(look);
    case Tile::Ghost: return getGhostGlyphs(look);
    case Tile::SnakeHead: return getSnakeHeadGlyphs(look);
    case Tile::SnakeBody: return getSnakeBodyGlyphs(look);
    case Tile::Food: return {U"●´", U"**"};
    default: return {U"  ", U"  "};
    }
}

Point getCenter(Rect area, int columns = 1) {
    return {area.x + (area.width - columns) / 2, area.y + (area.height - 1) / 2};
}

/// Walls join unless the line would run inside a thick block, which leaves the block's outline.
bool areWallsConnected(const Board& board, Point cell, Direction side) {
    const auto isWall = [&](Point position) { return board.at(position).tile == Tile::Wall; };
    const Point next = cell + step(side);
    const Point across{step(side).y, step(side).x};
    return isWall(next) && !(isWall(cell + across) && isWall(next + across) &&
                             isWall(cell - across) && isWall(next - across));
}

void drawWall(Canvas& canvas, Rect area, const Board& board, Point cell, Color foreground) {
    const Point center = getCenter(area);
    const Rect arms[] = {{center.x, area.y, 1, center.y - area.y},
                         {center.x, center.y + 1, 1, area.y + area.height - center.y - 1},
                         {area.x, center.y, center.x - area.x, 1},
                         {center.x + 1, center.y, area.x + area.width - center.x - 1, 1}};
    int sides = 0;
    for (int side = 0; side < 4; ++side) {
        if (areWallsConnected(board, cell, directions[side])) {
            sides |= 1 << side;
            canvas.fillRect(arms[side], side < 2 ? U'│' : U'─', foreground);
        }
    }
    const bool isInterior = sides == 0 && board.at(cell + Point{1, 0}).tile == Tile::Wall;
    canvas.drawCharacter(center, isInterior ? U' ' : U"■│││─╯╮┤─╰╭├─┴┬┼"[sides], foreground);
}

void drawCustomTile(Canvas& canvas, Rect area, const TileImage& image, Color foreground) {
    const int first = getColumnCount(image.glyph[0]);
    const int columns = first + getColumnCount(image.glyph[1]);
    const bool isDisplayable =
        canvas.getCapabilities().hasUnicode || std::max(image.glyph[0], image.glyph[1]) < 0x80;
    if (!isDisplayable || first == 0 || columns > area.width) {
        canvas.drawCharacter(getCenter(area), static_cast<char32_t>(image.ascii), foreground);
        return;
    }
    const Point position = getCenter(area, columns);
    canvas.drawCharacter(position, image.glyph[0], foreground);
    if (columns > first) {
        canvas.drawCharacter(position + Point{first, 0}, image.glyph[1], foreground);
    }
}

void drawBuiltInTile(Canvas& canvas, Rect area, Look look, Color color) {
    const TileGlyphs glyphs = getTileGlyphs(look);
    const bool hasUnicode = canvas.getCapabilities().hasUnicode;
    const std::u32string_view pair = hasUnicode ? glyphs.unicode : glyphs.ascii;
    const bool small = look.tile == Tile::Dot || look.tile == Tile::PowerDot;
    if (small || area.width < 2) {
        canvas.drawCharacter(getCenter(area),
                             small ? pair[0] : static_cast<char32_t>(asciiOf(look.tile)), color);
        return;
    }
    if (hasUnicode && look.tile == Tile::SnakeBody && area.width * area.height > 2) {
        canvas.fillRect(area, U'█', color);
        return;
    }
    Color foreground = color;
    if (hasUnicode && glyphs.isInverted) {
        foreground = isDark(color) || color == Color::Blue ? Color::White : Color::Black;
        canvas.fillRect(area, U' ', foreground, color);
    }
    canvas.drawCharacter(getCenter(area, 2), pair[0], foreground);
    canvas.drawCharacter(getCenter(area, 2) + Point{1, 0}, pair[1], foreground);
}

} // namespace

void drawCell(Canvas& canvas, Rect area, const Board& board, Point cell, Look look) {
    const Color foreground = board.colorOf(look);
    canvas.fillRect(area, U' ', Color::White, look.background);
    if (look.glyph != 0) {
        const int columns = std::max(getColumnCount(look.glyph), 1);
        canvas.drawCharacter(getCenter(area, columns), columns > area.width ? U'?' : look.glyph,
                             foreground);
    } else if (const TileImage* image = board.imageOf(look)) {
        drawCustomTile(canvas, area, *image, foreground);
    } else if (look.tile == Tile::Wall) {
        drawWall(canvas, area, board, cell, foreground);
    } else if (look.tile == Tile::Block) {
        const bool isBlank = !canvas.getCapabilities().hasColors && isDark(foreground);
        // Large blocks are tiles, which need a gap between them.
        if (area.height >= 3 && area.width >= 3) {
            area = {area.x, area.y, area.width - 1, area.height - 1};
            canvas.fillRect({area.x, area.y + area.height, area.width, 1},
                            isBlank || !canvas.getCapabilities().hasUnicode ? U' ' : U'▀',
                            foreground);
        }
        canvas.fillRect(area, isBlank ? U' ' : U'█', foreground);
    } else if (look.tile != Tile::Empty) {
        drawBuiltInTile(canvas, area, look, foreground);
    }
}

} // namespace arcade::terminal
