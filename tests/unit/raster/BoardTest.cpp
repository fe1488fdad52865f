#include "tests/unit/raster/Pixels.hpp"

#include <algorithm>
#include <set>
#include <utility>
#include <vector>

namespace arcade {
namespace {

/// Draws `board` in the top left 40 by 40 pixels and returns them.
Pixels renderToPixels(const Board& board) {
    static Raster raster(800, 600);
    raster.drawGrid({0, 0, 4, 2}, board);
    raster.renderFrame();
    return copyPixels(raster, {0, 0, 40, 40});
}

Pixels renderToPixels(Look look) {
    return renderToPixels(makeBoard(1, {look}));
}

Look replaceGlyph(Look look, char32_t glyph) {
    look.glyph = glyph;
    return look;
}

TEST(Boards, AreCentredWithWholePixelCellsAndReportTheirPlacement) {
    Raster raster(800, 600);
    const Placement placement =
        raster.drawGrid({0, 1, 80, 28}, makeBoard(28, std::vector<Look>(28 * 31, Tile::Block)));
    raster.renderFrame();
    EXPECT_EQ(findDrawnBounds(raster), (PixelRect{148, 21, 28 * 18, 31 * 18}));
    EXPECT_FLOAT_EQ(placement.x, 14.8F);
    EXPECT_FLOAT_EQ(placement.y, 1.05F);
    EXPECT_FLOAT_EQ(placement.cellWidth, 1.8F);
    EXPECT_FLOAT_EQ(placement.cellHeight, 0.9F);
    EXPECT_FLOAT_EQ(placement.right, 65.2F);
}

TEST(Boards, PreserveTheCellAspectRatio) {
    const std::vector<Look> cells(4, Tile::Block);
    Board board = makeBoard(2, cells);
    board.cellColumns = 8;
    Raster raster(800, 600);
    raster.drawGrid(wholeCanvas, board);
    raster.renderFrame();
    EXPECT_EQ(findDrawnBounds(raster), (PixelRect{0, 200, 800, 200}));
}

TEST(Boards, TheBorderStaysInsideTheArea) {
    const std::vector<Look> cells(1);
    Board board = makeBoard(1, cells);
    board.framed = true;
    Raster raster(800, 600);
    raster.drawGrid({2, 1, 8, 4}, board);
    raster.renderFrame();
    EXPECT_EQ(findDrawnBounds(raster), (PixelRect{20, 20, 80, 80}));
}

TEST(Boards, ASingleCellIsVisibleAtSubpixelCellSize) {
    std::vector<Look> cells(256 * 256);
    cells[131 * 256 + 77] = Tile::Food;
    EXPECT_EQ(std::ranges::count(renderToPixels(makeBoard(256, cells)), rgb(Color::Red)), 1);
}

TEST(Boards, EveryTilePoseAndPhaseRendersDistinctPixels) {
    std::vector<Look> looks;
    for (int tile = 0; tile <= static_cast<int>(Tile::Block); ++tile) {
        looks.emplace_back(static_cast<Tile>(tile));
    }
    for (int number = 1; number < 16; ++number) {
        looks.push_back(Look(Tile::Pacman).inPhase(number));
        looks.emplace_back(Tile::SnakeBody).pose = number;
    }
    for (int phase = 1; phase <= ghostEyes; ++phase) {
        looks.push_back(Look(Tile::Ghost).inPhase(phase));
    }
    for (const Direction side : {Direction::UP, Direction::DOWN, Direction::LEFT}) {
        for (const Tile tile : {Tile::Pacman, Tile::Ghost, Tile::SnakeHead}) {
            looks.push_back(Look(tile).facing(side));
        }
    }
    std::set<Pixels> distinctImages;
    for (const Look look : looks) {
        EXPECT_TRUE(distinctImages.insert(renderToPixels(look)).second)
            << +look.pose << asciiOf(look.tile);
    }
}

TEST(Boards, WallsJoinWithoutASeam) {
    const Pixels block = renderToPixels(makeBoard(2, std::vector<Look>(4, Tile::Wall)));
    for (int x = 10; x < 30; ++x) {
        EXPECT_EQ(block[5 * 40 + x], rgb(Color::Blue)) << "the outline at " << x;
        EXPECT_EQ(block[20 * 40 + x], block[10 * 40 + 10]) << "the inside at " << x;
    }
}

TEST(Boards, AGlyphReplacesTheTileUnlessItIsConventionalForIt) {
    EXPECT_EQ(renderToPixels(replaceGlyph(Tile::Wall, '#')), renderToPixels(Tile::Wall));
    EXPECT_EQ(renderToPixels(replaceGlyph(Tile::SnakeBody, 'o')), renderToPixels(Tile::SnakeBody));
    EXPECT_EQ(renderToPixels(replaceGlyph(Tile::Wall, '7')),
              renderToPixels(Look('7', Color::Blue)));
    EXPECT_NE(renderToPixels(Look('#', Color::Blue)), renderToPixels(Tile::Wall));
}

TEST(Boards, CustomTilesRotateToTheirDirection) {
    TileImage image{{'x', 0}, 'x', Color::Cyan, 2, 2, {}};
    image.pixels[0][1] = TileImage::ink;
    const auto findFilledQuadrant = [&](Direction side) {
        const std::vector<Look> cells{Look(ownTile(0)).facing(side)};
        Board board = makeBoard(1, cells);
        board.tiles = &image;
        board.tileCount = 1;
        const Pixels pixels = renderToPixels(board);
        EXPECT_EQ(std::ranges::count(pixels, rgb(Color::Cyan)), 20 * 20);
        const auto first =
            static_cast<int>(std::ranges::find(pixels, rgb(Color::Cyan)) - pixels.begin());
        return std::pair(first % 40, first / 40);
    };
    EXPECT_EQ(findFilledQuadrant(Direction::RIGHT), std::pair(20, 0));
    EXPECT_EQ(findFilledQuadrant(Direction::LEFT), std::pair(0, 0));
    EXPECT_EQ(findFilledQuadrant(Direction::UP), std::pair(0, 0));
    EXPECT_EQ(findFilledQuadrant(Direction::DOWN), std::pair(20, 20));
}

TEST(Boards, SpritesLieBetweenCellsAndAreClippedToTheBoard) {
    const std::vector<Look> cells(4);
    const Sprite sprite{subcells * 3 / 2, subcells / 4, subcells, Tile::Block};
    Board board = makeBoard(2, cells);
    board.sprites = &sprite;
    board.spriteCount = 1;
    Raster raster(800, 600);
    raster.drawGrid({0, 0, 8, 4}, board);
    raster.renderFrame();
    EXPECT_EQ(findDrawnBounds(raster), (PixelRect{60, 10, 20, 40}));
}

TEST(Boards, SpritesCoverTheBoardAtMost64Times) {
    const std::vector<Look> cells(1);
    std::vector<Sprite> sprites(abi::maxSprites, {0, 0, 1 << 30, Look(Tile::Block, Color::Red)});
    sprites[63].look.color = Color::Cyan;
    Board board = makeBoard(1, cells);
    board.sprites = sprites.data();
    board.spriteCount = abi::maxSprites;
    EXPECT_EQ(renderToPixels(board), renderToPixels(sprites[63].look));
}

TEST(Boards, LabelsAreAlignedToTheirCell) {
    const std::vector<Look> cells(5);
    for (const auto& [align, left] :
         {std::pair(Align::Left, 40), std::pair(Align::Center, 30), std::pair(Align::Right, 20)}) {
        const Label label{2 * subcells, 0, Color::White, align, "████"};
        Board board = makeBoard(5, cells);
        board.labels = &label;
        board.labelCount = 1;
        Raster raster(800, 600);
        raster.drawGrid({0, 0, 10, 1}, board);
        raster.renderFrame();
        EXPECT_EQ(findDrawnBounds(raster), (PixelRect{left, 0, 40, 20}));
    }
}

} // namespace
} // namespace arcade
