#include "core/base/Error.hpp"
#include "core/model/DecodedFrame.hpp"
#include "core/model/Delta.hpp"
#include "core/render/SceneDrawing.hpp"
#include "tests/unit/raster/Pixels.hpp"

#include <arcade/Random.hpp>
#include <arcade/Scene.hpp>

#include <gmock/gmock.h>

#include <functional>
#include <memory>
#include <string>
#include <vector>

namespace arcade {
namespace {

constexpr std::uint32_t red = 0xff0000, green = 0x00ff00, blue = 0x0000ff, white = 0xffffff;

/// Takes a scene through the packed frame to a raster. The one sheet has two frames of 2 by 2: red,
/// green, blue and transparent, and then white.
class SceneTest : public testing::Test {
protected:
    SceneTest() {
        const abi::FrameGlyph glyph{1, 'w'};
        const abi::SheetInfo sheet{"assets/a.png", 2, 2, 0, 0, &glyph, 1};
        game.mediaInfo = std::make_shared<MediaInfo>(encodeMediaInfo({&sheet, nullptr, 1, 0}));
        static constexpr std::uint32_t pixels[] = {0xffff0000, 0xff00ff00, 0xffffffff, 0xffffffff,
                                                   0xff0000ff, 0,          0xffffffff, 0xffffffff};
        game.media = std::make_shared<LoadedMedia>(LoadedMedia{.images = {{4, 2, pixels}}});
    }

    std::string packDrawing(Point viewSize, const std::function<void(Scene&)>& draw) {
        detail::SceneBuffer buffer;
        Frame frame(*frameData, buffer);
        Scene scene(frame, viewSize, 0U, 2);
        draw(scene);
        std::string packed;
        packFrame(packed, {}, *frameData, buffer.getFrame({}));
        decoded.unpack(packed, game);
        return packed;
    }

    /// The view's pixels, read at the centre of each on a raster that enlarges them 100 times.
    Pixels renderView(Point viewSize, const std::function<void(Scene&)>& draw) {
        packDrawing(viewSize, draw);
        Raster raster(100 * viewSize.x + 50, 100 * viewSize.y);
        drawScene(raster, wholeCanvas, decoded.scene.makeView(game));
        raster.renderFrame();
        Pixels pixels;
        for (int index = 0; index < viewSize.x * viewSize.y; ++index) {
            pixels.push_back(
                getPixel(raster, 75 + index % viewSize.x * 100, 50 + index / viewSize.x * 100));
        }
        return pixels;
    }

    GameInfo game;
    DecodedFrame decoded;
    std::unique_ptr<abi::FrameData> frameData = std::make_unique<abi::FrameData>();
};

TEST_F(SceneTest, DrawsFramesRegionsFlipsAndTints) {
    const auto render = [&](Image image) {
        return renderView({2, 2}, [&](Scene& scene) { scene.drawImage({}, image); });
    };
    EXPECT_EQ(render({0, 0}), (Pixels{red, green, blue, 0}));
    EXPECT_EQ(render(Image(0, 0).flipX()), (Pixels{green, red, 0, blue}));
    EXPECT_EQ(render(Image(0, 0).flipY()), (Pixels{blue, 0, red, green}));
    EXPECT_EQ(render(Image(0, Rect{1, 0, 2, 1})), (Pixels{green, white, 0, 0}));
    EXPECT_EQ(render(Image(0, 0).withScale(2)), Pixels(4, red));
    EXPECT_EQ(render(Image(0, 0).animate(7, 2, 2).withTint({0x00ff00, 128})), Pixels(4, 0x008000));
    EXPECT_EQ(render({0, 2}), Pixels(4, 0xff00ff)) << "a frame outside the sheet is magenta";
}

TEST_F(SceneTest, ScalesByAWholeNumber) {
    packDrawing({300, 100}, [](Scene& scene) { scene.drawPanel({0, 0, 300, 100}, red); });
    Raster raster(1920, 1080);
    drawScene(raster, wholeCanvas, decoded.scene.makeView(game));
    raster.renderFrame();
    EXPECT_EQ(findDrawnBounds(raster), (PixelRect{60, 240, 1800, 600}));
}

TEST_F(SceneTest, TheWorldScrollsUnderPanelsInDrawingOrder) {
    TileLayer layer({1024, 1024}, {2, 2});
    layer.setTile({1000, 1000}, 0, abi::flipDiagonal);
    layer.setTile({1001, 1000}, 1);
    const auto draw = [&](Scene& scene) {
        scene.setCamera({2001, 2000});
        scene.drawLayer(layer, 0);
        scene.setScreenSpace();
        scene.drawText({0, 0, 4, 2}, "██", Color::Pink);
        scene.drawBar({0, 0, 4, 1}, 1, 4, red, green);
    };
    const Pixels pixels = renderView({4, 2}, draw);
    EXPECT_EQ(Pixels(pixels.begin(), pixels.begin() + 4), (Pixels{red, green, green, green}));
    EXPECT_EQ(pixels[6], white);
    EXPECT_EQ(renderView({4, 1},
                         [&](Scene& scene) {
                             scene.setCamera({2001, 2000});
                             scene.drawLayer(layer, 0);
                         }),
              (Pixels{blue, white, white, 0}));
}

TEST_F(SceneTest, ShowsGlyphsBordersAndWrappedTextAsCharacters) {
    packDrawing({12, 10}, [](Scene& scene) {
        scene.drawImage({2, 2}, {0, 1});
        scene.drawImage({10, 0}, {0, 1});
        scene.drawImage({10, 2}, {0, 0});
        scene.drawPanel({0, 0, 9, 10}, Color::Shade, Color::White);
        scene.drawText({1, 2, 7, 6}, "one\033two three\nfour and more");
    });
    EXPECT_THAT(decoded.formatRows(game),
                testing::ElementsAre("+-------+ w ", "|one two| * ", "|three  |   ", "|four   |   ",
                                     "+-------+   "));
}

TEST_F(SceneTest, ScrollingAndMovingSpritesChangeFewBytes) {
    TileLayer layer({200, 200}, {2, 2});
    Random rng(1);
    for (int index = 0; index < 200 * 200; ++index) {
        layer.setTile({index % 200, index / 200}, rng.below(100));
    }
    const auto packAt = [&](int x) {
        return packDrawing({100, 100}, [&](Scene& scene) {
            scene.setCamera({x, 0});
            scene.drawLayer(layer, 0);
            for (int index = 0; index < 500; ++index) {
                scene.drawImage({x + index % 100, index / 5}, {0, 0});
            }
        });
    };
    std::string known = packAt(10), delta;
    encodeDelta(delta, known, packAt(12));
    EXPECT_LT(delta.size(), 500 + 52 * 4 + 50);
}

TEST_F(SceneTest, NamesALimitOrAnUndeclaredSheet) {
    EXPECT_THAT([&] { packDrawing({2049, 1}, [](Scene&) {}); },
                testing::ThrowsMessage<Error>(testing::HasSubstr("its view is 2049x1")));
    const std::string packed =
        packDrawing({8, 8}, [](Scene& scene) { scene.drawImage({}, {3, 0}); });
    EXPECT_THAT(
        [&] { checkSceneIndices(getSceneSection(packed), game); },
        testing::ThrowsMessage<Error>(testing::HasSubstr("sheet 3, but About::sheets has 1")));
}

TEST_F(SceneTest, DrawsOrRefusesAnyCorruptFrame) {
    TileLayer layer({4, 4}, {2, 2});
    layer.setTile({1, 1}, 0);
    const std::string valid = packDrawing({16, 8}, [&](Scene& scene) {
        scene.setCamera({1, 1});
        scene.drawLayer(layer, 0);
        scene.drawText({0, 0, 16, 8}, "wide 漢字");
        scene.drawImage({}, Image(0, Rect{1, 0, 2, 2}));
        scene.drawPanel({2, 2, 8, 4}, red, Color::White);
    });
    const std::size_t sceneOffset = valid.size() - getSceneSection(valid).size();
    const std::size_t planeOffset = sceneOffset + sizeof(abi::SceneHead) + sizeof(abi::AudioState);
    Raster raster(80, 60);
    Random rng(1);
    int drawnCount = 0;
    for (int round = 0; round < 500; ++round) {
        std::string packed = valid;
        packed[sceneOffset + rng.below(static_cast<int>(valid.size() - sceneOffset))] ^= 0x80;
        packed[sceneOffset + rng.below(16)] ^= static_cast<char>(rng.below(2));
        for (int count = 0; count < 6; ++count) {
            packed[planeOffset + 64 * rng.below(24) + rng.below(5)] =
                static_cast<char>(rng.below(256));
        }
        if (catchError([&] { decoded.unpack(packed, game); }) && decoded.scene.hasView()) {
            drawScene(raster, wholeCanvas, decoded.scene.makeView(game));
            drawSceneGlyphs(raster, {0, 0, 9, 3}, decoded.scene.makeView(game));
            raster.renderFrame();
            ++drawnCount;
        }
    }
    EXPECT_GT(drawnCount, 100);
}

TEST(BoardFocus, AWindowScrollsABoardThatWouldBeUnreadable) {
    std::vector<Look> cells(256 * 15);
    cells[7 * 256 + 200] = Look().on(Color::Red);
    Board board = makeBoard(256, cells);
    board.focus = {200, 7};
    board.fit = Fit::Follow;
    Raster raster(800, 600);
    const Placement placement = raster.drawGrid(wholeCanvas, board);
    raster.renderFrame();
    EXPECT_EQ(findDrawnBounds(raster), (PixelRect{380, 280, 40, 40}));
    EXPECT_EQ(static_cast<int>((40 - placement.x) / placement.cellWidth), 200);
}

} // namespace
} // namespace arcade
