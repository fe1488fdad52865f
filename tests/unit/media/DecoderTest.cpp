#include "core/base/Error.hpp"
#include "core/decoder/Decoders.hpp"

#include <arcade/Assets.hpp>

#include <gmock/gmock.h>
#include <png.h>

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

namespace arcade {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

constexpr std::size_t noLimit = SIZE_MAX;

auto throwsWith(const std::string& text) {
    return testing::ThrowsMessage<Error>(HasSubstr(text));
}

/// Encodes one row. `configure` may add chunks.
std::string encodePngRow(int width, int depth, int colorType, std::vector<png_byte> row,
                         int interlace = PNG_INTERLACE_NONE,
                         const std::function<void(png_structp, png_infop)>& configure = {}) {
    std::string bytes;
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
    png_infop info = png_create_info_struct(png);
    const auto append = [](png_structp self, png_bytep data, std::size_t size) {
        static_cast<std::string*>(png_get_io_ptr(self))->append(data, data + size);
    };
    png_set_write_fn(png, &bytes, append, [](png_structp) {});
    png_set_IHDR(png, info, width, 1, depth, colorType, interlace, 0, 0);
    if (configure) {
        configure(png, info);
    }
    png_bytep rows[] = {row.data()};
    png_set_rows(png, info, rows);
    png_write_png(png, info, 0, nullptr);
    png_destroy_write_struct(&png, &info);
    return bytes;
}

TEST(PngDecoder, ReadsEveryLayoutAsPremultipliedSrgb) {
    const auto addPalette = [](png_structp png, png_infop info) {
        const png_color colors[] = {{0x20, 0x80, 0xc0}, {9, 9, 9}};
        const png_byte alphas[] = {255, 0};
        png_set_PLTE(png, info, colors, 2);
        png_set_tRNS(png, info, alphas, 2, nullptr);
    };
    const auto addProfile = [](png_structp png, png_infop info) {
        png_set_sRGB_gAMA_and_cHRM(png, info, PNG_sRGB_INTENT_PERCEPTUAL);
    };
    const std::vector<png_byte> rgba{0x20, 0x80, 0xc0, 255, 9, 9, 9, 0};
    for (const std::string& file :
         {encodePngRow(2, 8, PNG_COLOR_TYPE_RGBA, rgba),
          encodePngRow(2, 8, PNG_COLOR_TYPE_RGBA, rgba, PNG_INTERLACE_ADAM7),
          encodePngRow(2, 8, PNG_COLOR_TYPE_RGBA, rgba, PNG_INTERLACE_NONE, addProfile),
          encodePngRow(2, 1, PNG_COLOR_TYPE_PALETTE, {0x40}, PNG_INTERLACE_NONE, addPalette),
          encodePngRow(2, 16, PNG_COLOR_TYPE_RGBA,
                       {0x20, 0x20, 0x80, 0x80, 0xc0, 0xc0, 255, 255, 9, 9, 9, 9, 9, 9, 0, 0}),
          encodePngRow(2, 16, PNG_COLOR_TYPE_RGBA,
                       {0x20, 0x20, 0x80, 0x80, 0xc0, 0xc0, 255, 255, 9, 9, 9, 9, 9, 9, 0, 0},
                       PNG_INTERLACE_ADAM7)}) {
        EXPECT_THAT(decodePng(file, noLimit).pixels, ElementsAre(0xff2080c0, 0));
    }
    EXPECT_THAT(decodePng(encodePngRow(1, 8, PNG_COLOR_TYPE_GA, {200, 127}), noLimit).pixels,
                ElementsAre(0x7f646464));
}

TEST(PngDecoder, RefusesWhatIsInvalidOrPastALimit) {
    const std::string wide =
        encodePngRow(4097, 8, PNG_COLOR_TYPE_GRAY, std::vector<png_byte>(4097));
    const std::string small = encodePngRow(2, 8, PNG_COLOR_TYPE_GRAY, {1, 2});
    EXPECT_THAT([&] { decodePng(wide, noLimit); }, throwsWith("4097x1, past the limit"));
    EXPECT_THAT([&] { decodePng(small, 1); }, throwsWith("pixels in total"));
    for (const std::string& file : {std::string(), std::string("GIF89a"), small.substr(0, 45)}) {
        EXPECT_THAT([&] { decodePng(file, noLimit); }, throwsWith("not a valid PNG"));
    }
}

TEST(SoundDecoder, MixesTheChannelsOfAWavFile) {
    const std::string wav("RIFF\x2c\0\0\0WAVEfmt \x10\0\0\0\1\0\2\0\x40\x1f\0\0\0\x7d\0\0\4\0\x10\0"
                          "data\x08\0\0\0\0\x40\0\0\0\xc0\0\xc0",
                          52);
    const RawSound sound = decodeSound(wav, noLimit, SoundPart::Samples);
    EXPECT_EQ(sound.sampleRate, 8000U);
    EXPECT_THAT(sound.samples, ElementsAre(8191, -16383));
    EXPECT_THAT([&] { decodeSound(wav, 1, SoundPart::HeaderOnly); },
                throwsWith("samples in total"));
    EXPECT_THAT([&] { decodeSound(wav.substr(0, 20), noLimit, SoundPart::HeaderOnly); },
                throwsWith("not a valid sound file"));
}

TEST(SoundDecoder, ReadsOggVorbisAndNoOtherFormat) {
    const std::string ogg = readAsset(ARCADE_SOURCE_DIR "/games/caverns/assets/title.ogg");
    const RawSound sound = decodeSound(ogg, noLimit, SoundPart::Samples);
    EXPECT_NEAR(1.0 * sound.samples.size() / sound.sampleRate, 17.28, 0.01);
    EXPECT_THAT(sound.samples, testing::Contains(testing::Gt(5000)));
    EXPECT_THAT([] { decodeSound("fLaC", noLimit, SoundPart::HeaderOnly); },
                throwsWith("not a WAV or Ogg Vorbis"));
}

TEST(NoteSynthesizer, PlaysPitchesAndLengths) {
    const RawSound sound = synthesizeNotes("t60 a > a8. r16 ; [r]3", noLimit, SoundPart::Samples);
    const auto countCycles = [&](std::uint32_t second) {
        int count = 0;
        for (auto index = second * sound.sampleRate + 1; index < (second + 1) * sound.sampleRate;
             ++index) {
            count += sound.samples[index - 1] > 0 && sound.samples[index] <= 0 ? 1 : 0;
        }
        return count;
    };
    ASSERT_EQ(sound.samples.size(), 3 * sound.sampleRate);
    EXPECT_NEAR(countCycles(0), 440, 1);
    EXPECT_NEAR(countCycles(1), 660, 1);
    EXPECT_EQ(countCycles(2), 0);
}

TEST(NoteSynthesizer, LocatesErrorsAndBoundsRepeats) {
    const std::pair<const char*, const char*> cases[] = {
        {"\xef\xbb\xbf"
         "c d\r\n e h",
         "line 2, column 4: 'h' is not"},
        {"c99999999999999", "the length must be from 1 to 64"},
        {"o c", "the octave must be"},
        {"c [d", "column 3: [ has no ]"},
        {" ", "there are no notes"},
        {"[[[c]99]99]99", "10 minutes"},
        {"c [[[[[ ]99]99]99]99]99", "the repeats expand"},
        {"c;c;c;c;c;c;c;c;c", "more than 8 voices"}};
    for (const auto& [notes, message] : cases) {
        EXPECT_THAT([&] { synthesizeNotes(notes, noLimit, SoundPart::HeaderOnly); },
                    throwsWith(message));
    }
}

} // namespace
} // namespace arcade
