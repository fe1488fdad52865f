#include "core/web/player/Screen.hpp"

#include "core/base/Text.hpp"
#include "core/model/Scoring.hpp"
#include "graphicals/raster/Bitmap.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <string>
#include <utility>

namespace arcade::web {
namespace {

/// In CSS pixels: the narrowest readable character, and a character of the compact layout.
constexpr double minColumnWidth = 7.5, compactColumnWidth = 8.5;
/// A scrolling scene repaints every pixel in each frame, so above this count the browser magnifies.
constexpr double maxScenePixelCount = 2'400'000;
/// Where a whole-number scale would fill less of a small screen, a scene is drawn at the next scale
/// and the browser reduces it.
constexpr double minSceneCoverage = 0.85;

/// The entries of the sidebar, as rows that fit in `columns`. A Hint is a name and its value.
std::vector<std::vector<Hint>> layOutStatusRows(const DecodedFrame& frame, const GameInfo& game,
                                                const Hud& hud, int columns) {
    std::vector<Hint> entries;
    if (game.ranking != Ranking::None && frame.head.players == 1) {
        entries.push_back({getName(game.unit), formatScore(frame.status.score, game.unit)});
        if (hud.isNewBest || hud.best) {
            entries.push_back({"Best", hud.isNewBest ? "NEW" : formatScore(*hud.best, game.unit)});
        }
    }
    for (const Field& field : frame.fields) {
        entries.push_back(
            {field.name, field.value[0] != '\0' ? field.value : std::to_string(field.count)});
    }
    std::vector<std::vector<Hint>> rows;
    for (int usedColumns = columns; const Hint& entry : entries) {
        const int width = getTextWidth(entry.key) + 1 + getTextWidth(entry.description);
        usedColumns += 2 + width;
        if (usedColumns > columns) {
            rows.emplace_back();
            usedColumns = width;
        }
        rows.back().push_back({toUpperCase(entry.key), entry.description, Color::Grey});
    }
    return rows;
}

/// The side of a raster pixel in device pixels, for a frame that has the scene `head`.
double computeScenePixelSize(Viewport viewport, const abi::SceneHead& head, bool isCompact) {
    const double scale =
        std::min(1.0 * viewport.width / head.width, 1.0 * viewport.height / head.height);
    if (isCompact && scale > 1 && std::floor(scale) < minSceneCoverage * scale) {
        return scale / std::ceil(scale);
    }
    return std::max(
        1.0, std::ceil(std::sqrt(1.0 * viewport.width * viewport.height / maxScenePixelCount)));
}

} // namespace

void Screen::updateLayout(Viewport viewport, const DecodedScene& scene) {
    isCompact_ = std::min(viewport.width / Raster::columns, viewport.height / (2 * Raster::rows)) <
                 minColumnWidth * viewport.pixelRatio;
    const double pixelSize =
        scene.hasView() ? computeScenePixelSize(viewport, scene.buffer.head, isCompact_) : 1;
    if (viewport == viewport_ && pixelSize == pixelSize_) {
        return;
    }
    viewport_ = viewport;
    pixelSize_ = pixelSize;
    const auto width = static_cast<int>(std::lround(viewport.width / pixelSize));
    const auto height = static_cast<int>(std::lround(viewport.height / pixelSize));
    const double pixelRatio = viewport.pixelRatio / pixelSize;
    const int columnWidth =
        std::max(1, static_cast<int>(std::ceil(compactColumnWidth * pixelRatio)));
    raster_.resize(width, height,
                   isCompact_ ? Point{width / columnWidth, height / (2 * columnWidth)}
                              : Point{Raster::columns, Raster::rows});
    rgbaPixels_.assign(static_cast<std::size_t>(raster_.getWidth()) * raster_.getHeight(), 0);
}

void Screen::drawCompactView(DecodedFrame& frame, const GameInfo& game, Hud hud) {
    auto& hidesSidebar = frame.scene.buffer.head.hidesSidebar;
    const auto rows = hidesSidebar != 0 ? std::vector<std::vector<Hint>>()
                                        : layOutStatusRows(frame, game, hud, raster_.size().x);
    hud.footerRows = static_cast<int>(rows.size());
    const auto original = std::exchange(hidesSidebar, 1);
    placement_ = view_.draw(raster_, frame, game, hud);
    hidesSidebar = original;

    int row = std::min(static_cast<int>(std::ceil(placement_.bottom + 0.5F)),
                       raster_.size().y - hud.footerRows);
    for (const std::vector<Hint>& entries : rows) {
        drawHints(raster_, row++, entries, Color::Yellow);
    }
}

std::span<const PixelRect> Screen::draw(Viewport viewport, DecodedFrame& frame,
                                        const GameInfo& game, Hud hud) {
    updateLayout(viewport, frame.scene);
    if (isCompact_) {
        drawCompactView(frame, game, std::move(hud));
    } else {
        placement_ = view_.draw(raster_, frame, game, hud);
    }
    const std::span<const PixelRect> changedRects = raster_.renderFrame();
    for (const PixelRect rect : changedRects) {
        for (int y = rect.y; y < rect.getBottom(); ++y) {
            const int start = y * raster_.getWidth() + rect.x;
            const std::uint32_t* source = raster_.getPixels() + start;
            std::uint32_t* destination = rgbaPixels_.data() + start;
            for (int x = 0; x < rect.width; ++x) {
                // From 0x00RRGGBB to 0xffBBGGRR.
                destination[x] =
                    alphaMask | (source[x] & 0xff00) | std::rotl(source[x] & 0xff00ff, 16);
            }
        }
    }
    return changedRects;
}

} // namespace arcade::web
