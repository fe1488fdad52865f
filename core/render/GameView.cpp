#include "core/render/GameView.hpp"

#include "core/base/Text.hpp"
#include "core/model/Scoring.hpp"
#include "core/render/SceneDrawing.hpp"

#include <algorithm>
#include <cmath>

namespace arcade {
namespace {

class HudPainter {
public:
    HudPainter(ICanvas& canvas, Rect area, int spacing)
        : canvas_(canvas), area_(area), spacing_(spacing) {}

    void drawLine(std::string_view name, std::string_view value, Color color) {
        const int usedColumns =
            drawTextLine(canvas_, {area_.x, area_.y}, toUpperCase(name), Color::Grey, area_.width);
        // A value that does not fit beside its name goes under it.
        area_.y += usedColumns + 1 + getTextWidth(value) > area_.width ? 1 : 0;
        const std::string truncated = truncateText(value, area_.width);
        drawTextLine(canvas_, {area_.x + area_.width - getTextWidth(truncated), area_.y}, truncated,
                     color);
        area_.y += spacing_;
    }

    /// Icons are separated by one column, or touch if there are many. Too many for the line become
    /// one icon and a count.
    void drawField(const Field& field, const Board& board) {
        const int space = area_.width - getTextWidth(field.name);
        const int pitch = field.count <= space / 3 ? 3 : 2;
        const bool showsCount = field.count > (pitch == 3 ? space / 3 : (space - 1) / 2);
        const std::string value = showsCount ? fmt::format("x{}", field.count) : field.value;
        const Board icon{.width = 1,
                         .height = 1,
                         .cells = &field.icon,
                         .tiles = board.tiles,
                         .tileCount = board.tileCount,
                         .tileSet = board.tileSet};
        // The leading columns of the value are left for the icon.
        drawLine(field.name, showsCount ? "  " + value : value, Color::White);
        const int right = area_.x + area_.width - (showsCount ? getTextWidth(value) : 0);
        for (int index = 0; index < (showsCount ? 1 : field.count); ++index) {
            canvas_.drawGrid({right - 2 - index * pitch, area_.y - spacing_, 2, 1}, icon);
        }
    }

    [[nodiscard]] int getRow() const { return area_.y; }

private:
    ICanvas& canvas_;
    Rect area_;
    int spacing_;
};

void drawHint(ICanvas& canvas, Rect area, const Hint& hint, bool isHighlighted) {
    const int columns = area.width - 2;
    const std::string key = truncateText(hint.key, columns - 6);
    if (isHighlighted) {
        canvas.drawRect(area, Color::Navy, Color::Default);
    }
    drawTextLine(canvas, {area.x + 1, area.y}, hint.description, Color::Grey,
                 columns - getTextWidth(key) - 1);
    drawTextLine(canvas, {area.x + 1 + columns - getTextWidth(key), area.y}, key, hint.keyColor);
}

/// Returns the area of each hint.
std::vector<Rect> drawHud(ICanvas& canvas, Rect area, const DecodedFrame& decoded,
                          const GameInfo& game, const Hud& hud) {
    const Rect interior = drawPanel(canvas, area, game.title);
    HudPainter painter(canvas, {interior.x, interior.y + 1, interior.width, 0},
                       decoded.fields.size() + hud.hints.size() + 6 <
                               static_cast<std::size_t>(interior.height) * 2 / 3
                           ? 2
                           : 1);
    if (game.ranking != Ranking::None && decoded.head.players == 1) {
        painter.drawLine(getName(game.unit), formatScore(decoded.status.score, game.unit),
                         Color::Yellow);
        if (hud.isNewBest) {
            painter.drawLine("Best", "★ NEW ★", Color::Pink);
        } else if (hud.best) {
            painter.drawLine("Best", formatScore(*hud.best, game.unit), Color::White);
        }
    }
    for (const Field& field : decoded.fields) {
        painter.drawField(field, decoded.makeBoard(game));
    }
    int row = interior.y + interior.height;
    std::vector<Rect> hintAreas(hud.hints.size());
    for (std::size_t index = hud.hints.size(); index-- > 0 && row > painter.getRow() + 3;) {
        if (!hud.hints[index].key.empty()) {
            hintAreas[index] = {interior.x - 1, --row, interior.width + 2, 1};
            drawHint(canvas, hintAreas[index], hud.hints[index], hud.highlightedHint == index);
        }
    }
    if (!hud.stateDetail.empty()) {
        drawCenteredText(canvas, {interior.x, --row - 1, interior.width, 1}, hud.stateDetail,
                         Color::Orange);
    }
    drawCenteredText(canvas, {interior.x, row - 2, interior.width, 1},
                     hud.state.empty() ? hud.player : hud.state,
                     hud.state.empty() ? Color::Cyan : Color::Orange);
    return hintAreas;
}

/// The HUD stands beside the board, so that the two are centred together on a wide canvas.
int computeHudColumn(int canvasWidth, const Placement& board) {
    constexpr int gap = 2;
    const int minRight = (canvasWidth + minCanvasSize.x) / 2;
    const int right = static_cast<int>(std::ceil(board.right)) + gap + GameView::hudColumns;
    return std::min(std::max(right, minRight), canvasWidth) - GameView::hudColumns;
}

} // namespace

Placement GameView::draw(ICanvas& canvas, const DecodedFrame& decoded, const GameInfo& game,
                         const Hud& hud) {
    constexpr int maxHudRows = 32;
    const Point size = canvas.size() - Point{0, hud.footerRows};
    Board board = decoded.makeBoard(game);
    board.framed = true;
    if (board.fit == Fit::Either) {
        board.focus = updateFocus(decoded);
    }
    const int sidebarColumns = hud.forcesSidebar ? hudColumns : countHudColumns(decoded);
    const Rect area{0, 0, size.x - sidebarColumns, size.y};
    const Placement placement = decoded.scene.hasView()
                                    ? drawScene(canvas, area, decoded.scene.makeView(game))
                                    : canvas.drawGrid(area, board);
    sidebarArea_.reset();
    hintAreas_.clear();
    if (sidebarColumns > 0) {
        const int hudRows = std::min(size.y, maxHudRows);
        sidebarArea_ = {computeHudColumn(size.x, placement), (size.y - hudRows) / 2, hudColumns,
                        hudRows};
        hintAreas_ = drawHud(canvas, *sidebarArea_, decoded, game, hud);
    } else if (!hud.state.empty()) {
        drawTextLine(canvas, {size.x - getTextWidth(hud.state) - 1, size.y - 1}, hud.state,
                     Color::Orange, size.x, Color::Black);
    }
    return placement;
}

Point GameView::updateFocus(const DecodedFrame& decoded) {
    const int width = decoded.head.width;
    if (cells_.size() == decoded.cells.size()) {
        // Select the changed cell nearest to the previous focus, to minimize scrolling.
        int minDistance = INT32_MAX;
        const Point from = focus_;
        for (int index = 0; index < std::ssize(cells_); ++index) {
            const Look look = decoded.cells.begin()[index];
            if (look == cells_.begin()[index] || look == Look{}) {
                continue;
            }
            const Point cell{index % width, index / width};
            if (const int distance = std::abs(cell.x - from.x) + std::abs(cell.y - from.y);
                distance < minDistance) {
                minDistance = distance;
                focus_ = cell;
            }
        }
    }
    cells_ = decoded.cells;
    return focus_;
}

Point findCellAt(const Placement& board, float x, float y) {
    if (!(x >= board.left && x < board.right && y >= board.top && y < board.bottom)) {
        return {-1, -1};
    }
    return {static_cast<int>((x - board.x) / board.cellWidth),
            static_cast<int>((y - board.y) / board.cellHeight)};
}

} // namespace arcade
