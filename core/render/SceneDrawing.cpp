#include "core/render/SceneDrawing.hpp"

#include "core/base/Text.hpp"
#include "graphicals/raster/CharacterScene.hpp"

#include <arcade/detail/SceneCharacters.hpp>

#include <algorithm>
#include <vector>

namespace arcade {

Placement drawScene(ICanvas& canvas, Rect area, const abi::SceneView& scene) {
    if (area.width <= 0 || area.height <= 0) {
        return {};
    }
    auto* sceneCanvas = dynamic_cast<ISceneCanvas*>(&canvas);
    return sceneCanvas != nullptr ? sceneCanvas->drawScene(area, scene)
                                  : drawSceneGlyphs(canvas, area, scene);
}

Placement drawSceneGlyphs(ICanvas& canvas, Rect area, const abi::SceneView& scene) {
    const detail::SceneCharacters characters(
        scene,
        {.maxSize = {std::min(area.width, abi::maxSide), std::min(area.height, abi::maxSide)},
         .countColumns = [](char32_t character) { return getTextWidth(character); }});
    const Point size = characters.getSize();
    std::vector<Look> cells;
    for (int index = 0; index < size.x * size.y; ++index) {
        const detail::SceneCharacter& cell = characters.getCell({index % size.x, index / size.x});
        cells.push_back(Look(cell.character == U' ' ? U'\0' : cell.character, cell.color)
                            .on(findNearestColor(cell.halves[0])));
    }
    const Placement grid = canvas.drawGrid(
        area, {.width = size.x, .height = size.y, .cells = cells.data(), .cellColumns = 1});
    return toScenePlacement(grid, characters);
}

} // namespace arcade
