#include "core/render/Gif.hpp"
#include "core/render/Png.hpp"
#include "tests/unit/raster/Pixels.hpp"

#include <gif_lib.h>
#include <png.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace arcade {
namespace {

struct GifFrame {
    Pixels screen;
    PixelRect rect;
    int centiseconds;
};

std::vector<GifFrame> decodeGif(std::string_view bytes) {
    const auto read = [](GifFileType* file, GifByteType* destination, int count) {
        auto& remaining = *static_cast<std::string_view*>(file->UserData);
        const std::size_t byteCount = remaining.copy(reinterpret_cast<char*>(destination), count);
        remaining.remove_prefix(byteCount);
        return static_cast<int>(byteCount);
    };
    const auto close = [](GifFileType* file) { DGifCloseFile(file, nullptr); };
    const std::unique_ptr<GifFileType, decltype(close)> file(DGifOpen(&bytes, read, nullptr));
    if (!file || DGifSlurp(file.get()) != GIF_OK) {
        throw std::runtime_error("not a GIF");
    }
    std::vector<GifFrame> frames;
    Pixels screen(file->SWidth * file->SHeight);
    for (int imageIndex = 0; imageIndex < file->ImageCount; ++imageIndex) {
        const SavedImage& image = file->SavedImages[imageIndex];
        const GifImageDesc& descriptor = image.ImageDesc;
        GraphicsControlBlock control{};
        DGifSavedExtensionToGCB(file.get(), imageIndex, &control);
        for (int offset = 0; offset < descriptor.Width * descriptor.Height; ++offset) {
            if (const int index = image.RasterBits[offset]; index != control.TransparentColor) {
                const GifColorType color = descriptor.ColorMap->Colors[index];
                screen[(descriptor.Top + offset / descriptor.Width) * file->SWidth +
                       descriptor.Left + offset % descriptor.Width] =
                    color.Red << 16 | color.Green << 8 | color.Blue;
            }
        }
        frames.push_back({screen,
                          {descriptor.Left, descriptor.Top, descriptor.Width, descriptor.Height},
                          control.DelayTime});
    }
    return frames;
}

const Raster& renderSquareAt(Raster& raster, int x) {
    raster.drawRect({x, 1, 2, 1}, Color::Red, Color::Default);
    raster.drawText({0, 5}, "ARCADE", Color::Yellow, Color::Navy);
    raster.renderFrame();
    return raster;
}

TEST(Png, DecodesToTheSamePixels) {
    Raster raster(333, 222);
    const std::string bytes = encodePng(renderSquareAt(raster, 3));
    png_image image{.version = PNG_IMAGE_VERSION};
    ASSERT_NE(png_image_begin_read_from_memory(&image, bytes.data(), bytes.size()), 0);
    ASSERT_EQ(std::pair(image.width, image.height), std::pair(333U, 222U));
    image.format = PNG_FORMAT_RGB;
    std::vector<png_byte> channels(PNG_IMAGE_SIZE(image));
    ASSERT_NE(png_image_finish_read(&image, nullptr, channels.data(), 0, nullptr), 0);
    Pixels pixels;
    for (std::size_t offset = 0; offset < channels.size(); offset += 3) {
        pixels.push_back(channels[offset] << 16 | channels[offset + 1] << 8 | channels[offset + 2]);
    }
    EXPECT_TRUE(pixels == copyPixels(raster));
}

TEST(Gif, LoopsMergesEqualFramesAndStoresOnlyChanges) {
    Raster raster(320, 240);
    GifEncoder encoder(320, 240);
    encoder.add(renderSquareAt(raster, 3), 5);
    encoder.add(renderSquareAt(raster, 3), 7);
    const Pixels first = copyPixels(raster);
    encoder.add(renderSquareAt(raster, 4), 2);
    const std::string bytes = encoder.finish();

    EXPECT_THAT(bytes, testing::HasSubstr("NETSCAPE2.0"));
    const std::vector<GifFrame> frames = decodeGif(bytes);
    ASSERT_EQ(frames.size(), 2U);
    EXPECT_EQ(frames[0].centiseconds, 12);
    EXPECT_TRUE(frames[0].screen == first);
    EXPECT_EQ(frames[1].centiseconds, 2);
    EXPECT_EQ(frames[1].rect, (PixelRect{12, 8, 12, 8}));
    EXPECT_TRUE(frames[1].screen == copyPixels(raster));
}

TEST(Gif, ADelayOverThePerFrameLimitIsSplitAcrossFrames) {
    Raster raster(80, 60);
    GifEncoder encoder(80, 60);
    encoder.add(renderSquareAt(raster, 3), 70000);
    const std::vector<GifFrame> frames = decodeGif(encoder.finish());
    ASSERT_EQ(frames.size(), 2U);
    EXPECT_EQ(frames[0].centiseconds + frames[1].centiseconds, 70000);
    EXPECT_TRUE(frames[1].screen == copyPixels(raster));
}

TEST(Gif, QuantizationErrorIsBoundedWhenThePaletteOverflows) {
    std::vector<Look> cells;
    for (int color = 1; color < 16; ++color) {
        cells.emplace_back(Tile::Ghost, static_cast<Color>(color));
    }
    Raster raster(320, 240);
    raster.drawGrid(wholeCanvas, makeBoard(5, cells));
    raster.renderFrame();
    GifEncoder encoder(320, 240);
    encoder.add(raster, 1);
    const Pixels screen = decodeGif(encoder.finish()).at(0).screen;
    int maxError = 0;
    for (std::size_t offset = 0; offset < screen.size(); ++offset) {
        for (const int shift : {16, 8, 0}) {
            const auto channel = [=](std::uint32_t pixel) {
                return static_cast<int>(pixel >> shift & 255);
            };
            maxError = std::max(
                maxError, std::abs(channel(screen[offset]) - channel(raster.getPixels()[offset])));
        }
    }
    EXPECT_GT(maxError, 0);
    EXPECT_LT(maxError, 48);
}

TEST(Gif, InvalidUsageThrows) {
    EXPECT_THROW(GifEncoder(0, 60), std::runtime_error);
    GifEncoder encoder(80, 60);
    EXPECT_THROW(encoder.finish(), std::runtime_error);
    EXPECT_THROW(encoder.add(Raster(81, 60), 1), std::runtime_error);
}

} // namespace
} // namespace arcade
