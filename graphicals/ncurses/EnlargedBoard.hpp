#pragma once

#include "graphicals/ncurses/Canvas.hpp"
#include "graphicals/raster/DisplayList.hpp"

#include <memory>
#include <vector>

namespace arcade::terminal {

/// Draws a board whose cells span several rows. Tiles are the windows' bitmaps in half blocks, and
/// text stays characters. The terminal must have Unicode and 256 colours.
class EnlargedBoardRenderer {
public:
    /// The size of `view` is a multiple of the board's. Labels are not drawn.
    void drawBoard(Canvas& canvas, Rect view, const Board& board);

private:
    void drawBitmaps(Canvas& canvas, Rect view, const Board& board);

    std::unique_ptr<DisplayList> displayList_;
    std::vector<Look> cells_;
    std::vector<Sprite> sprites_;
};

} // namespace arcade::terminal
