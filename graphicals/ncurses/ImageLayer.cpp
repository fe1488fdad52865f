#include "graphicals/ncurses/ImageLayer.hpp"

#include "graphicals/raster/BoardRenderer.hpp"
#include "graphicals/raster/SceneRenderer.hpp"

#include <cmath>
#include <utility>

namespace arcade::terminal {

Rect getCoveredCells(const Placement& placement) {
    const auto left = static_cast<int>(std::floor(placement.left));
    const auto top = static_cast<int>(std::floor(placement.top));
    return {left, top, static_cast<int>(std::ceil(placement.right)) - left,
            static_cast<int>(std::ceil(placement.bottom)) - top};
}

ImageLayer::ImageLayer(Point size, Point cellSize)
    : size_(size), cellSize_(cellSize), displayList_(size.x * cellSize.x, size.y * cellSize.y),
      compositor_(size, cellSize), encoder_(cellSize) {}

Placement ImageLayer::drawBoard(Canvas& canvas, Rect area, const Board& board) {
    const BoardLayout layout =
        drawFittedBoard(getOpenDisplayList(), board, toPixelRect(area), cellSize_.x);
    const Placement placement =
        makePlacement(layout.board, layout.visible, board.width, board.height);
    canvas.fillRect(getCoveredCells(placement), U' ', Color::White);
    return placement;
}

Placement ImageLayer::drawScene(Canvas& canvas, Rect area, const abi::SceneView& scene) {
    const abi::SceneHead& head = scene.frame.head;
    const PixelRect areaRect = toPixelRect(area);
    const PixelRect viewRect = areaRect.empty() ? PixelRect{} : fitScene(head, areaRect);
    if (viewRect.empty()) {
        return {};
    }
    const Placement placement =
        makePlacement(viewRect, viewRect, 1.0F * head.width / head.lineHeight,
                      1.0F * head.height / head.lineHeight);
    canvas.fillRect(getCoveredCells(placement), U' ', Color::White);
    DisplayList& displayList = getOpenDisplayList();
    displayList.setClipRect(viewRect);
    renderSceneItems(displayList, scene, viewRect);
    displayList.setClipRect(displayList.getBounds());
    return placement;
}

void ImageLayer::cover(Rect area) {
    if (DisplayList& displayList = getOpenDisplayList(); !displayList.getCommands().empty()) {
        displayList.fillRect(toPixelRect(area), ImageCompositor::coverColor);
    }
}

void ImageLayer::endFrame() {
    if (std::exchange(isFrameFinished_, true)) {
        displayList_.clear();
    }
}

std::string ImageLayer::encodeFrame() {
    if (!std::exchange(isFrameFinished_, false)) {
        return {};
    }
    encoder_.beginFrame();
    compositor_.composeFrame(displayList_, encoder_);
    return encoder_.endFrame();
}

DisplayList& ImageLayer::getOpenDisplayList() {
    if (std::exchange(isFrameFinished_, false)) {
        displayList_.clear();
    }
    return displayList_;
}

PixelRect ImageLayer::toPixelRect(Rect area) const {
    area = intersectRects(area, {0, 0, size_.x, size_.y});
    if (area.width <= 0 || area.height <= 0) {
        return {};
    }
    return {area.x * cellSize_.x, area.y * cellSize_.y, area.width * cellSize_.x,
            area.height * cellSize_.y};
}

Placement ImageLayer::makePlacement(PixelRect whole, PixelRect visible, float columnCount,
                                    float rowCount) const {
    const auto toColumns = [&](int pixels) { return 1.0F * pixels / cellSize_.x; };
    const auto toRows = [&](int pixels) { return 1.0F * pixels / cellSize_.y; };
    return {toColumns(whole.x),
            toRows(whole.y),
            toColumns(whole.width) / columnCount,
            toRows(whole.height) / rowCount,
            toColumns(visible.x),
            toRows(visible.y),
            toColumns(visible.getRight()),
            toRows(visible.getBottom())};
}

} // namespace arcade::terminal
