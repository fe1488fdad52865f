#pragma once

#include "graphicals/raster/PixelRect.hpp"
#include "graphicals/raster/SceneCanvas.hpp"

#include <arcade/Board.hpp>
#include <arcade/Color.hpp>
#include <arcade/Point.hpp>
#include <arcade/device/IDisplay.hpp>

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

namespace arcade {

class DisplayList;

/// Rasterizes draw calls, for windows and image files. The canvas is by default 80 by 30 character
/// cells, at the largest whole-pixel cell size that fits, and is centred.
class Raster final : public ISceneCanvas {
public:
    static constexpr int columns = 80;
    static constexpr int rows = 30;
    /// The size in pixels at which the font is unscaled.
    static constexpr int defaultWidth = 800;
    static constexpr int defaultHeight = 600;

    /// A position in fractional character cells.
    struct CanvasPosition {
        float x, y;
    };

    /// `width` and `height` are in pixels, and are clamped to 1 to 16384.
    Raster(int width, int height);
    ~Raster() override;

    /// Discards pending draw calls. The next renderFrame() repaints everything.
    /// `gridSize` is the new size(), in character cells.
    void resize(int width, int height, Point gridSize = {columns, rows});

    [[nodiscard]] Point size() const override { return gridSize_; }
    void drawRect(Rect area, Color fill, Color border) override;
    void drawText(Point position, const char* text, Color color, Color background) override;
    Placement drawGrid(Rect area, const Board& board) override;
    /// Where `area` touches an edge of the canvas, the scene may also use the margin beyond it.
    Placement drawScene(Rect area, const abi::SceneView& scene) override;

    /// Renders the draw calls since the last renderFrame() and returns the changed regions. They
    /// are disjoint, and valid until the next renderFrame() or resize().
    std::span<const PixelRect> renderFrame();

    /// The framebuffer: rows of getWidth() pixels in 0xRRGGBB, top row first.
    [[nodiscard]] const std::uint32_t* getPixels() const;
    [[nodiscard]] int getWidth() const;
    [[nodiscard]] int getHeight() const;

    /// The canvas position of the centre of pixel (`x`, `y`). It is outside size() in the margins.
    [[nodiscard]] CanvasPosition toCanvasPosition(int x, int y) const;

private:
    /// Per-cell state that lets text erase a border or earlier text, as it does in a terminal.
    struct CellBackground {
        Color color = Color::Black;
        bool hasForeground = false;
    };

    void updateLayout();
    [[nodiscard]] PixelRect toPixelRect(Rect area) const;
    /// `whole` is divided into `columnCount` by `rowCount` cells, and `visible` is the part of it
    /// that is shown.
    [[nodiscard]] Placement makePlacement(PixelRect whole, PixelRect visible, float columnCount,
                                          float rowCount) const;
    template <class Visitor> void forEachCellBackground(Rect area, Visitor visit);

    std::unique_ptr<DisplayList> displayList_;
    PixelRect canvasRect_;
    /// A character's width in pixels, and half its height.
    int columnWidth_ = 1;
    Point gridSize_{columns, rows};
    std::vector<CellBackground> cellBackgrounds_;
};

} // namespace arcade
