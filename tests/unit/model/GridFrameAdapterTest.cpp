#include "core/model/GridFrameAdapter.hpp"

#include <arcade/Board.hpp>

#include <gmock/gmock.h>

namespace arcade {
namespace {

using Lines = std::vector<std::string>;

/// The frame that results from an `IGameModule` game's grid, given as text.
struct AdaptedFrame {
    std::unique_ptr<abi::FrameData> frame = std::make_unique<abi::FrameData>();

    explicit AdaptedFrame(const Lines& lines, const std::vector<GameEntity>& entities = {}) {
        std::vector<std::vector<Cell>> grid;
        for (const std::string& line : lines) {
            grid.emplace_back();
            for (const char symbol : line) {
                grid.back().push_back(
                    {static_cast<CellType>(std::string_view(" #.oCM@s*").find(symbol)), 1});
            }
        }
        drawGrid(*frame, grid);
        drawEntities(*frame, entities);
        poseActors(*frame);
    }

    [[nodiscard]] Look getLook(int x, int y) const {
        return frame->cells[y * frame->head.width + x];
    }

    /// Formats a head as its direction, and a body segment as lines to its neighbours.
    [[nodiscard]] Lines formatSnakes() const {
        constexpr const char* heads[] = {"^", "v", "<", ">", "@"};
        constexpr const char* bodies[] = {"s", "╵", "╷", "│", "╴", "┘", "┐", "?",
                                          "╶", "└", "┌", "?", "─", "?", "?", "?"};
        Lines lines(static_cast<std::size_t>(frame->head.height));
        for (int index = 0; index < frame->head.width * frame->head.height; ++index) {
            const Look look = frame->cells[index];
            lines.begin()[index / frame->head.width] +=
                look.tile == Tile::SnakeHead   ? heads[static_cast<int>(look.direction())]
                : look.tile == Tile::SnakeBody ? bodies[look.sides()]
                                               : " ";
        }
        return lines;
    }
};

TEST(GridFrameAdapter, ConnectsASnakeThatIsAdjacentToItself) {
    // clang-format off
    EXPECT_EQ(AdaptedFrame({"sss@",
                            "ss  ",
                            " s  "}).formatSnakes(),
              (Lines{"┌──>",
                     "└┐  ",
                     " ╵  "}));
    // clang-format on
}

TEST(GridFrameAdapter, ConnectsTwoSnakesAndLeavesIsolatedSegmentsUnconnected) {
    EXPECT_EQ(AdaptedFrame({"@s s", "", "ss@"}).formatSnakes(), (Lines{"<╴ s", "    ", "╶─> "}));
}

TEST(GridFrameAdapter, LaterEntitiesDoNotOverrideAnActorsDirectionAndColour) {
    const AdaptedFrame adapted({"...#"}, {{EntityType::PACMAN, 0, 0, 0, Direction::UP},
                                          {EntityType::DOT, 0, 0, 0, Direction::NONE},
                                          {EntityType::GHOST, 1, 0, 4, Direction::LEFT},
                                          {EntityType::GHOST, 2, 0, 6, Direction::NONE},
                                          {EntityType::GHOST, 9, 9, 2, Direction::NONE}});
    EXPECT_EQ(adapted.getLook(0, 0).tile, Tile::Pacman);
    EXPECT_EQ(adapted.getLook(0, 0).direction(), Direction::UP);
    EXPECT_EQ(adapted.getLook(1, 0).color, Color::Cyan);
    EXPECT_EQ(adapted.getLook(2, 0).phase(), ghostFrightened);
    EXPECT_EQ(adapted.getLook(3, 0), Look(Tile::Wall));
    EXPECT_EQ(adapted.frame->head.focusX, 0);
}

} // namespace
} // namespace arcade
