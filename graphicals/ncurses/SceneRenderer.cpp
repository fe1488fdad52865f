#include "graphicals/ncurses/SceneRenderer.hpp"

#include "graphicals/raster/CharacterScene.hpp"
#include "graphicals/raster/ImageSource.hpp"

#include <arcade/detail/SceneCharacters.hpp>

#include <algorithm>
#include <cstdint>

namespace arcade::terminal {
namespace {

void drawSceneCharacter(Canvas& canvas, Point position, const detail::SceneCharacter& cell) {
    const auto [upper, lower] = cell.halves;
    const bool isHalfBlock = upper != lower;
    const Color foreground = isHalfBlock ? findNearestColor(upper) : cell.color;
    const Color background = findNearestColor(lower);
    canvas.drawCharacter(position, isHalfBlock ? U'▀' : cell.character, foreground, background);
    if (cell.character != U'█') {
        canvas.setExactColors(position,
                              isHalfBlock ? Glyph::toExactRgb(upper, foreground) : Glyph::noRgb,
                              Glyph::toExactRgb(lower, background));
    }
}

} // namespace

Placement renderScene(Canvas& canvas, Rect area, const abi::SceneView& scene) {
    if (area.width <= 0 || area.height <= 0) {
        return {};
    }
    const TerminalCapabilities capabilities = canvas.getCapabilities();
    // In a preview, screen-space items that keep to their edges would overlap. So the scene keeps
    // its layout for 80 by 24, and only its centre is shown.
    constexpr Point minGameArea{60, 22};
    const bool isPreview = area.width < minGameArea.x || area.height < minGameArea.y;
    const Point naturalSize = detail::SceneCharacters::getNaturalSize(scene.frame.head);
    const Point layoutSize = isPreview ? Point{std::max(std::min(naturalSize.x, 80), area.width),
                                               std::max(std::min(naturalSize.y, 24), area.height)}
                                       : Point{area.width, area.height};
    const detail::SceneCharacters characters(
        scene, {layoutSize, capabilities.hasUnicode,
                [](char32_t character) { return getColumnCount(character); },
                capabilities.hasUnicode && capabilities.hasColors ? sampleImageBlock : nullptr});
    const Point size = characters.getSize();
    const Point corner{area.x + (area.width - size.x) / 2, area.y + (area.height - size.y) / 2};
    canvas.setClip(area);
    for (int index = 0; index < size.x * size.y; ++index) {
        const Point offset{index % size.x, index / size.x};
        if (const detail::SceneCharacter& cell = characters.getCell(offset);
            cell.character != detail::SceneCharacter::continuation) {
            drawSceneCharacter(canvas, corner + offset, cell);
        }
    }
    canvas.resetClip();
    const Rect view = intersectRects(area, {corner.x, corner.y, size.x, size.y});
    const auto left = static_cast<float>(corner.x), top = static_cast<float>(corner.y);
    return toScenePlacement({left, top, 1, 1, 1.0F * view.x, 1.0F * view.y,
                             1.0F * (view.x + view.width), 1.0F * (view.y + view.height)},
                            characters);
}

} // namespace arcade::terminal
