#pragma once

#include <arcade/Board.hpp>
#include <arcade/IGameModule.hpp>
#include <arcade/Look.hpp>
#include <arcade/abi/Frame.hpp>
#include <arcade/abi/Tiles.hpp>

#include <cstddef>
#include <vector>

// Conversions between frames and the Cell and GameEntity types of IGameModule.
namespace arcade::detail {

/// The GameEntity::color of a frightened ghost.
inline constexpr int frightenedColor = 6;

/// The Color for a Cell::colorIndex. Default unless `index` is 1 to 15.
constexpr Color toPaletteColor(int index) {
    return index >= 1 && index <= 15 ? static_cast<Color>(index) : Color::Default;
}

/// Reads neither Cell::color nor the padding, which games leave uninitialised.
inline Look toLook(const Cell& cell) {
    const bool isValidType = cell.type >= CellType::EMPTY && cell.type <= CellType::FOOD;
    Look look{isValidType ? static_cast<Tile>(cell.type) : Tile::Block,
              toPaletteColor(cell.colorIndex)};
    if (cell.character > ' ' && cell.character <= '~') {
        look.glyph = static_cast<char32_t>(cell.character);
    } else if (look.tile == Tile::Empty && look.color != Color::Default) {
        look.tile = Tile::Block;
    }
    return look;
}

/// The cells of `board`, with each sprite replacing the cell that contains its centre.
inline std::vector<Look> flattenSprites(const Board& board) {
    std::vector<Look> looks(board.cells, board.cells + std::ptrdiff_t{board.width} * board.height);
    for (int index = 0; index < board.spriteCount; ++index) {
        const Point cell = cellOf(board.sprites[index]);
        if (cell.inside(board.width, board.height)) {
            looks.begin()[cell.y * board.width + cell.x] = board.sprites[index].look;
        }
    }
    return looks;
}

/// A view of the cells and sprites of `frame`, which must outlive it. Empty if `frame` exceeds the
/// size or sprite limit.
inline Board toBoard(const abi::FrameData& frame) {
    Board board;
    if (Point{frame.head.width, frame.head.height}.inside(abi::maxSide + 1, abi::maxSide + 1) &&
        frame.head.spriteCount <= abi::maxSprites) {
        board.width = frame.head.width;
        board.height = frame.head.height;
        board.cells = frame.cells;
        board.sprites = frame.sprites;
        board.spriteCount = static_cast<int>(frame.head.spriteCount);
    }
    return board;
}

inline Cell toGridCell(Look look, const std::vector<TileArt>& tiles) {
    Cell cell{look.tile <= Tile::Food ? static_cast<CellType>(look.tile) : CellType::EMPTY, 0, 0,
              0};
    Color color = look.color;
    if (const auto tileIndex = static_cast<std::size_t>(look.tile) - firstOwnTile;
        tileIndex < tiles.size()) {
        cell.type = tiles[tileIndex].type;
        cell.character = tiles[tileIndex].ascii;
        color = color == Color::Default ? tiles[tileIndex].color : color;
    } else if (look.tile == Tile::Block && color == Color::Default) {
        color = Color::White;
    }
    if (look.glyph != 0) {
        cell.character = look.glyph < 127 ? static_cast<char>(look.glyph) : '?';
    }
    cell.colorIndex = cell.color = static_cast<int>(toPaletteColor(static_cast<int>(color)));
    return cell;
}

inline std::vector<std::vector<Cell>> toGrid(const Board& board,
                                             const std::vector<TileArt>& tiles) {
    std::vector<std::vector<Cell>> grid(static_cast<std::size_t>(board.height));
    std::size_t index = 0;
    for (const Look look : flattenSprites(board)) {
        grid[index++ / static_cast<std::size_t>(board.width)].push_back(toGridCell(look, tiles));
    }
    return grid;
}

inline std::vector<GameEntity> toEntities(const Board& board) {
    std::vector<GameEntity> entities;
    const auto addEntity = [&](Point cell, Look look) {
        if (look.tile < Tile::Wall || look.tile > Tile::Ghost ||
            !cell.inside(board.width, board.height)) {
            return;
        }
        const bool frightened = look.tile == Tile::Ghost && look.phase() >= ghostFrightened;
        entities.push_back({static_cast<EntityType>(static_cast<int>(look.tile) - 1), cell.x,
                            cell.y, frightened ? frightenedColor : static_cast<int>(look.color),
                            look.direction()});
    };
    for (int index = 0; index < board.width * board.height; ++index) {
        addEntity({index % board.width, index / board.width}, board.cells[index]);
    }
    for (int index = 0; index < board.spriteCount; ++index) {
        addEntity(cellOf(board.sprites[index]), board.sprites[index].look);
    }
    return entities;
}

} // namespace arcade::detail
