#include "graphicals/raster/BitmapCache.hpp"

#include "graphicals/raster/ActorRenderer.hpp"
#include "graphicals/raster/GlyphRenderer.hpp"
#include "graphicals/raster/SceneryRenderer.hpp"

#include <cstddef>
#include <cstdint>

namespace arcade {
namespace {

/// Several times the working set of a game and the host's screens at 3840 by 2160.
constexpr std::size_t maxCacheBytes = 16 << 20;

void paintTile(Bitmap& bitmap, Look look, std::uint32_t neighborMask) {
    switch (look.tile) {
    case Tile::Wall: return paintWall(bitmap, rgb(look.color), neighborMask);
    case Tile::Dot: return paintDot(bitmap, rgb(look.color));
    case Tile::PowerDot: return paintPowerDot(bitmap, rgb(look.color));
    case Tile::Pacman: return paintPacman(bitmap, look);
    case Tile::Ghost: return paintGhost(bitmap, look);
    case Tile::SnakeHead: return paintSnakeHead(bitmap, look);
    case Tile::SnakeBody: return paintSnakeBody(bitmap, look);
    case Tile::Food: return paintFood(bitmap, rgb(look.color));
    case Tile::Block: return paintBlock(bitmap, rgb(look.color));
    case Tile::Empty: return;
    }
}

} // namespace

const Bitmap& BitmapCache::getBitmap(const BitmapKey& key, const TileImage* image) {
    if (const auto found = bitmaps_.find(key); found != bitmaps_.end()) {
        return found->second;
    }
    if (byteCount_ > maxCacheBytes) {
        clear();
    }
    constexpr std::size_t entryOverheadBytes = 128;
    byteCount_ += entryOverheadBytes + sizeof(std::uint32_t) * key.width * key.height;
    return bitmaps_.emplace(key, rasterize(key, image)).first->second;
}

void BitmapCache::clear() {
    bitmaps_.clear();
    byteCount_ = 0;
}

Bitmap BitmapCache::rasterize(const BitmapKey& key, const TileImage* image) {
    Bitmap bitmap(key.width, key.height);
    Look look(key.tile, key.color);
    look.pose = key.pose;
    const std::uint32_t color = rgb(key.color);
    const auto detail = static_cast<std::uint32_t>(key.detail);
    switch (key.kind) {
    case BitmapKey::Kind::Glyph:
        if (!paintGlyph(bitmap, color, detail) && !systemFonts_.paint(bitmap, color, detail)) {
            paintGlyph(bitmap, color, U'\ufffd');
        }
        break;
    case BitmapKey::Kind::Tile: paintTile(bitmap, look, detail); break;
    case BitmapKey::Kind::Image: paintImage(bitmap, look, *image); break;
    case BitmapKey::Kind::Ring: paintRing(bitmap, color, static_cast<int>(detail)); break;
    case BitmapKey::Kind::Fill:
    case BitmapKey::Kind::Scaled: break;
    }
    return bitmap;
}

} // namespace arcade
