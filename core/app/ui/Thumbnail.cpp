#include "core/app/ui/Thumbnail.hpp"

#include "core/base/Text.hpp"
#include "core/render/SceneDrawing.hpp"

#include <algorithm>
#include <ranges>
#include <set>

namespace arcade {
namespace {

/// The number of colours in the bitmap of `tile`, or 0 if it is mostly transparent.
std::size_t countTileColors(const TileImage& tile) {
    std::multiset<std::uint8_t> pixels;
    for (int y = 0; y < tile.height; ++y) {
        pixels.insert(tile.pixels[y], tile.pixels[y] + tile.width);
    }
    const std::size_t clearCount = pixels.erase(TileImage::clear);
    return 2 * pixels.size() > clearCount ? std::set(pixels.begin(), pixels.end()).size() : 0;
}

/// Prefers the player's character, then the topmost coloured sprite, then the most colourful custom
/// tile, then the title's initial.
Look selectTile(const DecodedFrame& frame, const GameInfo& game) {
    const auto isPlayer = [](Look look) {
        return look.glyph == 0 && (look.tile == Tile::Pacman || look.tile == Tile::SnakeHead);
    };
    if (const auto sprite = std::ranges::find_if(frame.sprites, isPlayer, &Sprite::look);
        sprite != frame.sprites.end()) {
        return sprite->look;
    }
    if (const auto cell = std::ranges::find_if(frame.cells, isPlayer); cell != frame.cells.end()) {
        return *cell;
    }
    for (const Sprite& sprite : frame.sprites | std::views::reverse) {
        const auto index = static_cast<std::size_t>(sprite.look.tile) - firstOwnTile;
        if (sprite.look.glyph == 0 && index < game.tiles.size() &&
            countTileColors(game.tiles[index]) > 2) {
            return sprite.look;
        }
    }
    if (!game.tiles.empty()) {
        const auto tile = std::ranges::max_element(game.tiles, {}, countTileColors);
        return ownTile(static_cast<int>(tile - game.tiles.begin()));
    }
    return {decodeUtf8(toUpperCase(game.title) + "?").front(), Color::Cyan};
}

} // namespace

void drawThumbnail(ICanvas& canvas, Rect area, const DecodedFrame& frame, const GameInfo& game) {
    if (frame.scene.hasView()) {
        drawScene(canvas, area, frame.scene.makeView(game));
        return;
    }
    Board board = frame.makeBoard(game);
    board.fit = Fit::Either;
    canvas.drawGrid(area, board);
}

Look selectIcon(const DecodedFrame& frame, const GameInfo& game) {
    return selectTile(frame, game).on(Color::Default);
}

void drawIcon(ICanvas& canvas, Rect area, Look icon, const GameInfo& game) {
    canvas.drawGrid(area, {.width = 1,
                           .height = 1,
                           .cells = &icon,
                           .tiles = game.tiles.data(),
                           .tileCount = static_cast<decltype(Board::tileCount)>(game.tiles.size()),
                           .tileSet = game.tileSet});
}

} // namespace arcade
