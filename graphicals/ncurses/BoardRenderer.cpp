#include "graphicals/ncurses/BoardRenderer.hpp"

#include "graphicals/ncurses/CellRenderer.hpp"
#include "graphicals/ncurses/HalfBlocks.hpp"
#include "graphicals/raster/BoardRenderer.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <optional>
#include <span>
#include <utility>

namespace arcade::terminal {
namespace {

bool fitsInArea(Rect area, Point size) {
    return size.x <= area.width && size.y <= area.height;
}

Rect centerRect(Rect area, Point size) {
    return {area.x + (area.width - size.x) / 2, area.y + (area.height - size.y) / 2, size.x,
            size.y};
}

Placement makePlacement(Rect view, Point origin, float cellWidth, float cellHeight) {
    const auto toFloat = [](int value) { return static_cast<float>(value); };
    return {toFloat(view.x) - toFloat(origin.x) * cellWidth,
            toFloat(view.y) - toFloat(origin.y) * cellHeight,
            cellWidth,
            cellHeight,
            toFloat(view.x),
            toFloat(view.y),
            toFloat(view.x + view.width),
            toFloat(view.y + view.height)};
}

/// The largest cell that shows the whole board with its tile glyphs: the board's cell size, or a
/// reduced one of at least two columns.
std::optional<Point> findFittingCellSize(Rect area, const Board& board) {
    const Point size{std::min(board.cellColumns, area.width / board.width),
                     std::min(board.cellRows, area.height / board.height)};
    const bool reduced = size != Point{board.cellColumns, board.cellRows};
    if (size.y < 1 || size.x < std::min(board.cellColumns, 2) ||
        (reduced && board.fit == Fit::Follow)) {
        return std::nullopt;
    }
    const int proportionalColumns = std::max(board.cellColumns * size.y / board.cellRows, 2);
    const int columns = std::min(size.x, proportionalColumns);
    return Point{columns, std::clamp(board.cellRows * columns / board.cellColumns, 1, size.y)};
}

/// The fewest cells to a half block that show the whole board.
Point computeCellsPerHalfBlock(Rect area, const Board& board) {
    Point cells{1, 1};
    while (!fitsInArea(area, getHalfBlockSize(board, cells))) {
        cells = cells + Point{1, 1};
    }
    return cells;
}

/// Scrolling repaints everything, so the view stays until the focus nears its edge, then jumps.
int computeScrollOffset(std::optional<int> start, int focus, int visible, int total) {
    const int margin = visible / 4, last = total - visible;
    if (start && *start <= last && (focus >= *start + margin || *start == 0) &&
        (focus < *start + visible - margin || *start == last)) {
        return *start;
    }
    const int centered = std::clamp(focus - visible / 2, 0, last);
    const int nearerEnd = 2 * centered < last ? 0 : last;
    return std::abs(centered - nearerEnd) < margin ? nearerEnd : centered;
}

/// Draws arrows on the sides where the board continues: beside the view if there is room, else on
/// it.
void drawScrollIndicators(Canvas& canvas, Rect area, Rect view, const bool (&hasMoreCells)[4]) {
    const int left = std::max(view.x - 1, area.x);
    const int right = std::min(view.x + view.width, area.x + area.width - 1);
    const int top = view.y, bottom = view.y + view.height - 1, middle = (top + bottom) / 2;
    const Point positions[4][2] = {{{left, top}, {right, top}},
                                   {{left, bottom}, {right, bottom}},
                                   {{left, middle}, {left, std::min(middle + 1, bottom)}},
                                   {{right, middle}, {right, std::min(middle + 1, bottom)}}};
    for (int side = 0; side < 4; ++side) {
        for (const Point position : positions[side]) {
            if (hasMoreCells[side]) {
                canvas.drawCharacter(position, U"▲▼◀▶"[side], Color::Grey, Color::Black);
            }
        }
    }
}

void drawBorder(Canvas& canvas, Rect area, Rect view, const Board& board) {
    if (board.framed && fitsInArea(area, {view.width + 2, view.height + 2})) {
        canvas.drawOutline({view.x - 1, view.y - 1, view.width + 2, view.height + 2}, Color::Slate);
    }
}

Placement drawDownscaled(Canvas& canvas, Rect area, const Board& board) {
    const Point cells = computeCellsPerHalfBlock(area, board);
    const Rect view = centerRect(area, getHalfBlockSize(board, cells));
    drawBorder(canvas, area, view, board);
    drawHalfBlocks(canvas, {view.x, view.y}, board, cells);
    return makePlacement(view, {}, 1.0F / static_cast<float>(cells.x),
                         0.5F / static_cast<float>(cells.y));
}

void drawLabel(Canvas& canvas, const Placement& placement, const Label& label) {
    const float left = placement.x + static_cast<float>(label.x) / subcells * placement.cellWidth;
    const float top = placement.y + static_cast<float>(label.y) / subcells * placement.cellHeight;
    const float spareColumns = placement.cellWidth - static_cast<float>(getColumnCount(label.text));
    const float x = left + spareColumns * static_cast<float>(label.align) / 2;
    // Ties go up and to the left, as a cell's own character does.
    const Point position{static_cast<int>(std::ceil(x - 0.5F)),
                         static_cast<int>(std::ceil(top + placement.cellHeight / 2 - 1))};
    if (static_cast<float>(position.y) >= placement.top &&
        static_cast<float>(position.y) < placement.bottom) {
        canvas.drawText(position, label.text, label.color);
    }
}

/// The largest whole number by which the cells of `board` can be enlarged.
int computeScale(const Canvas& canvas, Rect area, const Board& board) {
    // A terminal of about the standard size shows the cell size that the game asked for.
    constexpr int minEnlargingRows = 30;
    if (canvas.getSize().y < minEnlargingRows) {
        return 1;
    }
    const int border = board.framed ? 2 : 0;
    return std::max(std::min((area.width - border) / (board.width * board.cellColumns),
                             (area.height - border) / (board.height * board.cellRows)),
                    1);
}

/// Half blocks distinguish cells by colour alone.
bool fitsAsHalfBlocks(const Canvas& canvas, Rect area, const Board& board) {
    const auto needsShape = [&](Look look) {
        return look.tile == Tile::Dot || board.imageOf(look) != nullptr;
    };
    // A preview may crop the board to stay recognizable, whereas a player must see all of it.
    return canvas.getCapabilities().hasUnicode && canvas.getCapabilities().hasColors &&
           computeCellsPerHalfBlock(area, board) == Point{1, 1} &&
           (board.framed || std::ranges::none_of(getCells(board), needsShape));
}

} // namespace

Placement BoardRenderer::drawBoard(Canvas& canvas, ImageLayer* imageLayer, Rect area,
                                   const Board& board) {
    if (board.width <= 0 || board.height <= 0 || area.width <= 0 || area.height <= 0) {
        return makePlacement({area.x, area.y, 0, 0}, {}, 2, 1);
    }
    const bool isText = detectTextBoard(area, board);
    if (imageLayer != nullptr && !isText) {
        return imageLayer->drawBoard(canvas, area, board);
    }
    canvas.setClip(area);
    const Placement placement =
        drawCharacters(canvas, area, board, isText ? 1 : computeScale(canvas, area, board));
    if (imageLayer != nullptr) {
        imageLayer->cover(getCoveredCells(placement));
    }
    for (const Label& label : std::span(board.labels, static_cast<std::size_t>(board.labelCount))) {
        drawLabel(canvas, placement, label);
    }
    canvas.resetClip();
    return placement;
}

void BoardRenderer::endFrame() {
    previousViews_ = std::exchange(views_, {});
    previousTiledViews_ = std::exchange(tiledViews_, {});
}

/// A board of text alone is neither enlarged nor drawn as images. A view that has had a tile is
/// not text, so that a blinking tile does not change its size.
bool BoardRenderer::detectTextBoard(Rect area, const Board& board) {
    const auto isTiled = [](Look look) {
        return look.background != Color::Default || look.glyph == U'█' ||
               (look.tile != Tile::Empty && usesTileBitmap(look));
    };
    const auto hasGlyph = [](Look look) { return look.glyph > U' '; };
    const ViewKey key{area.x, area.y, board.width, board.height};
    if (previousTiledViews_.contains(key) || std::ranges::any_of(getCells(board), isTiled) ||
        std::ranges::any_of(getSprites(board), isTiled, &Sprite::look)) {
        tiledViews_.insert(key);
        return false;
    }
    return board.labelCount > 0 || std::ranges::any_of(getCells(board), hasGlyph) ||
           std::ranges::any_of(getSprites(board), hasGlyph, &Sprite::look);
}

Placement BoardRenderer::drawCharacters(Canvas& canvas, Rect area, const Board& board, int scale) {
    const TerminalCapabilities capabilities = canvas.getCapabilities();
    const Point scaledSize = Point{board.cellColumns, board.cellRows} * scale;
    if (scale > 1 && capabilities.hasUnicode && capabilities.has256Colors) {
        const Rect view =
            centerRect(area, {board.width * scaledSize.x, board.height * scaledSize.y});
        drawBorder(canvas, area, view, board);
        enlargedRenderer_.drawBoard(canvas, view, board);
        return makePlacement(view, {}, static_cast<float>(scaledSize.x),
                             static_cast<float>(scaledSize.y));
    }
    const Board flat = flattenSprites(board, capabilities);
    const std::optional<Point> cellSize = scale > 1 ? scaledSize : findFittingCellSize(area, board);
    if (cellSize || board.fit == Fit::Follow ||
        (board.fit == Fit::Either && !fitsAsHalfBlocks(canvas, area, board))) {
        return drawCells(canvas, area, flat, cellSize.value_or(scaledSize));
    }
    return drawDownscaled(canvas, area, flat);
}

Board BoardRenderer::flattenSprites(const Board& board, TerminalCapabilities capabilities) {
    looks_.assign(board.cells, board.cells + board.width * board.height);
    for (const Sprite& sprite : getSprites(board)) {
        const Point cell = cellOf(sprite);
        if (cell.inside(board.width, board.height)) {
            Look& under = looks_.begin()[cell.y * board.width + cell.x];
            const bool clear = sprite.look.tile == Tile::Empty && sprite.look.glyph == 0;
            const bool keepsBackground = sprite.look.background == Color::Default;
            under = (clear ? under : sprite.look)
                        .on((keepsBackground ? under : sprite.look).background);
        }
    }
    for (Look& look : looks_) {
        // With 8 colours orange is yellow, which is Pacman's. No other ghost is green.
        if (!capabilities.has256Colors && look.tile == Tile::Ghost && look.color == Color::Orange) {
            look.color = Color::Green;
        }
    }
    Board flat = board;
    flat.cells = looks_.data();
    return flat;
}

Placement BoardRenderer::drawCells(Canvas& canvas, Rect area, const Board& board, Point cellSize) {
    const Point visible{std::clamp(area.width / cellSize.x, 1, board.width),
                        std::clamp(area.height / cellSize.y, 1, board.height)};
    const Point origin = updateScrollOrigin(area, board, visible);
    const Rect view = centerRect(area, {visible.x * cellSize.x, visible.y * cellSize.y});
    drawBorder(canvas, area, view, board);
    for (int y = 0; y < visible.y; ++y) {
        for (int x = 0; x < visible.x; ++x) {
            const Point cell = origin + Point{x, y};
            drawCell(canvas,
                     {view.x + x * cellSize.x, view.y + y * cellSize.y, cellSize.x, cellSize.y},
                     board, cell, board.at(cell));
        }
    }
    const Point end = origin + visible;
    if (board.framed || board.fit == Fit::Follow) {
        drawScrollIndicators(
            canvas, area, view,
            {origin.y > 0, end.y < board.height, origin.x > 0, end.x < board.width});
    }
    return makePlacement(view, origin, static_cast<float>(cellSize.x),
                         static_cast<float>(cellSize.y));
}

Point BoardRenderer::updateScrollOrigin(Rect area, const Board& board, Point visible) {
    if (visible == Point{board.width, board.height}) {
        return {};
    }
    const ViewKey key{area.x, area.y, board.width, board.height};
    std::optional<int> left, top;
    if (const auto previous = previousViews_.find(key); previous != previousViews_.end()) {
        left = previous->second.x;
        top = previous->second.y;
    }
    return views_[key] = {computeScrollOffset(left, board.focus.x, visible.x, board.width),
                          computeScrollOffset(top, board.focus.y, visible.y, board.height)};
}

} // namespace arcade::terminal
