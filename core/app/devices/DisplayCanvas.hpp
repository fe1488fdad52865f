#pragma once

#include "core/render/SceneDrawing.hpp"

#include <arcade/device/Extensions.hpp>
#include <arcade/device/IDisplay.hpp>

namespace arcade {

/// Presents a display module, with or without a SceneExtension, as an ISceneCanvas.
class DisplayCanvas final : public ISceneCanvas {
public:
    /// `extension` may be null.
    DisplayCanvas(IDisplay& display, const SceneExtension* extension)
        : display_(display), extension_(extension) {}

    [[nodiscard]] Point size() const override { return display_.size(); }
    void drawRect(Rect area, Color fill, Color border) override {
        display_.drawRect(area, fill, border);
    }
    void drawText(Point position, const char* text, Color color, Color background) override {
        display_.drawText(position, text, color, background);
    }
    Placement drawGrid(Rect area, const Board& board) override {
        return display_.drawGrid(area, board);
    }
    Placement drawScene(Rect area, const abi::SceneView& scene) override {
        return extension_ != nullptr ? extension_->drawScene(&display_, &area, &scene)
                                     : drawSceneGlyphs(display_, area, scene);
    }

private:
    IDisplay& display_;
    const SceneExtension* extension_;
};

} // namespace arcade
