#include "graphicals/ncurses/HalfBlocks.hpp"

namespace arcade::terminal {
namespace {

enum class Priority { Nothing, Background, Dot, Scenery, Item, Actor, Player };

Priority getPriority(Look look) {
    switch (look.tile) {
    case Tile::Empty:
        if (look.glyph > U' ') {
            return Priority::Item;
        }
        return look.background == Color::Default ? Priority::Nothing : Priority::Background;
    case Tile::Dot: return Priority::Dot;
    case Tile::Wall:
    case Tile::Block:
    case Tile::SnakeBody: return Priority::Scenery;
    case Tile::Ghost: return Priority::Actor;
    case Tile::Pacman:
    case Tile::SnakeHead: return Priority::Player;
    default: return Priority::Item;
    }
}

Look findHighestPriorityLook(const Board& board, Point first, Point cells) {
    Look best;
    for (int y = 0; y < cells.y; ++y) {
        for (int x = 0; x < cells.x; ++x) {
            const Look look = board.at(first + Point{x, y});
            best = getPriority(look) > getPriority(best) ? look : best;
        }
    }
    return best;
}

/// Default for a pixel that shows what is underneath.
Color getPixelColor(const Board& board, Look look, Color dot) {
    const Priority priority = getPriority(look);
    if (priority <= Priority::Background) {
        return look.background;
    }
    if (look.tile == Tile::Ghost && look.phase() >= ghostFrightened) {
        return look.phase() >= ghostEyes ? Color::Grey : Color::White; // Blue looks like a wall.
    }
    return priority == Priority::Dot ? dot : board.colorOf(look);
}

char32_t getCharacter(const Board& board, Look look) {
    if (look.glyph != 0 && getColumnCount(look.glyph) == 1) {
        return look.glyph;
    }
    const TileImage* image = board.imageOf(look);
    return static_cast<char32_t>(image != nullptr ? image->ascii : asciiOf(look.tile));
}

void drawColoredPair(Canvas& canvas, Point position, Color top, Color bottom) {
    if (top == bottom) {
        canvas.drawCharacter(position, top == Color::Default ? U' ' : U'█', top);
    } else if (top == Color::Default) {
        canvas.drawCharacter(position, U'▄', bottom);
    } else {
        canvas.drawCharacter(position, U'▀', top, bottom);
    }
}

void drawPair(Canvas& canvas, Point position, const Board& board, Look top, Look bottom) {
    const bool isTopDominant = getPriority(top) >= getPriority(bottom);
    const Look dominant = isTopDominant ? top : bottom;
    // Dots in their normal colour would be brighter than the actors.
    const Color dot = canvas.getCapabilities().has256Colors ? Color::Slate : Color::Grey;
    const Color topColor = getPixelColor(board, top, dot),
                bottomColor = getPixelColor(board, bottom, dot);
    const bool hasColorBlocks =
        canvas.getCapabilities().hasUnicode && canvas.getCapabilities().hasColors;
    const bool isFilled[] = {top.tile == Tile::Wall || !isDark(topColor),
                             bottom.tile == Tile::Wall || !isDark(bottomColor)};
    // Where colours cannot distinguish tiles, characters do.
    const bool usesCharacter =
        hasColorBlocks
            ? dominant.tile == Tile::Empty && getPriority(dominant) == Priority::Item &&
                  getPriority(isTopDominant ? bottom : top) <= Priority::Background
            : getPriority(dominant) >= Priority::Item || getPriority(dominant) == Priority::Dot;
    if (usesCharacter) {
        canvas.drawCharacter(position, getCharacter(board, dominant), board.colorOf(dominant),
                             dominant.background);
    } else if (hasColorBlocks) {
        drawColoredPair(canvas, position, topColor, bottomColor);
    } else {
        canvas.drawCharacter(position, U" ▀▄█"[(isFilled[0] ? 1 : 0) + (isFilled[1] ? 2 : 0)],
                             isFilled[0] ? topColor : bottomColor);
    }
}

} // namespace

Point getHalfBlockSize(const Board& board, Point cells) {
    return {(board.width + cells.x - 1) / cells.x,
            (board.height + 2 * cells.y - 1) / (2 * cells.y)};
}

void drawHalfBlocks(Canvas& canvas, Point corner, const Board& board, Point cells) {
    const Point size = getHalfBlockSize(board, cells);
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x) {
            const Point first{x * cells.x, 2 * y * cells.y};
            drawPair(canvas, corner + Point{x, y}, board,
                     findHighestPriorityLook(board, first, cells),
                     findHighestPriorityLook(board, first + Point{0, cells.y}, cells));
        }
    }
}

} // namespace arcade::terminal
