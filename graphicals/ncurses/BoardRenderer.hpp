#pragma once

#include "graphicals/ncurses/Canvas.hpp"
#include "graphicals/ncurses/EnlargedBoard.hpp"
#include "graphicals/ncurses/ImageLayer.hpp"

#include <array>
#include <map>
#include <set>
#include <vector>

namespace arcade::terminal {

/// Fits boards into areas, and stores the scroll position of each view that follows a focus.
class BoardRenderer {
public:
    /// `imageLayer` is null if the terminal shows only characters.
    Placement drawBoard(Canvas& canvas, ImageLayer* imageLayer, Rect area, const Board& board);
    /// Discards the scroll positions of views that the finished frame did not contain.
    void endFrame();

private:
    /// The corner of the area and the size of the board.
    using ViewKey = std::array<int, 4>;

    bool detectTextBoard(Rect area, const Board& board);
    Placement drawCharacters(Canvas& canvas, Rect area, const Board& board, int scale);
    Board flattenSprites(const Board& board, TerminalCapabilities capabilities);
    Placement drawCells(Canvas& canvas, Rect area, const Board& board, Point cellSize);
    Point updateScrollOrigin(Rect area, const Board& board, Point visible);

    std::vector<Look> looks_;
    std::map<ViewKey, Point> views_, previousViews_;
    /// The views in which a tile or a background has appeared.
    std::set<ViewKey> tiledViews_, previousTiledViews_;
    EnlargedBoardRenderer enlargedRenderer_;
};

} // namespace arcade::terminal
