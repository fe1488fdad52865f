#include "core/base/Error.hpp"
#include "core/decoder/Decoders.hpp"
#include "core/decoder/Protocol.hpp"
#include "graphicals/raster/Bitmap.hpp"

#include <arcade/abi/Media.hpp>

#include <png.h>

#include <bit>
#include <memory>

namespace arcade {

RawImage decodePng(std::string_view bytes, std::size_t maxPixelCount) {
    png_image png{.version = PNG_IMAGE_VERSION};
    const std::unique_ptr<png_image, void (*)(png_image*)> owner(&png, png_image_free);
    if (bytes.empty() || png_image_begin_read_from_memory(&png, bytes.data(), bytes.size()) == 0) {
        throwError("not a valid PNG file: {}", bytes.empty() ? "it is empty" : &png.message[0]);
    }
    if (png.width > abi::maxImageSide || png.height > abi::maxImageSide) {
        throwError("the image is {}x{}, past the limit of {}x{}", png.width, png.height,
                   abi::maxImageSide, abi::maxImageSide);
    }
    if (std::size_t{png.width} * png.height > maxPixelCount) {
        throwError("the sheets are past the limit of {} pixels in total", maxDecodedPixels);
    }
    // Editors write 16-bit sRGB without saying so, which libpng would take for linear.
    png.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
    png.format = std::endian::native == std::endian::little ? PNG_FORMAT_BGRA : PNG_FORMAT_ARGB;
    RawImage image{png.width, png.height, std::vector<std::uint32_t>(png.width * png.height)};
    if (png_image_finish_read(&png, nullptr, image.pixels.data(), 0, nullptr) == 0) {
        throwError("not a valid PNG file: {}", &png.message[0]);
    }
    for (std::uint32_t& pixel : image.pixels) {
        pixel = scaleAlpha(alphaMask | pixel, (pixel >> 24) + 1);
    }
    return image;
}

} // namespace arcade
