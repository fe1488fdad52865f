#include "graphicals/raster/Raster.hpp"

#include "graphicals/raster/BoardRenderer.hpp"
#include "graphicals/raster/CodePointInfo.hpp"
#include "graphicals/raster/DisplayList.hpp"
#include "graphicals/raster/SceneRenderer.hpp"

#include <algorithm>
#include <cstdint>
#include <memory>
#include <span>
#include <string_view>
#include <utility>

namespace arcade {
namespace {

/// Clamps `area` to the canvas plus a margin. This prevents overflow and keeps an off-canvas border
/// off the canvas.
Rect clampToCanvasMargin(Rect area, Point gridSize) {
    const auto clampCoordinate = [](std::int64_t position, int limit) {
        return static_cast<int>(std::clamp<std::int64_t>(position, -limit, 2 * limit));
    };
    const int x = clampCoordinate(area.x, gridSize.x);
    const int y = clampCoordinate(area.y, gridSize.y);
    return {x, y, clampCoordinate(std::int64_t{area.x} + area.width, gridSize.x) - x,
            clampCoordinate(std::int64_t{area.y} + area.height, gridSize.y) - y};
}

} // namespace

Raster::Raster(int width, int height) : displayList_(std::make_unique<DisplayList>(width, height)) {
    updateLayout();
}

Raster::~Raster() = default;

void Raster::resize(int width, int height, Point gridSize) {
    gridSize_ = {std::max(gridSize.x, 1), std::max(gridSize.y, 1)};
    displayList_->resize(width, height);
    updateLayout();
}

template <class Visitor> void Raster::forEachCellBackground(Rect area, Visitor visit) {
    for (int y = std::max(area.y, 0); y < std::min(area.y + area.height, gridSize_.y); ++y) {
        for (int x = std::max(area.x, 0); x < std::min(area.x + area.width, gridSize_.x); ++x) {
            visit(cellBackgrounds_[y * gridSize_.x + x], Rect{x, y, 1, 1});
        }
    }
}

void Raster::drawRect(Rect area, Color fill, Color border) {
    area = clampToCanvasMargin(area, gridSize_);
    const PixelRect rect = toPixelRect(area);
    if (fill != Color::Default) {
        displayList_->fillRect(rect, rgb(fill));
        forEachCellBackground(
            area, [=](CellBackground& cellBackground, Rect) { cellBackground = {fill, false}; });
    }
    if (border != Color::Default && !rect.empty()) {
        const int lineWidth = getLineWidth(columnWidth_);
        displayList_->drawOutline(rect.centerRect(rect.width - columnWidth_ + lineWidth,
                                                  rect.height - 2 * columnWidth_ + lineWidth),
                                  border, lineWidth, columnWidth_ * 4 / 5);
        const auto markForeground = [](CellBackground& cellBackground, Rect) {
            cellBackground.hasForeground = true;
        };
        for (const int edge : {0, 1}) {
            forEachCellBackground({area.x, area.y + edge * (area.height - 1), area.width, 1},
                                  markForeground);
            forEachCellBackground({area.x + edge * (area.width - 1), area.y, 1, area.height},
                                  markForeground);
        }
    }
}

void Raster::drawText(Point position, const char* text, Color color, Color background) {
    if (position.y < 0 || position.y >= gridSize_.y) {
        return;
    }
    Rect textCells{position.x, position.y, 0, 1};
    for (std::string_view remaining = text; !remaining.empty() && textCells.x < gridSize_.x;) {
        const CodePointInfo codePoint = consumeCodePoint(remaining);
        if (codePoint.columns > 0) {
            textCells = {textCells.x + textCells.width, position.y, codePoint.columns, 1};
            forEachCellBackground(textCells, [&](CellBackground& cellBackground, Rect cell) {
                if (background != Color::Default) {
                    cellBackground = {background, true};
                }
                if (std::exchange(cellBackground.hasForeground, true)) {
                    displayList_->fillRect(toPixelRect(cell), rgb(cellBackground.color));
                }
            });
        }
        if (textCells.x + textCells.width > 0) {
            displayList_->drawGlyph(toPixelRect(textCells), canvasRect_, codePoint,
                                    color == Color::Default ? Color::White : color);
        }
    }
}

Placement Raster::drawGrid(Rect area, const Board& board) {
    const BoardLayout layout = drawFittedBoard(
        *displayList_, board, toPixelRect(clampToCanvasMargin(area, gridSize_)), columnWidth_);
    if (layout.visible.empty()) {
        return {};
    }
    return makePlacement(layout.board, layout.visible, board.width, board.height);
}

Placement Raster::drawScene(Rect area, const abi::SceneView& scene) {
    const PixelRect inner =
        toPixelRect(clampToCanvasMargin(area, gridSize_)).intersect(canvasRect_);
    const int left = inner.x == canvasRect_.x ? 0 : inner.x;
    const int top = inner.y == canvasRect_.y ? 0 : inner.y;
    const int right = inner.getRight() == canvasRect_.getRight() ? getWidth() : inner.getRight();
    const int bottom =
        inner.getBottom() == canvasRect_.getBottom() ? getHeight() : inner.getBottom();
    const abi::SceneHead& head = scene.frame.head;
    const PixelRect viewRect = fitScene(head, {left, top, right - left, bottom - top});
    if (inner.empty() || viewRect.empty()) {
        return {};
    }
    displayList_->setClipRect(viewRect);
    renderScene(*displayList_, scene, viewRect);
    displayList_->setClipRect(canvasRect_);
    return makePlacement(viewRect, viewRect, 1.0F * head.width / head.lineHeight,
                         1.0F * head.height / head.lineHeight);
}

Placement Raster::makePlacement(PixelRect whole, PixelRect visible, float columnCount,
                                float rowCount) const {
    const auto toColumn = [&](int x) { return 1.0F * (x - canvasRect_.x) / columnWidth_; };
    const auto toRow = [&](int y) { return 0.5F * (y - canvasRect_.y) / columnWidth_; };
    return {toColumn(whole.x),
            toRow(whole.y),
            1.0F * whole.width / columnWidth_ / columnCount,
            0.5F * whole.height / columnWidth_ / rowCount,
            toColumn(visible.x),
            toRow(visible.y),
            toColumn(visible.getRight()),
            toRow(visible.getBottom())};
}

std::span<const PixelRect> Raster::renderFrame() {
    std::ranges::fill(cellBackgrounds_, CellBackground{});
    return displayList_->render();
}

const std::uint32_t* Raster::getPixels() const {
    return displayList_->getPixels();
}

int Raster::getWidth() const {
    return displayList_->getBounds().width;
}

int Raster::getHeight() const {
    return displayList_->getBounds().height;
}

Raster::CanvasPosition Raster::toCanvasPosition(int x, int y) const {
    return {(x - canvasRect_.x + 0.5F) / columnWidth_,
            (y - canvasRect_.y + 0.5F) / (2 * columnWidth_)};
}

void Raster::updateLayout() {
    columnWidth_ = std::max(std::min(getWidth() / gridSize_.x, getHeight() / (2 * gridSize_.y)), 1);
    canvasRect_ = displayList_->getBounds().centerRect(gridSize_.x * columnWidth_,
                                                       2 * gridSize_.y * columnWidth_);
    displayList_->setClipRect(canvasRect_);
    cellBackgrounds_.assign(static_cast<std::size_t>(gridSize_.x) * gridSize_.y, {});
}

PixelRect Raster::toPixelRect(Rect area) const {
    return {canvasRect_.x + area.x * columnWidth_, canvasRect_.y + area.y * 2 * columnWidth_,
            area.width * columnWidth_, area.height * 2 * columnWidth_};
}

} // namespace arcade
