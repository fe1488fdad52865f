#pragma once

#include "core/model/DecodedFrame.hpp"
#include "core/render/GameView.hpp"
#include "graphicals/raster/Raster.hpp"

#include <cstdint>
#include <span>
#include <vector>

namespace arcade::web {

/// The space that the page has for its canvas.
struct Viewport {
    /// In device pixels.
    int width = 0, height = 0;
    /// Device pixels for each CSS pixel.
    double pixelRatio = 1;

    bool operator==(const Viewport&) const = default;
};

/// Draws frames as RGBA pixels for a canvas element.
class Screen {
public:
    /// Returns the regions that changed, which are valid until the next call.
    std::span<const PixelRect> draw(Viewport viewport, DecodedFrame& frame, const GameInfo& game,
                                    Hud hud);

    [[nodiscard]] const Raster& getRaster() const { return raster_; }
    [[nodiscard]] const std::uint32_t* getRgbaPixels() const { return rgbaPixels_.data(); }
    /// The width and height of one of the raster's pixels, in device pixels.
    [[nodiscard]] double getPixelSize() const { return pixelSize_; }
    /// Where the last draw() put the board.
    [[nodiscard]] const Placement& getPlacement() const { return placement_; }

private:
    void updateLayout(Viewport viewport, const DecodedScene& scene);
    void drawCompactView(DecodedFrame& frame, const GameInfo& game, Hud hud);

    Raster raster_{1, 1};
    GameView view_;
    Placement placement_{};
    std::vector<std::uint32_t> rgbaPixels_;
    Viewport viewport_;
    double pixelSize_ = 1;
    /// The sidebar would be unreadable, so the HUD is under the board.
    bool isCompact_ = false;
};

} // namespace arcade::web
