#pragma once

#include "graphicals/raster/Bitmap.hpp"
#include "graphicals/raster/BitmapCache.hpp"
#include "graphicals/raster/CodePointInfo.hpp"
#include "graphicals/raster/DamageTracker.hpp"
#include "graphicals/raster/PixelRect.hpp"

#include <arcade/Board.hpp>
#include <arcade/Color.hpp>
#include <arcade/Point.hpp>

#include <cstdint>
#include <span>
#include <vector>

namespace arcade {

/// The draw commands of the current frame, and the framebuffer that holds the last rendered one.
class DisplayList {
public:
    struct DrawCommand {
        BitmapKey key;
        PixelRect visibleRect;
        /// The top left corner of the bitmap. Unused for a Fill.
        Point origin;
        int imageIndex;
    };

    DisplayList(int width, int height);
    void resize(int width, int height);
    /// Clips all later commands to `rect`.
    void setClipRect(PixelRect rect) { clip_ = rect.intersect(bounds_); }

    void fillRect(PixelRect rect, std::uint32_t color);
    /// Draws the bitmap for `key` at the position and size of `rect`, clipped to `clip`. A key of
    /// kind Image needs an `imageIndex` from addImages().
    void drawBitmap(PixelRect rect, PixelRect clip, BitmapKey key, int imageIndex = -1);
    /// Draws `bitmap` stretched to `rect`, without interpolation. `isOpaque` promises that no pixel
    /// is translucent.
    void drawScaledBitmap(PixelRect rect, Bitmap bitmap, bool isOpaque);
    /// Draws `codePoint` scaled to `rect`, clipped to `clip`.
    void drawGlyph(PixelRect rect, PixelRect clip, CodePointInfo codePoint, Color color);
    /// Draws an outline with rounded corners along the inside of `rect`.
    void drawOutline(PixelRect rect, Color color, int thickness, int radius);
    /// Copies `images` for use until the next render(), and returns the index of the first.
    int addImages(std::span<const TileImage> images);

    /// Repaints the regions that differ from the previous frame, returns them, and clears the list.
    const std::vector<PixelRect>& render();

    /// For a display that composites the commands itself, and so calls clear() instead of render().
    [[nodiscard]] std::span<const DrawCommand> getCommands() const { return commands_; }
    /// Returns the unclipped bitmap of `command`, which must not be a Fill.
    Bitmap rasterizeCommand(const DrawCommand& command);
    /// Clears the list and leaves the framebuffer unchanged.
    void clear();

    [[nodiscard]] PixelRect getBounds() const { return bounds_; }
    /// The framebuffer is allocated on first use.
    const std::uint32_t* getPixels();

private:
    struct ScaledBitmap {
        Bitmap bitmap;
        PixelRect rect;
        bool isOpaque;
    };

    const Bitmap& getCachedBitmap(const DrawCommand& command);
    void addCommand(const DrawCommand& command);
    void executeCommand(const DrawCommand& command, PixelRect region);
    void paintBackground(PixelRect region);
    void paintScaled(const ScaledBitmap& scaled, PixelRect region);
    void paintFill(PixelRect region, std::uint32_t color);

    PixelRect bounds_, clip_;
    std::vector<std::uint32_t> pixels_;
    std::vector<DrawCommand> commands_;
    std::vector<TileImage> images_;
    std::vector<ScaledBitmap> scaledBitmaps_;
    /// A rectangle that an opaque command covers, so that it needs no background.
    PixelRect opaqueRect_;
    /// For paintScaled(): the source column of each pixel of a row.
    std::vector<int> sourceColumns_;
    DamageTracker damage_;
    BitmapCache cache_;
};

} // namespace arcade
