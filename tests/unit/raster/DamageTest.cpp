#include "tests/unit/raster/Pixels.hpp"

#include <rapidcheck.h>

#include <algorithm>
#include <climits>
#include <cstdint>
#include <random>
#include <span>
#include <utility>
#include <vector>

namespace arcade {
namespace {

/// Makes one pseudo-random draw call, determined by `seed`.
void drawRandomCall(Raster& raster, unsigned seed) {
    std::minstd_rand random(seed);
    random.discard(2);
    const auto randomBelow = [&](int limit) { return static_cast<int>(random() % limit); };
    const auto randomColor = [&] { return static_cast<Color>(randomBelow(colorCount)); };
    const auto randomLook = [&] {
        Look result(randomBelow(8) == 0 ? ownTile(0) : static_cast<Tile>(randomBelow(10)),
                    randomColor());
        result.pose = randomBelow(256);
        result.glyph = randomBelow(6) == 0 ? ' ' + randomBelow(95) : 0;
        return randomBelow(3) == 0 ? result.on(randomColor()) : result;
    };
    const Rect area{randomBelow(90) - 10, randomBelow(34) - 4, randomBelow(50) - 2,
                    randomBelow(20) - 2};
    const int callKind = randomBelow(3);
    if (callKind == 0) {
        return raster.drawRect(area, randomColor(), randomColor());
    }
    if (callKind == 1) {
        return raster.drawText({area.x, area.y}, "Score: 120 ★", randomColor(), randomColor());
    }
    const int width = 1 + randomBelow(12);
    std::vector<Look> cells(width * (1 + randomBelow(12)));
    std::ranges::generate(cells, randomLook);
    const auto randomCoordinate = [&] { return static_cast<std::int16_t>(randomBelow(300) - 50); };
    const Sprite sprite{randomCoordinate(), randomCoordinate(),
                        randomBelow(9) == 0 ? INT_MAX : randomBelow(40) - 4, randomLook()};
    const Label label{randomCoordinate(), randomCoordinate(), randomColor(),
                      static_cast<Align>(randomBelow(3)), "200"};
    TileImage image{{'a', 'b'}, 'a', randomColor(), static_cast<std::uint8_t>(randomBelow(4)),
                    3,          {}};
    image.pixels[randomBelow(3)][0] = TileImage::ink;
    raster.drawGrid(area, {width,
                           static_cast<int>(cells.size()) / width,
                           cells.data(),
                           &sprite,
                           &label,
                           &image,
                           1,
                           1,
                           1,
                           seed,
                           1 + randomBelow(4),
                           1 + randomBelow(2),
                           {},
                           Fit::Shrink,
                           randomBelow(2) == 0});
}

TEST(Damage, CopyingTheChangedRectsEqualsAFullRedraw) {
    EXPECT_TRUE(rc::check([](std::vector<unsigned> seeds, unsigned edit) {
        const int width = *rc::gen::inRange(1, 400);
        const int height = *rc::gen::inRange(1, 300);
        const auto draw = [&](Raster& raster) {
            for (const unsigned seed : seeds) {
                drawRandomCall(raster, seed);
            }
            return raster.renderFrame();
        };
        seeds.resize(8);
        Raster raster(width, height);
        draw(raster);
        Pixels screen = copyPixels(raster);

        std::swap(seeds[edit % 8], seeds[edit / 8 % 8]);
        seeds[edit / 64 % 8] = edit;
        for (const PixelRect rect : draw(raster)) {
            RC_ASSERT(rect.intersect({0, 0, width, height}) == rect);
            for (int y = rect.y; y < rect.getBottom(); ++y) {
                std::copy_n(raster.getPixels() + y * width + rect.x, rect.width,
                            &screen[y * width + rect.x]);
            }
        }
        Raster reference(width, height);
        draw(reference);
        RC_ASSERT(screen == copyPixels(reference));
        RC_ASSERT(draw(raster).empty());
    }));
}

TEST(Damage, OneChangedCellDamagesOneSmallRect) {
    std::vector<Look> cells(40 * 30, Tile::Dot);
    Raster raster(800, 600);
    raster.drawGrid(wholeCanvas, makeBoard(40, cells));
    raster.renderFrame();
    cells[10 * 40 + 20] = {};
    raster.drawGrid(wholeCanvas, makeBoard(40, cells));
    const std::span<const PixelRect> rects = raster.renderFrame();
    ASSERT_EQ(rects.size(), 1U);
    EXPECT_EQ(rects[0], rects[0].intersect(PixelRect{400, 200, 20, 20}.inflate(16)));
}

TEST(Damage, EveryCellOfTheLargestBoardCanChange) {
    Raster raster(800, 600);
    for (const Color color : {Color::Red, Color::Cyan}) {
        raster.drawGrid(wholeCanvas,
                        makeBoard(256, std::vector(256 * 256, Look(Tile::Block, color))));
        raster.renderFrame();
        EXPECT_TRUE(copyPixels(raster, {144, 44, 512, 512}) == Pixels(512 * 512, rgb(color)));
    }
}

TEST(Damage, AResizeDamagesTheWholeFrame) {
    Raster raster(800, 600);
    raster.renderFrame();
    raster.resize(333, 222);
    const std::span<const PixelRect> rects = raster.renderFrame();
    EXPECT_THAT(std::vector(rects.begin(), rects.end()),
                testing::ElementsAre(PixelRect{0, 0, 333, 222}));
}

} // namespace
} // namespace arcade
