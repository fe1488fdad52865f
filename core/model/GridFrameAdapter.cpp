#include "core/model/GridFrameAdapter.hpp"

#include "core/model/DecodedFrame.hpp"

#include <arcade/Frame.hpp>
#include <arcade/detail/GridConversion.hpp>

#include <algorithm>

namespace arcade {
namespace {

Look* findCell(abi::FrameData& frame, Point cell) {
    return cell.inside(frame.head.width, frame.head.height)
               ? &frame.cells[cell.y * frame.head.width + cell.x]
               : nullptr;
}

/// A grid does not order a snake's cells, so this is a depth-first search for the longest path from
/// `head` through unassigned body cells. The number of steps is bounded.
std::vector<Direction> traceSnake(abi::FrameData& frame, Point head, int bodyCellCount) {
    constexpr std::uint8_t visited = 0xf0;
    std::vector<Direction> path;
    std::vector<Direction> longestPath;
    Point position = head;
    int directionIndex = 0;
    const auto updateLongestPath = [&] {
        if (path.size() > longestPath.size()) {
            longestPath = path;
        }
    };
    const auto backtrack = [&] {
        findCell(frame, position)->pose = 0;
        position = position - step(path.back());
        directionIndex = static_cast<int>(path.back()) + 1;
        path.pop_back();
    };
    for (int budget = 8 * bodyCellCount + 2000; budget > 0 && std::ssize(path) < bodyCellCount;
         --budget) {
        if (directionIndex < 4) {
            Look* next = findCell(frame, position + step(directions[directionIndex]));
            if (next != nullptr && next->tile == Tile::SnakeBody && next->pose == 0) {
                next->pose = visited;
                position = position + step(path.emplace_back(directions[directionIndex]));
                directionIndex = -1;
            }
            ++directionIndex;
        } else if (path.empty()) {
            break;
        } else {
            updateLongestPath();
            backtrack();
        }
    }
    updateLongestPath();
    while (!path.empty()) {
        backtrack();
    }
    return longestPath;
}

void connectSnakeSegments(abi::FrameData& frame, Point position,
                          const std::vector<Direction>& path) {
    for (const Direction direction : path) {
        Look& from = *findCell(frame, position);
        from = from.facing(from.tile == Tile::SnakeHead ? opposite(direction) : direction);
        position = position + step(direction);
        *findCell(frame, position) = findCell(frame, position)->facing(opposite(direction));
    }
}

} // namespace

void drawGrid(abi::FrameData& frame, const std::vector<std::vector<Cell>>& grid) {
    std::size_t width = 0;
    for (const std::vector<Cell>& row : grid) {
        width = std::max(width, row.size());
    }
    frame.head.width = static_cast<int>(width);
    frame.head.height = static_cast<int>(grid.size());
    checkLimits(frame.head);
    Look* out = frame.cells;
    for (const std::vector<Cell>& row : grid) {
        out = std::transform(row.begin(), row.end(), out,
                             [](const Cell& cell) { return detail::toLook(cell); });
        out = std::fill_n(out, width - row.size(), Look{});
    }
}

std::size_t drawEntities(abi::FrameData& frame, std::span<const GameEntity> entities) {
    std::size_t drawnCount = 0;
    // Actors go last, so that a dot listed after one does not hide it.
    for (const bool actors : {false, true}) {
        for (const GameEntity& entity : entities) {
            Look* cell = findCell(frame, {entity.x, entity.y});
            if (cell == nullptr || entity.type < EntityType::WALL ||
                entity.type > EntityType::GHOST || (entity.type >= EntityType::PACMAN) != actors) {
                continue;
            }
            const auto tile = static_cast<Tile>(static_cast<int>(entity.type) + 1);
            Look look{tile, cell->tile == tile ? cell->color : Color::Default};
            if (tile == Tile::Ghost && detail::toPaletteColor(entity.color) != Color::Default) {
                look.color = detail::toPaletteColor(entity.color);
                look = look.inPhase(entity.color == detail::frightenedColor ? ghostFrightened : 0);
            }
            *cell = actors ? look.facing(entity.dir) : look;
            ++drawnCount;
        }
    }
    return drawnCount;
}

void poseActors(abi::FrameData& frame) {
    constexpr int maxSnakeCount = 8;
    const std::span cells(frame.cells,
                          static_cast<std::size_t>(frame.head.width) * frame.head.height);
    int snakeCount = 0;
    for (Look& look : cells) {
        if (look.tile < Tile::Pacman || look.tile > Tile::SnakeHead) {
            continue;
        }
        const auto index = static_cast<int>(&look - frame.cells);
        const Point position{index % frame.head.width, index / frame.head.width};
        const int parity = (position.x + position.y) % 2;
        if (look.tile == Tile::Ghost) {
            look = look.inPhase(look.phase() + parity);
            continue;
        }
        Frame(frame).focus(position);
        if (look.tile == Tile::Pacman) {
            look = look.inPhase(2 * parity);
        } else if (++snakeCount <= maxSnakeCount) {
            const auto unassignedCount = std::ranges::count_if(
                cells, [](Look cell) { return cell.tile == Tile::SnakeBody && cell.pose == 0; });
            connectSnakeSegments(frame, position,
                                 traceSnake(frame, position, static_cast<int>(unassignedCount)));
        }
    }
}

} // namespace arcade
